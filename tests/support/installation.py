"""A real `aliquot up`, with a folder, a port and a HOME of its own."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil

from aliquot.client import Client
from tests.support.waiting import wait_until

ALIQUOT = (str(Path(sys.executable).with_name("aliquot")),)
TWO_CARDS = ("--simulate-gpus", "2xA100:80GiB")
GROUP = "default/default"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def hold_port(port=0):
    """Keeps a port from other tests, also between restarts, yet lets `up` listen on it."""
    with contextlib.ExitStack() as on_failure:
        held = on_failure.enter_context(socket.socket())
        held.bind(("127.0.0.1", port))
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        on_failure.pop_all()
    return held


class Shell:
    """A user's terminal, which knows nothing of the one that runs the tests."""

    def __init__(self, home, command=ALIQUOT):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.command = tuple(map(str, command))
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("ALIQUOT_", "XDG_", "PYTHONPATH"))
        } | {"HOME": str(self.home)}

    def run(self, *arguments, expect=0, stdin="", env=None, timeout=90):
        """Runs `aliquot ARGUMENTS`. It must exit with `expect`, unless that is None."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self.home,
            env=self.env | (env or {}),
            timeout=timeout,
        )
        said = f"aliquot {arguments} exited {done.returncode}:\n{done.stdout}{done.stderr}"
        assert expect in (None, done.returncode), said
        return done

    def json(self, *arguments, **options):
        split = arguments.index("--") if "--" in arguments else len(arguments)
        arguments = (*arguments[:split], "--json", *arguments[split:])
        return json.loads(self.run(*arguments, **options).stdout)

    def refusal(self, *arguments, **options):
        """The one sentence with which the command is refused."""
        (sentence,) = self.run(*arguments, expect=1, **options).stderr.splitlines()
        assert not sentence.startswith("Unexpected"), sentence
        return sentence


class Installation:
    """Use it in a `with` block, which leaves no process behind, not even a session's.

    `admin` is an SDK client, and `shell` a second terminal of the person who ran `up`.
    """

    def __init__(self, folder, *, held_port=None, command=ALIQUOT, env=None):
        self.folder = Path(folder).resolve()
        self.data_dir = self.folder / "data"
        self._held_port = held_port or hold_port()
        self.port = self._held_port.getsockname()[1]
        self.shell = Shell(self.folder / "home", command)
        self.shell.env |= env or {}
        self.process = None
        self._log = self.folder / "up.log"
        self._clients = []
        self._started = set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        while processes := self._everything():
            _kill(processes)
        if self.process:
            self.process.wait()
        self._held_port.close()
        with contextlib.suppress(OSError):  # pytest keeps its folders, and these would add up
            (self.data_dir / "reserve").unlink()

    def start(self, *flags, port=True):
        """Runs `up` until it has said that it is ready."""
        where = ["--data-dir", self.data_dir, *(["--port", self.port] if port else [])]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.shell.command, "up", *map(str, [*where, *flags])],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=self.shell.home,
                env=self.shell.env,
                start_new_session=True,
            )
        self._started.add(psutil.Process(self.process.pid))

        def is_ready():
            assert self.process.poll() is None, f"`up` ended:\n{self.output}"
            return "Aliquot is ready" in self.output

        wait_until(is_ready, "`up` to be ready", timeout=120)
        self.url = json.loads((self.data_dir / "up.lock").read_text())["local_url"]
        self.admin = self.client((self.data_dir / "admin.key").read_text().strip())
        return self

    @property
    def output(self):
        """What the latest `up` has printed."""
        return self._log.read_text()

    def client(self, key):
        ca_file = self.data_dir / "tls" / "ca.pem"
        self._clients.append(Client(self.url, key, ca_file=ca_file if ca_file.exists() else None))
        return self._clients[-1]

    def add_user(self, email, *, group=GROUP, funds="100", **fields):
        """A new user's client. Their sessions run only if `up` was given --trust-users."""
        self.admin.users.create(email, group=group, credits=funds, **fields)
        return self.client(self.admin.keys.create(user=email).key)

    def shell_of(self, client):
        shell = Shell(self.folder / f"home-{client.me().id}", self.shell.command)
        shell.env |= {"ALIQUOT_URL": self.url, "ALIQUOT_API_KEY": client.credentials.key}
        return shell

    def programs(self):
        """The processes of the platform itself, by name."""
        server = psutil.Process(self.process.pid)
        found = {"server": server}
        for child in server.children():
            with contextlib.suppress(psutil.Error, IndexError):
                found[child.cmdline()[-1].removeprefix("aliquot.")] = child
        return found

    def session_processes(self):
        """Everything that runs here besides `programs`."""
        running = self.process.poll() is None
        return self._everything() - set(self.programs().values() if running else ())

    def kill(self):
        """`kill -9` of everything that `up` started, except the sessions."""
        self._started |= self._everything()
        _kill(self.programs().values())
        self.process.wait()

    def interrupt(self, number=signal.SIGINT):
        """As Ctrl-C does, signals the whole process group. Returns the exit code."""
        self._started |= self._everything()
        os.killpg(self.process.pid, number)
        return self.process.wait(60)

    def _everything(self):
        """Sessions are detached, so they are known by this folder in their HOME or arguments."""
        inside = f"{self.folder}/"
        found = set(filter(is_alive, self._started))
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                marks = [process.environ().get("HOME", ""), *process.cmdline()]
                if any(mark.startswith(inside) for mark in marks) and process.pid != os.getpid():
                    found |= {process, *process.children(recursive=True)}
        return set(filter(is_alive, found))


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _kill(processes):
    processes = list(processes)
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: not any(map(is_alive, processes)), "killed processes to be gone")
