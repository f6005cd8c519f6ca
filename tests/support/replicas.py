"""Real `aliquot server` processes on one PostgreSQL, under a steady load of submissions."""

import contextlib
import itertools
import secrets
import subprocess
import threading
import time
from collections import Counter

import httpx2
import psycopg

from aliquot.model import sync
from tests.support.installation import Shell, free_port
from tests.support.waiting import wait_until

_CARDS = [{"uuid": f"GPU-{i}", "index": i, "model": "A100", "vram_mib": 40960} for i in range(8)]


class ServerProcess:
    def __init__(self, folder, *flags, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.shell = Shell(folder)
        self._log = folder / "server.log"
        command = [
            *self.shell.command,
            "server",
            "--data-dir",
            folder / "data",
            "--port",
            self.port,
        ]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*map(str, [*command, *flags])], env=self.shell.env | (env or {}), stderr=log
            )

    @property
    def output(self):
        return self._log.read_text()

    @property
    def leads(self):
        return self.output.rfind("now leads") > self.output.rfind("no longer leads")

    def wait_until_serving(self):
        def is_serving():
            assert self.process.poll() is None, self.output
            return "Serving at" in self.output

        wait_until(is_serving, "the server to listen", timeout=120)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


class Replicas:
    """Calls go to any server that answers, as through a load balancer."""

    def __init__(self, folder, database_url, count=2, nodes=200):
        self.database_url = database_url
        self.admin_key = secrets.token_hex(24)
        self.acknowledged = []
        """The ids of sessions whose creation was answered."""
        self._operator_key = secrets.token_hex(24)
        self._nodes = [
            {"name": f"node-{i}", "cpu_milli": 64_000, "memory_mib": 2**18, "cards": _CARDS}
            for i in range(nodes)
        ]
        self._sequence = itertools.count()
        self._stopping = threading.Event()
        self._threads, self._failures = [], []
        self._http = httpx2.Client(timeout=3, trust_env=False)
        env = {
            "ALIQUOT_DATABASE_URL": database_url,
            "ALIQUOT_SERVER_KEY": secrets.token_hex(24),
            "ALIQUOT_ADMIN_KEY": self.admin_key,
        }
        self.servers = [ServerProcess(folder / f"server-{i}", env=env) for i in range(count)]
        self.in_service = list(self.servers)

    def __enter__(self):
        try:
            for server in self.servers:
                server.wait_until_serving()
            self._join()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for server in self.servers:
            server.kill()
        self.in_service = []
        for thread in self._threads:
            thread.join()
        self._http.close()

    def leader(self):
        return wait_until(lambda: next((s for s in self.in_service if s.leads), None), "a leader")

    def call(self, method, path, *, key=None, json=None, via=None):
        headers = {
            "Authorization": f"Bearer {key or self.admin_key}",
            "Idempotency-Key": secrets.token_hex(8),
        }

        def attempt():
            server = via or secrets.choice(self.in_service)
            with contextlib.suppress(httpx2.TransportError):
                reply = self._http.request(method, server.url + path, headers=headers, json=json)
                return reply if reply.status_code != 503 else None

        reply = wait_until(attempt, f"an answer to {method} {path}")
        assert reply.is_success, reply.text
        return reply.json()

    def submit(self, via=None):
        body = {"kind": "job", "command": ["train"], "preset": "S"}
        self.acknowledged.append(self.call("POST", "/api/v1/sessions", json=body, via=via)["id"])
        return self.acknowledged[-1]

    def begin_load(self, clients=4):
        self._repeat(self.report, pause=5)
        for _ in range(clients):
            self._repeat(self.submit, pause=0)

    def end_load(self):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        assert not self._failures

    def report(self, **fields):
        body = {"stream": "test", "sequence": next(self._sequence), **fields}
        self.call("POST", sync.REPORT_PATH, key=self._operator_key, json=body)

    def sql(self, query):
        with psycopg.connect(self.database_url) as connection:
            return connection.execute(query).fetchall()

    def admitted(self):
        """How many runs each session has had."""
        return Counter(id_ for (id_,) in self.sql("SELECT session_id FROM runs"))

    def seconds_until_admitted(self, since):
        """Of a session that is submitted now."""
        id_ = self.submit()
        found = f"SELECT 1 FROM runs WHERE session_id = '{id_}'"
        wait_until(lambda: self.sql(found), "admissions to go on")
        return time.monotonic() - since

    def _join(self):
        token = self.call("POST", "/api/v1/clusters", json={"name": "main"})["join_token"]
        keys = {"operator_key": self._operator_key, "gateway_key": secrets.token_hex(24)}
        self.call("POST", sync.JOIN_PATH, json={"token": token, **keys})
        facts = {"runtime": "kubernetes", "enforcement": "hami", "storage_classes": ["standard"]}
        self.report(full=True, facts=facts, nodes=self._nodes)

    def _repeat(self, action, pause):
        def run():
            try:
                while not self._stopping.wait(pause):
                    action()
            except Exception as error:
                self._failures.append(error)

        self._threads.append(threading.Thread(target=run))
        self._threads[-1].start()
