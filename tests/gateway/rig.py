"""A real gateway process over the real process runtime. Only the server is a stand-in."""

import asyncio
import contextlib
import os
import random
import socket
import subprocess
import sys
import threading
from pathlib import Path

import aiohttp
import httpx2
import psutil
from aiohttp import web
from joserfc.jwk import OKPKey

from aliquot.client.streams import SessionStreams
from aliquot.model import routing
from aliquot.model.api.sessions import SessionTicket
from aliquot.model.clock import MINUTE, system_clock, to_datetime
from aliquot.model.files import write_private
from aliquot.model.routing import GatewayAddress, Route, RouteRun, Routes, Use
from aliquot.model.streams import HEALTH_PATH
from aliquot.model.tickets import Ticket, export_public_key, sign_ticket
from aliquot.runtimes.opening import open_runtime
from aliquot.runtimes.settings import RuntimeSettings
from tests.support.runs import a_member, a_run
from tests.support.waiting import wait_until

APP = (sys.executable, str(Path(__file__).with_name("sample_app.py")))
CLUSTER = "cls-000000000000"
GATEWAY_KEY = "the-gateways-key"
MIB = 2**20


def free_ports(count=1):
    """The first of `count` in a row, below those that `up`, sessions and the kernel choose."""
    while True:
        first = random.SystemRandom().randrange(6700, 8600)
        with contextlib.suppress(OSError), contextlib.ExitStack() as probes:
            for port in range(first, first + count):
                probes.enter_context(socket.socket()).bind(("127.0.0.1", port))
            return first


class StandInServer:
    def __init__(self):
        self.signing_key = OKPKey.generate_key("Ed25519")
        self.gateway_key = GATEWAY_KEY
        self.port = free_ports()
        self.routes = {}
        self.revoked = []
        self.ssh_keys = {}
        self.endpoints = []
        self.hellos = []
        self.uses = []
        self.epoch = "first"
        self.position = 0
        self.position_asked = 0
        self._changed = asyncio.Event()

    async def start(self):
        self._runner = web.ServerRunner(
            web.Server(self._answer, handler_cancellation=True), shutdown_timeout=0.01
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def stop(self):
        await self._runner.cleanup()

    async def announce(self):
        self.position += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def _answer(self, request):
        assert request.headers["Authorization"] == f"Bearer {self.gateway_key}"
        if request.path == routing.HELLO_PATH:
            self.hellos.append(GatewayAddress.model_validate_json(await request.read()))
            return web.Response(status=204)
        if request.path == routing.USE_PATH:
            self.uses.append(Use.model_validate_json(await request.read()).typed_in)
            return web.Response(status=204)
        if request.query.get("epoch") == self.epoch:
            self.position_asked = int(request.query["position"])
            if self.position_asked == self.position:
                await self._changed.wait()
        news = Routes(
            epoch=self.epoch,
            position=self.position,
            full=request.query.get("epoch") != self.epoch,
            cluster_id=CLUSTER,
            ticket_key=export_public_key(self.signing_key),
            routes=list(self.routes.values()),
            revoked=self.revoked,
            ssh_keys=self.ssh_keys,
            endpoints=self.endpoints,
            ssh_host_seed="01" * 32,
        )
        return web.Response(text=news.model_dump_json())


class Rig:
    def __init__(self, folder):
        self.folder = folder
        self.server = StandInServer()
        self.port = free_ports(4)
        self.ssh_port = self.port + 3
        self.url = f"http://127.0.0.1:{self.port}"
        self.verify = True
        self.process = None
        self.log = folder / "gateway.log"
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._browsers = contextlib.ExitStack()

    def __enter__(self):
        self._thread.start()
        self.call(self.server.start())
        settings = RuntimeSettings(
            state_dir=self.folder, node_name="node", simulate_gpus="1xT4:16GiB"
        )
        self.runtime = self.call(open_runtime(settings))
        write_private(self.folder / "gateway.key", GATEWAY_KEY)
        return self

    def __exit__(self, *_):
        self._browsers.close()
        if self.process:
            self.stop_gateway()
        for report in self.call(self.runtime.observe()):
            self.call(self.runtime.stop(report.id))
        wait_until(lambda: all(r.state == "ended" for r in self.call(self.runtime.observe())))
        self.call(self.runtime.close())
        self.call(self.server.stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self.log.exists():
            assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def call(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result(60)

    def launch_gateway(self, **settings):
        settings = {
            "server_url": f"http://127.0.0.1:{self.server.port}",
            "state_dir": self.folder,
            "gateway_port": self.port,
            "gateway_url": self.url,
            **settings,
        }
        env = {name: value for name, value in os.environ.items() if "ALIQUOT" not in name}
        env |= {f"ALIQUOT_{name.upper()}": str(value) for name, value in settings.items()}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "aliquot.gateway"], env=env, stdout=log, stderr=log
            )

    def start_gateway(self, **settings):
        self.launch_gateway(**settings)
        wait_until(self.is_healthy, "the gateway")
        return self

    def is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        with contextlib.suppress(httpx2.ConnectError):
            return httpx2.get(self.url + HEALTH_PATH, verify=self.verify).is_success

    def stop_gateway(self):
        self.process.terminate()
        return self.process.wait(20)

    def memory_mib(self, field="VmRSS"):
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024

    @contextlib.contextmanager
    def flat_memory(self):
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")  # forgets the peak so far
        before = self.memory_mib()
        yield
        assert self.memory_mib("VmHWM") - before < 16

    def open_files(self):
        return psutil.Process(self.process.pid).num_fds()

    def announce(self):
        """Returns once the gateway has taken in what the server now says."""
        self.call(self.server.announce())
        wait_until(lambda: self.server.position_asked == self.server.position, "the feed")

    def start(self, *command, route=True, members=1, **fields):
        members = [a_member(rank=rank) for rank in range(members)]
        run = a_run(*command, members=members, **{"grace_ms": 200, **fields})
        self.call(self.runtime.start(run))
        wait_until(lambda: self.state(run) != "starting", "the run to start")
        if route:
            self.route(run)
        return run

    def start_app(self, **fields):
        run = self.start(*APP, **fields)
        wait_until(lambda: b"Running on" in self.output_of(run, follow=False), "the app")
        return run

    def output_of(self, run, **options):
        return b"".join(self.streams(run).logs(**options))

    def state(self, run):
        return next(r.state for r in self.call(self.runtime.observe()) if r.id == run.id)

    def route(self, run, state="running", **fields):
        secret = None if run.command else run.app_secret
        live = RouteRun(id=run.id, members=len(run.members), app_secret=secret)
        self.server.routes[run.session_id] = Route(
            **{
                "session_id": run.session_id,
                "name": run.session_name,
                "owner_id": run.user_id,
                "state": state,
                "run": live if state == "running" else None,
                "ended_run_id": run.id if state in ("paused", "terminated") else None,
                **fields,
            }
        )
        self.announce()

    def revoke(self, user_or_key):
        self.server.revoked.append(user_or_key)
        self.announce()

    def origin(self, run):
        return f"{self.url.partition(':')[0]}://{run.session_id}.localhost:{self.port}"

    def ticket(self, run, purpose, **fields):
        defaults = {
            "purpose": purpose,
            "cluster_id": CLUSTER,
            "session_id": run.session_id,
            "user_id": run.user_id,
            "key_id": "key-000000000000",
            "expires_at": system_clock() + MINUTE,
            "origin": self.origin(run),
            "run_id": run.id,
        }
        return sign_ticket(Ticket(**defaults | fields), self.server.signing_key)

    def link(self, run, **fields):
        origin = fields.get("origin") or self.origin(run)
        return f"{origin}{routing.OPEN_PATH}?ticket={self.ticket(run, 'open', **fields)}"

    def streams(self, run, **fields):
        def ask(request):
            return SessionTicket(
                ticket=self.ticket(run, request.purpose, **fields),
                gateway_url=self.url,
                link=self.link(run),
                expires_at=to_datetime(system_clock() + MINUTE),
            )

        return SessionStreams(ask, self.verify)

    def browser(self, run, signed_in=True, **fields):
        origin = fields.get("origin") or self.origin(run)
        client = httpx2.Client(base_url=origin, transport=_Loopback(verify=self.verify), timeout=60)
        self._browsers.enter_context(client)
        if signed_in:
            assert client.get(self.link(run, **fields)).status_code == 303
        return client

    @contextlib.asynccontextmanager
    async def socket(self, browser, path, **options):
        """A WebSocket as that browser would open it."""
        sent = browser.build_request("GET", path).headers
        headers = {name: sent[name] for name in ("Host", "Cookie") if name in sent}
        options.setdefault("origin", str(browser.base_url).rstrip("/"))
        async with (
            aiohttp.ClientSession() as http,
            http.ws_connect(self.url + path, headers=headers, max_msg_size=0, **options) as peer,
        ):
            yield peer

    def typed_in(self, run):
        return any(run.id in batch for batch in self.server.uses)


class _Loopback(httpx2.HTTPTransport):
    """Finds `*.localhost` as browsers do, whatever this machine's resolver says."""

    def handle_request(self, request):
        url = request.url.copy_with(host="127.0.0.1")
        direct = httpx2.Request(request.method, url, extensions=request.extensions)
        direct.headers, direct.stream = request.headers, request.stream
        return super().handle_request(direct)
