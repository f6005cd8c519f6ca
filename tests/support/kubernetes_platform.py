"""A real server, with the test cluster joined to it by the command that `cluster add` prints.

No image of Aliquot can be built here, so the operator and the gateway are processes beside the
node. They have the chart's variables, and its service accounts' tokens.
"""

import contextlib
import itertools
import secrets
import subprocess
import sys
from pathlib import Path

from aliquot.client import Client
from tests.support.installation import GROUP, Shell, free_port
from tests.support.kubernetes import IMAGE, Release, cluster_folder
from tests.support.replicas import ServerProcess
from tests.support.waiting import wait_until

SMALL = {"cpu_milli": 50, "memory_mib": 128}
"""Options for a session, so that many fit the one node."""


class Program:
    def __init__(self, name, env, log):
        self._log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", f"aliquot.{name}"], env=env, stdout=output, stderr=output
            )

    @property
    def output(self):
        return self._log.read_text()

    def says(self, text):
        def has_said():
            is_over = self.process.poll() is not None
            assert text in self.output or not is_over, self.output
            return text in self.output

        wait_until(has_said, f"{text!r} in its output", timeout=120)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


class Platform:
    """Use it in a `with` block. It has `url`, `admin`, `add_user` and `shell_of`, as an
    `Installation` does. Its image has no JupyterLab, so give sessions a command, and `**SMALL`."""

    def __init__(self, folder, *values):
        """`values` are the chart's, as in `sessions.cpuBurst=2`."""
        cluster_folder()
        self.folder = Path(folder)
        self.gateway_port, self.ssh_port = free_port(), free_port()
        self.programs = []
        self._values = values
        self._numbers = itertools.count()
        self._stack = contextlib.ExitStack()

    def __enter__(self):
        with self._stack as stack:
            key = secrets.token_hex(24)
            self.server = ServerProcess(self.folder / "server", env={"ALIQUOT_ADMIN_KEY": key})
            stack.callback(self.server.kill)
            self.url = self.server.wait_until_serving().url
            self.admin = self.client(key)
            gateway_url = f"http://localhost:{self.gateway_port}"
            self.release = Release(
                self.admin.clusters.create("lab", gateway_url=gateway_url).helm_command,
                *(f"sessions.defaultImage={IMAGE}", "sessions.cpuBurst=20"),
                *("sessions.placementDeadline=5s", f"gateway.ssh.port={self.ssh_port}"),
                *self._values,
            )
            self.operator = self.start_operator()
            self.gateway = self.start_gateway()
            self.operator.says("Joined")
            self.gateway.says("Listening")
            wait_until(lambda: self.admin.is_ready() and self.admin.nodes.list(), "the cluster")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        for program in self.programs:
            print(program.output)  # pytest shows it if a test failed
        self._stack.close()

    def start_operator(self, **env):
        return self._start("operator", {"ALIQUOT_OPERATOR_METRICS_PORT": free_port(), **env})

    def start_gateway(self):
        ports = {"ALIQUOT_GATEWAY_PORT": self.gateway_port, "ALIQUOT_SSH_PORT": self.ssh_port}
        return self._start("gateway", {**ports, "ALIQUOT_GATEWAY_METRICS_PORT": free_port()})

    def _start(self, name, settings):
        """Each has a new, empty state folder, as a new pod would."""
        folder = self.folder / f"{name}-{next(self._numbers)}"
        env = {
            **Shell(folder).env,
            **self.release.environment(name),
            "ALIQUOT_STATE_DIR": folder / "state",
            "ALIQUOT_KUBERNETES_CONFIG": self.release.kubeconfigs[name],
            **settings,
        }
        program = Program(name, {key: str(value) for key, value in env.items()}, folder / "log")
        self.programs.append(program)
        self._stack.callback(program.kill)
        return program

    def client(self, key):
        return self._stack.enter_context(Client(self.url, key))

    def add_user(self, email, *, group=GROUP, funds="100", **fields):
        self.admin.users.create(email, group=group, credits=funds, **fields)
        return self.client(self.admin.keys.create(user=email).key)

    def shell_of(self, client):
        shell = Shell(self.folder / f"home-{client.me().id}")
        shell.env |= {"ALIQUOT_URL": self.url, "ALIQUOT_API_KEY": client.credentials.key}
        return shell
