"""A real PostgreSQL that lives as long as the test process, and a fresh database for each test."""

import atexit
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.waiting import wait_until

_SETTINGS = (
    "fsync=off",
    "synchronous_commit=off",
    "full_page_writes=off",
    "autovacuum=off",
    "jit=off",
    "shared_buffers=32MB",
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
)


class Postgres:
    def __init__(self, binaries: Path, *settings: str) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="aliquot-postgres-"))
        self._numbers = count(1)
        # PostgreSQL refuses to run as root.
        run_as = {"cwd": self._folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            run_as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        data = self._folder / "data"
        initdb = [binaries / "initdb", "-U", "aliquot", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(
            [*initdb, "--locale=C.UTF-8", data], check=True, stdout=subprocess.DEVNULL, **run_as
        )
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        flags = [part for setting in (*_SETTINGS, *settings) for part in ("-c", setting)]
        command = [binaries / "postgres", "-D", data, "-p", str(self.port), *flags]
        self._launch = partial(subprocess.Popen, command, stderr=subprocess.STDOUT, **run_as)
        atexit.register(self.remove)
        self.start()

    def start(self) -> None:
        log = self._folder / "log"
        with log.open("w") as output:
            self._process = self._launch(stdout=output)

        def connect():
            if self._process.poll() is not None:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
            try:
                return psycopg.connect(self.url_of("postgres"), autocommit=True)
            except psycopg.OperationalError:
                return None

        self._admin = wait_until(connect)

    def url_of(self, name: str) -> str:
        return f"postgresql://aliquot@127.0.0.1:{self.port}/{name}"

    def create(self, like: str | None = None) -> str:
        """The URL of a new database: empty, or a copy of the unused one at the URL `like`."""
        name = f"test_{next(self._numbers)}"
        template = like.rpartition("/")[2] if like else "template0"
        self._admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url_of(name)

    def drop(self, url: str) -> None:
        self._admin.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def cut_connections(self, url: str) -> None:
        """As a restart of PostgreSQL would."""
        self._admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [url.rpartition("/")[2]],
        )

    def shut_down(self, mode: str) -> None:
        """`fast` rolls back and writes a checkpoint. `immediate` is as good as a crash."""
        self._admin.close()
        self._process.send_signal({"fast": signal.SIGINT, "immediate": signal.SIGQUIT}[mode])
        self._process.wait()

    def remove(self) -> None:
        self.shut_down("immediate")
        shutil.rmtree(self._folder, ignore_errors=True)


def postgres() -> Postgres:
    """Starts it on first use. Skips the test if PostgreSQL is not installed."""
    return _started(_binaries())


@contextmanager
def own_postgres() -> Iterator[Postgres]:
    """One that may be restarted. Its commits outlast that, though not a power cut."""
    made = Postgres(_binaries(), "synchronous_commit=on")
    try:
        yield made
    finally:
        made.remove()


@contextmanager
def empty_database() -> Iterator[str]:
    """Its URL."""
    url = postgres().create()
    try:
        yield url
    finally:
        postgres().drop(url)


_started = cache(Postgres)


def _binaries() -> Path:
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        pytest.skip("PostgreSQL is not installed: initdb is not on PATH or in /usr/lib/postgresql")
    return found[-1].resolve().parent
