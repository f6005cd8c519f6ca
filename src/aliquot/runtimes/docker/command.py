"""A program that the engine runs inside a container for the gateway.

The connection is a plain socket: aiodocker's cannot end the input alone, and drops unread output
when a write fails, as it does once a program stops reading.
"""

import asyncio
import contextlib
import json
import socket
from collections.abc import Mapping, Sequence
from typing import Self

from aiodocker.execs import Exec

from aliquot.runtimes.containers import entering
from aliquot.runtimes.docker.engine import FAILURES, Engine
from aliquot.runtimes.docker.output import take_frames
from aliquot.runtimes.interface import Member, TerminalSize

_KILLED = 137
_END_OF_INPUT = b"\x04"
_CHUNK_BYTES = 2**18
_QUEUED_CHUNKS = 8
_START_SECONDS = 30
_OUTPUT, _ERRORS = 1, 2

# Detaching cannot be turned off, and the usual Ctrl-P Ctrl-Q would hold up a shell's history key.
_DETACH_KEYS = ",".join(["ctrl-^", "ctrl-_", "ctrl-]"] * 4)

# Both tell the pid first, since the engine cannot signal a command.
_WITH_TERMINAL = 'stty rows {} cols {} 2>/dev/null; echo $$; exec "$@"'

# Podman drops the output of a command that exits with input unread. So the shell says when the
# command is done, and takes what is still on its way until we have ended the input.
_DONE = b"\x1faliquot:done\x1f"
_WITH_PIPES = f"""\
echo $$
exec 3>&2 2>/dev/null
(exec "$@" 2>&3 3>&-)
code=$?
printf '{_DONE.decode()}' >&3
cat >/dev/null
exit $code
"""


class ContainerCommand:
    def __init__(self, engine: Engine, member: Member, running: Exec, has_terminal: bool) -> None:
        self._engine = engine
        self._member = member
        self._exec = running
        self._has_terminal = has_terminal
        self._loop = asyncio.get_running_loop()
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.setblocking(False)
        self._unread = bytearray()
        self._queues = {n: asyncio.Queue[bytes](_QUEUED_CHUNKS) for n in (_OUTPUT, _ERRORS)}
        self._pid: asyncio.Future[int] = self._loop.create_future()
        self._pid_line = b""
        self._maybe_done = b""
        self._sending = asyncio.Lock()
        self._exited: asyncio.Task[int]

    @classmethod
    async def run(
        cls,
        engine: Engine,
        member: Member,
        argv: Sequence[str],
        terminal: TerminalSize | None,
        env: Mapping[str, str],
    ) -> Self:
        script = _WITH_TERMINAL.format(*_clamped(terminal)) if terminal else _WITH_PIPES
        running = await engine.container(member).exec(
            ["/bin/sh", "-c", script, "sh", *entering(argv)],
            stdin=True,
            tty=terminal is not None,
            environment=env,
            detach_keys=_DETACH_KEYS,
        )
        command = cls(engine, member, running, terminal is not None)
        try:
            async with asyncio.timeout(_START_SECONDS):
                await command._attach()
        except BaseException:
            command._socket.close()
            raise
        command._exited = asyncio.create_task(command._receive())
        try:
            await asyncio.wait_for(command._pid, _START_SECONDS)
        except BaseException:
            await command.close()
            raise
        return command

    async def write(self, data: bytes) -> None:
        """Input that the program no longer takes is dropped."""
        async with self._sending:
            if self._exited.done():
                return
            sending = asyncio.ensure_future(self._send(data))
            try:
                await asyncio.wait([sending, self._exited], return_when=asyncio.FIRST_COMPLETED)
            finally:
                sending.cancel()

    async def close_input(self) -> None:
        if self._has_terminal:
            await self.write(_END_OF_INPUT)
        else:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_WR)

    async def read_output(self) -> bytes:
        return await self._read(self._queues[_OUTPUT])

    async def read_errors(self) -> bytes:
        return b"" if self._has_terminal else await self._read(self._queues[_ERRORS])

    async def resize(self, size: TerminalSize) -> None:
        if self._has_terminal:
            rows, columns = _clamped(size)
            with contextlib.suppress(*FAILURES):
                await self._exec.resize(h=rows, w=columns)

    async def wait(self) -> int:
        await asyncio.wait([self._exited])
        return _KILLED if self._exited.cancelled() else self._exited.result()

    async def close(self) -> None:
        was_running = self._exited.cancel()
        await asyncio.wait([self._exited])
        async with self._sending:
            self._socket.close()
        if (
            was_running
            and self._pid.done()
            and not (self._pid.cancelled() or self._pid.exception())
        ):
            pid = self._pid.result()
            with contextlib.suppress(*FAILURES):
                script = f"kill -HUP -{pid} || kill -HUP {pid}"
                hang_up = await self._engine.container(self._member).exec(["/bin/sh", "-c", script])
                await hang_up.start(detach=True)

    async def _attach(self) -> None:
        body = json.dumps({"Detach": False, "Tty": self._has_terminal})
        request = (
            f"POST {self._engine.path(f'exec/{self._exec.id}/start')} HTTP/1.1\r\n"
            "Host: localhost\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )
        await self._loop.sock_connect(self._socket, str(self._engine.socket))
        await self._loop.sock_sendall(self._socket, request.encode())
        while b"\r\n\r\n" not in self._unread:
            if not await self._receive_more():
                raise ConnectionResetError
        head, _, self._unread = self._unread.partition(b"\r\n\r\n")
        if head.split()[1:2] not in ([b"101"], [b"200"]):
            raise ConnectionRefusedError

    async def _send(self, data: bytes) -> None:
        with contextlib.suppress(OSError):
            await self._loop.sock_sendall(self._socket, data)

    async def _receive_more(self) -> bool:
        try:
            data = await self._loop.sock_recv(self._socket, _CHUNK_BYTES)
        except OSError:
            return False
        self._unread += data
        return bool(data)

    async def _receive(self) -> int:
        """Returns the exit code."""
        while True:
            if self._has_terminal:
                frames, self._unread = [(_OUTPUT, bytes(self._unread))], bytearray()
            else:
                frames = take_frames(self._unread)
            for stream, data in frames:
                if stream == _OUTPUT and not self._pid.done():
                    data = self._take_pid(data)
                elif stream == _ERRORS:
                    data = await self._take_done(data)
                if data:
                    await self._queues.get(stream, self._queues[_ERRORS]).put(data)
            if not await self._receive_more():
                break
        if not self._pid.done():
            self._pid.set_exception(ConnectionRefusedError())
        return await self._exit_code()

    def _take_pid(self, data: bytes) -> bytes:
        self._pid_line, ended, rest = (self._pid_line + data).partition(b"\n")
        if ended and self._pid_line.strip().isdigit():
            self._pid.set_result(int(self._pid_line[:20]))
            return rest
        if ended or len(self._pid_line) > 20:  # the engine's own complaint
            self._pid.set_exception(ConnectionRefusedError())
        return b""

    async def _take_done(self, data: bytes) -> bytes:
        data, self._maybe_done = self._maybe_done + data, b""
        if _DONE in data:
            await self.close_input()
            return data.replace(_DONE, b"")
        start = data.rfind(_DONE[:1], -len(_DONE))
        if start >= 0 and _DONE.startswith(data[start:]):
            data, self._maybe_done = data[:start], data[start:]
        return data

    async def _exit_code(self) -> int:
        pause = 0.005
        with contextlib.suppress(*FAILURES):
            while (found := await self._exec.inspect())["Running"]:
                await asyncio.sleep(pause)
                pause = min(2 * pause, 1)
            if found["ExitCode"] is not None and found["ExitCode"] >= 0:
                return int(found["ExitCode"])
        return _KILLED

    async def _read(self, queue: asyncio.Queue[bytes]) -> bytes:
        if queue.empty() and not self._exited.done():
            getting = asyncio.ensure_future(queue.get())
            try:
                await asyncio.wait([getting, self._exited], return_when=asyncio.FIRST_COMPLETED)
            finally:
                getting.cancel()
            if getting.done():
                return getting.result()
        return b"" if queue.empty() else queue.get_nowait()


def _clamped(size: TerminalSize) -> TerminalSize:
    return TerminalSize(*(min(max(length, 1), 0xFFFF) for length in size))
