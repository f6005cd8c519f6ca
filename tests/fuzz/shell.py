"""Runs command lines in this process, where they can reach one server and change one folder."""

import asyncio
import io
import logging
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from unittest.mock import patch

import httpx2
import psycopg
import uvloop

from aliquot.cli import loading, main
from tests.fuzz.sealing import sealed
from tests.support.offline import own_network
from tests.support.world import URL

# After so many requests and pauses the user loses patience, and presses Ctrl-C.
_PATIENCE = 25


@cache
def commands() -> dict[str, object]:
    """Every command that does something, by the words that name it."""

    def walk(command, line):
        if not hasattr(command, "commands") or command.invoke_without_command:
            yield line, command
        for name, below in getattr(command, "commands", {}).items():
            yield from walk(below, f"{line} {name}")

    entries = [item for section in main.COMMANDS.values() for item in section.items()]
    return dict(one for name, entry in entries for one in walk(loading.load(name, *entry), name))


@dataclass
class Line:
    arguments: list[str]
    stdin: bytes = b""
    env: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes | None] = field(default_factory=dict)
    """From the working folder. None is a folder."""
    pipe_is_closed: bool = False


class _ClosedPipe(io.BytesIO):
    def write(self, _data):
        raise BrokenPipeError(32, "Broken pipe")


class Shell:
    """`server` answers what goes to `URL`. No other address can be reached."""

    def __init__(self, folder: Path, server, meanwhile=lambda: None) -> None:
        self.server = server
        self.home = folder / "user" / "home"
        self._meanwhile = meanwhile
        self._waits = 0

    def run(self, line: Line, key: str) -> int:
        """Raises whatever would be shown as a traceback, or as an unexpected error."""
        self._furnish(line.files)
        self._waits = 0
        out = io.TextIOWrapper(_ClosedPipe() if line.pipe_is_closed else io.BytesIO(), "utf-8")
        err = io.TextIOWrapper(io.BytesIO(), "utf-8")
        for stream in (out, err):
            stream.reconfigure(errors="backslashreplace", write_through=True)
        stdin = io.TextIOWrapper(io.BytesIO(line.stdin), "utf-8")
        env = {"HOME": str(self.home), "ALIQUOT_URL": URL, "ALIQUOT_API_KEY": key} | line.env
        with (
            patch.multiple(sys, stdin=stdin, stdout=out, stderr=err),
            patch.dict(os.environ, env, clear=True),
            _process_as_it_was(),
        ):
            try:
                code = main.run(line.arguments)
            except SystemExit as end:  # with a sentence, or a code
                print(end.code, file=err)
                code = end.code if isinstance(end.code, int) else 1
        self.said = said = err.buffer.getvalue().decode()
        assert "Traceback" not in said, said
        assert code != 1 or said or out.buffer.getvalue(), "It failed without a word."
        return code

    def _furnish(self, files) -> None:
        os.chdir(self.home.parents[1])
        shutil.rmtree(self.home.parent, ignore_errors=True)
        self.home.mkdir(parents=True)
        os.chdir(self.home)
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).mkdir() if content is None else Path(name).write_bytes(content)

    def _wait(self) -> None:
        self._waits += 1
        if self._waits > _PATIENCE and threading.current_thread() is threading.main_thread():
            raise KeyboardInterrupt

    def _sleep(self, _seconds) -> None:
        self._waits += 5
        self._wait()
        self._meanwhile()

    def _request(self, request: httpx2.Request) -> httpx2.Response:
        self._wait()
        return self.server(request)


@contextmanager
def confined(shell: Shell, folder: Path):
    """The network namespace stops what the seal cannot see: libraries that are written in C."""
    sentence, run = main._sentence, asyncio.run

    def expected(error):
        if (said := sentence(error)).startswith("Unexpected"):
            raise error
        return said

    def interrupted(work, **_):
        if threading.current_thread() is not threading.main_thread():
            return run(work)  # a WebSocket of the SDK's, which the seal refuses
        work.close()
        raise KeyboardInterrupt

    def no_database(*_, **__):
        raise psycopg.OperationalError("connection failed")

    replacements = [
        (main, "_sentence", expected),
        (loading, "load", cache(loading.load)),
        (os, "sync", lambda: None),  # which would wait for every other test's files
        (time, "sleep", shell._sleep),
        (httpx2.HTTPTransport, "handle_request", lambda _, request: shell._request(request)),
        (httpx2.HTTPTransport, "__init__", lambda *_, **__: None),
        (httpx2.HTTPTransport, "close", lambda _: None),
        (httpx2.HTTPTransport, "__enter__", lambda it: it),
        (httpx2.HTTPTransport, "__exit__", lambda *_: None),
        # A program that has got as far as its event loop has accepted its input.
        (asyncio, "run", interrupted),
        (uvloop, "run", interrupted),
        (psycopg, "connect", no_database),
        (psycopg.Connection, "connect", no_database),
    ]
    with own_network(), sealed(folder), ExitStack() as stack:
        stack.callback(os.chdir, Path.cwd())
        stack.enter_context(patch("aliquot.cli.common._RETRY_SECONDS", 0))
        for replacement in replacements:
            stack.enter_context(patch.object(*replacement))
        yield shell


@contextmanager
def _process_as_it_was():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    signals = {one: signal.getsignal(one) for one in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    try:
        yield
    finally:
        root.handlers[:] = handlers
        root.setLevel(level)
        for number, handler in signals.items():
            signal.signal(number, handler)
