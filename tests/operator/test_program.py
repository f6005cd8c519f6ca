"""`python -m aliquot.operator` against a real server."""

import os
import socket
import subprocess
import sys
import threading

import pytest
import uvicorn

from aliquot.client import Client
from aliquot.model.tokens import new_token
from aliquot.server.app import Server
from aliquot.server.settings import ServerSettings
from tests.support.waiting import wait_until


class Site:
    """A server that has yet to listen, and the operators that are started against it."""

    def __init__(self, folder):
        self.folder = folder
        self.socket = socket.socket()
        self.socket.bind(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        self.server = Server(ServerSettings(data_dir=folder / "server", public_url=self.url))
        self.server.bootstrap(key := new_token("aq"))
        self.token = self.server.join_token("lab")
        self.admin = Client(self.url, key)
        self.operators = []
        self._web = uvicorn.Server(uvicorn.Config(self.server.app, log_config=None))
        self._thread = threading.Thread(target=self._web.run, args=[[self.socket]])

    def serve(self):
        self._thread.start()
        wait_until(lambda: self._web.started)

    def operator(self, **settings):
        settings = {
            "server_url": self.url,
            "state_dir": self.folder / "cluster",
            "join_token": self.token,
            "simulate_gpus": "1xT4:16GiB",
            **settings,
        }
        env = {f"ALIQUOT_{name.upper()}": str(value) for name, value in settings.items()}
        command = [sys.executable, "-m", "aliquot.operator"]
        self.operators.append(
            subprocess.Popen(command, env=os.environ | env, stderr=subprocess.PIPE, text=True)
        )
        return self.operators[-1]

    def refusal(self, **settings):
        operator = self.operator(**settings)
        [sentence] = operator.stderr.read().splitlines()
        assert operator.wait() == 1
        return sentence

    def close(self):
        for operator in self.operators:
            operator.kill()
            operator.communicate()
        self.server.begin_shutdown()
        self._web.should_exit = True
        if self._thread.is_alive():
            self._thread.join()
        self.admin.close()
        self.server.close()
        self.socket.close()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.close()


def test_an_operator_waits_for_its_server_and_its_runs_outlive_it(site, tmp_path):
    first = site.operator()
    assert "will be retried" in first.stderr.readline()
    assert (tmp_path / "cluster/join.json").stat().st_mode & 0o777 == 0o600
    site.serve()
    wait_until(lambda: list(site.admin.nodes.list()), "the node to be reported")
    assert "already using" in site.refusal()

    sessions, flag = site.admin.sessions, tmp_path / "flag"
    script = f"timeout 60 sh -c 'until [ -e {flag} ]; do sleep 0.05; done' && exit 7"
    job = sessions.wait(sessions.run(["sh", "-c", script], preset="L"), "running")
    first.terminate()
    assert first.wait() == 0
    flag.touch()

    site.operator(join_token="spent")
    ended = sessions.wait(job, "terminated")
    assert (ended.reason, ended.exit_code) == ("failed", 7)
    wait_until(lambda: not any((tmp_path / "cluster/runs").iterdir()), "the run to be forgotten")


def test_an_operator_that_cannot_start_says_why_in_one_sentence(site):
    site.serve()
    assert "ALIQUOT_JOIN_TOKEN" in site.refusal(join_token="")
    assert "join token has been used or has expired" in site.refusal(join_token="wrong")
    assert site.refusal(cards="many").startswith("ALIQUOT_CARDS: 'many' is not a list")
    assert "There is no card 3" in site.refusal(cards="3")
