"""A program that a supervisor runs for the gateway, which holds the other ends of its streams."""

import asyncio
import contextlib
import json
import os
import socket
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from aliquot.runtimes.interface import TerminalSize
from aliquot.runtimes.process.supervisor.records import ExecRequest, control_address

_KILLED = 137
_END_OF_INPUT = b"\x04"


class _Stream:
    """One end of a pipe or terminal, used in one direction."""

    def __init__(self, descriptor: int, exited: asyncio.Future[int]) -> None:
        os.set_blocking(descriptor, False)
        self.descriptor: int | None = descriptor
        self._exited = exited
        self._loop = asyncio.get_running_loop()
        self._turn = asyncio.Lock()
        self._ready = asyncio.Event()
        exited.add_done_callback(lambda _: self._ready.set())

    async def read(self) -> bytes:
        async with self._turn:
            while (descriptor := self.descriptor) is not None:
                try:
                    return os.read(descriptor, 2**16)
                except BlockingIOError:
                    # What it left in the background may hold the stream open for ever.
                    if self._exited.done():
                        break
                    self._loop.add_reader(descriptor, self._ready.set)
                    await self._wait()
                except OSError:  # how a terminal ends
                    break
            return b""

    async def write(self, data: bytes) -> None:
        """Input that the program no longer takes is dropped."""
        rest = memoryview(data)
        async with self._turn:
            while rest and (descriptor := self.descriptor) is not None and not self._exited.done():
                try:
                    rest = rest[os.write(descriptor, rest) :]
                except BlockingIOError:
                    self._loop.add_writer(descriptor, self._ready.set)
                    await self._wait()
                except OSError:
                    return

    def close(self) -> None:
        if self.descriptor is not None:
            self._unwatch()
            os.close(self.descriptor)
            self.descriptor = None
            self._ready.set()

    async def _wait(self) -> None:
        self._ready.clear()
        try:
            await self._ready.wait()
        finally:
            self._unwatch()

    def _unwatch(self) -> None:
        if self.descriptor is not None:
            self._loop.remove_reader(self.descriptor)
            self._loop.remove_writer(self.descriptor)


class ProcessCommand:
    def __init__(
        self, replies: asyncio.StreamReader, control: asyncio.StreamWriter, ends: list[int]
    ) -> None:
        """`ends` are input, output and errors; a terminal has only the first two."""
        self._control = control
        self._exited = asyncio.ensure_future(_exit_code(replies))
        self._streams = [_Stream(end, self._exited) for end in ends]
        self._has_terminal = len(ends) == 2

    @classmethod
    async def run(
        cls,
        folder: Path,
        argv: Sequence[str],
        terminal: TerminalSize | None,
        env: Mapping[str, str],
    ) -> Self:
        """Raises OSError if no supervisor takes it."""
        request = ExecRequest(argv=list(argv), env=dict(env), terminal=terminal is not None)
        with contextlib.ExitStack() as on_failure:
            ours, theirs = _open_terminal(terminal) if terminal else _open_pipes()
            for end in ours:
                on_failure.callback(os.close, end)
            try:
                connection = on_failure.enter_context(socket.socket(socket.AF_UNIX))
                _send(connection, folder, request, theirs)
            finally:
                for end in set(theirs):
                    os.close(end)
            replies, control = await asyncio.open_unix_connection(sock=connection)
            on_failure.callback(control.close)
            if await replies.readline() != b"\n":
                raise ConnectionRefusedError
            on_failure.pop_all()
        return cls(replies, control, ours)

    async def write(self, data: bytes) -> None:
        await self._streams[0].write(data)

    async def close_input(self) -> None:
        if self._has_terminal:
            await self.write(_END_OF_INPUT)
        else:
            self._streams[0].close()

    async def read_output(self) -> bytes:
        return await self._streams[1].read()

    async def read_errors(self) -> bytes:
        return b"" if self._has_terminal else await self._streams[2].read()

    async def resize(self, size: TerminalSize) -> None:
        if self._has_terminal and (descriptor := self._streams[1].descriptor) is not None:
            _set_size(descriptor, size)

    async def wait(self) -> int:
        return await asyncio.shield(self._exited)

    async def close(self) -> None:
        self._control.close()
        for stream in self._streams:
            stream.close()
        await self.wait()


async def _exit_code(replies: asyncio.StreamReader) -> int:
    try:
        return int(await replies.readline())
    except (OSError, ValueError):  # the supervisor has gone, or we have hung up
        return _KILLED


def _send(
    connection: socket.socket, folder: Path, request: ExecRequest, streams: list[int]
) -> None:
    connection.setblocking(False)  # a Unix socket connects at once or not at all
    with control_address(folder) as address:
        connection.connect(address)
    with os.fdopen(os.memfd_create("request"), "w") as file:
        json.dump(request, file)
        file.flush()
        socket.send_fds(connection, [b"!"], [file.fileno(), *streams])


def _open_pipes() -> tuple[list[int], list[int]]:
    (their_input, our_input), output, errors = os.pipe(), os.pipe(), os.pipe()
    return [our_input, output[0], errors[0]], [their_input, output[1], errors[1]]


def _open_terminal(size: TerminalSize) -> tuple[list[int], list[int]]:
    ours, theirs = os.openpty()
    _set_size(ours, size)
    return [ours, os.dup(ours)], [theirs] * 3


def _set_size(terminal: int, size: TerminalSize) -> None:
    rows, columns = (min(max(length, 1), 0xFFFF) for length in size)
    termios.tcsetwinsize(terminal, (rows, columns))
