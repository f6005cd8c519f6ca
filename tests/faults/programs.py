"""The platform's processes, killed on request and brought back as systemd would."""

import contextlib
import subprocess
import sys

import psutil

from aliquot.client import Client
from aliquot.runtimes.process.supervisor.records import read_status
from tests.support.installation import Installation, hold_port, is_alive
from tests.support.waiting import wait_until

CARDS = "8xA100:80GiB"
PATIENCE_SECONDS = 180


class Programs:
    """At first `aliquot up`, whose own process is the server. After `part`, three services."""

    def __init__(self, folder, database_url=None):
        self._installation = installation = Installation(folder)
        self._gateway_socket = hold_port()
        self.state_dir = installation.data_dir / "cluster"
        self.url = f"http://127.0.0.1:{installation.port}"
        self._log = installation.folder / "programs.log"
        self._gateway_port = self._gateway_socket.getsockname()[1]
        self._where = ["--data-dir", installation.data_dir, "--port", installation.port]
        self._where += ["--database", database_url] if database_url else []
        up = ["--gateway-port", self._gateway_port, "--simulate-gpus", CARDS, "--trust-users"]
        self._commands = {"server": [*installation.shell.command, "up", *self._where, *up]}
        self._env = installation.shell.env
        self._running = {}
        self._orphans = []
        self.are_apart = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._installation.__exit__()
        self._gateway_socket.close()
        for process in self._running.values():
            process.wait()

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    @property
    def admin_key(self):
        return (self._installation.data_dir / "admin.key").read_text().strip()

    def part(self):
        """So that the server can die under an operator and a gateway that live on."""
        up = self._running.pop("server")
        up.terminate()
        assert up.wait(PATIENCE_SECONDS) == 0
        self.are_apart = True
        self._env = self._env | {
            "ALIQUOT_SERVER_URL": self.url,
            "ALIQUOT_STATE_DIR": str(self.state_dir),
            "ALIQUOT_SIMULATE_GPUS": CARDS,
            "ALIQUOT_TRUST_USERS": "true",
            "ALIQUOT_GATEWAY_PORT": str(self._gateway_port),
        }
        self._commands = {
            "server": [*self._installation.shell.command, "server", *self._where],
            **{name: [sys.executable, "-m", f"aliquot.{name}"] for name in ("operator", "gateway")},
        }
        self.revive()
        self.wait_until_ready()

    def revive(self):
        for name in self._commands.keys() - self._running.keys():
            with self._log.open("a") as log:
                self._running[name] = subprocess.Popen(
                    [*map(str, self._commands[name])],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self._installation.shell.home,
                    env=self._env,
                    start_new_session=True,
                )
        self._installation.process = self._running["server"]

    def kill(self, names):
        """Returns those that were there to be killed: `up` starts its two in its own time."""
        if self.are_apart:
            found = {name: psutil.Process(process.pid) for name, process in self._running.items()}
        else:
            found = self._installation.programs()
            if "server" in names:
                self._orphans += found.values()
        killed = [name for name in names if name in found]
        for name in killed:
            with contextlib.suppress(psutil.NoSuchProcess):
                found[name].kill()
        for name in self._running.keys() & killed:
            self._running.pop(name).wait()
        return killed

    def kill_supervisor(self, run_id):
        psutil.Process(read_status(self.state_dir / "runs" / run_id / "0")["supervisor"]).kill()

    def wait_for(self, condition, what):
        def holds():
            for name, process in self._running.items():
                assert process.poll() is None, f"the {name} exited with {process.returncode}"
            return condition()

        return wait_until(holds, what, PATIENCE_SECONDS)

    def wait_until_ready(self):
        with Client(self.url, "none", retry_seconds=0) as probe:
            self.wait_for(probe.is_ready, "the platform to be ready")
        self.wait_for(lambda: not any(map(is_alive, self._orphans)), "`up`'s children to die too")
        self._orphans = []
