"""A program run inside a pod, over the API server's WebSocket.

Kubernetes leaves a program running when its caller hangs up, and reports its exit only once all
that it put in the background has ended too. So a shell around it tells us its process id first,
and marks the end of its output. It then lingers, because Kubernetes may drop output that is still
on its way when a program exits.
"""

import asyncio
import contextlib
import json
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Self

import aiohttp

from aliquot.model.errors import UnavailableError
from aliquot.runtimes.containers import entering
from aliquot.runtimes.interface import TerminalSize
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError

_PROTOCOL = "v5.channel.k8s.io"
"""The first that can close standard input."""
_INPUT, _OUTPUT, _ERRORS, _STATUS, _RESIZE, _CLOSE = 0, 1, 2, 3, 4, 255
_FRAME_BYTES = 2**16
_QUEUED_FRAMES = 16
_START_SECONDS = 30
_MARK_SECONDS = 0.5
_RESIZE_SECONDS = 0.5
_CUT_OFF = 137
_SET_SIZE = 'stty rows "$2" cols "$3" <"/proc/$1/fd/0"'
_HANG_UP = 'kill -HUP "-$1" || exit 0; (sleep 3; kill -KILL "-$1") >/dev/null 2>&1 &'

_ON_A_TERMINAL = 'stty rows "$1" cols "$2" 2>/dev/null; shift 2; echo $$; exec "$@"'
_ON_PIPES = """\
aliquot_mark=$1; shift; echo $$
exec 3>&2 2>/dev/null
trap : HUP TERM
(exec "$@" 2>&3 3>&-)
set -- $?
printf '\\376%s%03d' "$aliquot_mark" "$1" >&3
printf '\\376%s%03d' "$aliquot_mark" "$1"
exec sleep 20
"""


def _exec_query(argv: Sequence[str], *streams: str) -> list[tuple[str, str]]:
    return [
        ("container", names.CONTAINER),
        *((stream, "true") for stream in streams),
        *(("command", argument) for argument in argv),
    ]


class _Stream:
    """Output or errors, up to the mark that the shell ends it with."""

    def __init__(self, mark: bytes | None) -> None:
        self.frames: asyncio.Queue[bytes] = asyncio.Queue(_QUEUED_FRAMES)
        self.exit_code: int | None = None
        self.has_ended = False
        self._mark = mark
        self._held = b""

    async def put(self, data: bytes) -> None:
        if self.has_ended:
            return
        data, self._held = self._held + data, b""
        if self._mark and (at := self._where_the_mark_may_begin(data, self._mark)) is not None:
            data, self._held = data[:at], data[at:]
        if data:
            await self.frames.put(data)
        if self._mark and len(self._held) >= len(self._mark) + 3:
            self.exit_code = int(self._held[len(self._mark) :][:3])
            self._held = b""
            self.end()

    @staticmethod
    def _where_the_mark_may_begin(data: bytes, mark: bytes) -> int | None:
        if (at := data.find(mark)) >= 0:
            return at
        at = data.rfind(mark[:1], -len(mark))
        return at if at >= 0 and mark.startswith(data[at:]) else None

    def end(self) -> None:
        self.has_ended = True
        with contextlib.suppress(asyncio.QueueFull):  # then no reader is waiting
            self.frames.put_nowait(b"")

    async def read(self) -> bytes:
        while not (self.has_ended and self.frames.empty()):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_MARK_SECONDS):
                    if data := await self.frames.get():
                        return data
            # The mark is written in one piece, so what has stayed unfinished is not the mark.
            if self._held and self.frames.empty():
                break
        data, self._held = self._held, b""
        return data


class PodCommand:
    def __init__(
        self, api: Api, address: str, socket: aiohttp.ClientWebSocketResponse, mark: bytes | None
    ) -> None:
        self._api = api
        self._address = address
        self._socket = socket
        self._is_terminal = mark is None
        self._output, self._errors = _Stream(mark), _Stream(mark)
        self._process_id: int | None = None
        self._started = asyncio.Event()
        self._exit_code: int | None = None
        self._resized: tuple[float, TerminalSize] | None = None
        if self._is_terminal:
            self._errors.end()
        self._receiving = asyncio.create_task(self._receive())

    @classmethod
    async def run(
        cls,
        api: Api,
        pod: str,
        argv: Sequence[str],
        terminal: TerminalSize | None,
        env: Mapping[str, str],
    ) -> Self:
        """`pod` is its path in the API."""
        variables = ["env", *(f"{name}={value}" for name, value in env.items())] if env else []
        argv = [*variables, *entering(argv)]
        if terminal:
            mark, streams = None, ("stdin", "stdout", "tty")
            argv = ["/bin/sh", "-c", _ON_A_TERMINAL, "sh", *map(str, terminal), *argv]
        else:
            word, streams = secrets.token_hex(12), ("stdin", "stdout", "stderr")
            mark, argv = b"\xfe" + word.encode(), ["/bin/sh", "-c", _ON_PIPES, "sh", word, *argv]
        address = f"{pod}/exec"
        socket = await api.websocket(address, _exec_query(argv, *streams), _PROTOCOL)
        command = cls(api, address, socket, mark)
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(command._started.wait(), _START_SECONDS)
            if command._process_id is None:
                raise UnavailableError("The session cannot be entered: it may have just ended.")
        except BaseException:
            await command.close()
            raise
        return command

    async def write(self, data: bytes) -> None:
        # A new size travels beside the input, which could overtake it.
        resized, self._resized = self._resized, None
        if resized and time.monotonic() < resized[0] + _RESIZE_SECONDS:
            await self._run_beside(_SET_SIZE, self._process_id, *resized[1])
        for at in range(0, len(data), _FRAME_BYTES):
            await self._send(_INPUT, data[at : at + _FRAME_BYTES])

    async def close_input(self) -> None:
        await (self._send(_INPUT, b"\x04") if self._is_terminal else self._send(_CLOSE, b"\0"))

    async def read_output(self) -> bytes:
        return await self._output.read()

    async def read_errors(self) -> bytes:
        return await self._errors.read()

    async def resize(self, size: TerminalSize) -> None:
        if self._is_terminal:
            await self._send(_RESIZE, b'{"Height":%d,"Width":%d}' % size)
            self._resized = time.monotonic(), size

    async def wait(self) -> int:
        await asyncio.wait([self._receiving])
        return _CUT_OFF if self._exit_code is None else self._exit_code

    async def close(self) -> None:
        self._receiving.cancel()
        process_id, self._process_id = self._process_id, None
        await self._drop(self._socket)
        if self._exit_code is None and process_id is not None:
            await self._run_beside(_HANG_UP, process_id)

    async def _run_beside(self, script: str, *arguments: object) -> None:
        query = _exec_query(["/bin/sh", "-c", script, "sh", *map(str, arguments)], "stdout")
        with contextlib.suppress(ApiError, TimeoutError):
            socket = await self._api.websocket(self._address, query, _PROTOCOL)
            try:
                async with asyncio.timeout(10):
                    async for message in socket:
                        if message.type != aiohttp.WSMsgType.BINARY or message.data[0] == _STATUS:
                            break
            finally:
                await self._drop(socket)

    @staticmethod
    async def _drop(socket: aiohttp.ClientWebSocketResponse) -> None:
        """Closing politely waits for an answer, which is stuck behind whatever is unread."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(socket.close(), 0.05)

    async def _send(self, channel: int, data: bytes) -> None:
        """Input for a program that has ended is dropped."""
        if self._receiving.done():
            return
        sending = asyncio.ensure_future(self._socket.send_bytes(bytes([channel]) + data))
        try:
            await asyncio.wait([sending, self._receiving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            if not sending.cancel():
                sending.exception()

    async def _receive(self) -> None:
        first_line = b""
        try:
            async for message in self._socket:
                if message.type != aiohttp.WSMsgType.BINARY or len(message.data) < 2:
                    continue
                channel, data = message.data[0], message.data[1:]
                if channel == _OUTPUT and self._process_id is None:
                    first_line += data
                    line, newline, data = first_line.partition(b"\n")
                    if not newline:
                        continue
                    if not line.strip().isdigit():
                        return
                    self._process_id = int(line)
                    self._started.set()
                if channel == _STATUS:
                    self._exit_code = _exit_code(json.loads(data))
                    break
                await (self._output if channel == _OUTPUT else self._errors).put(data)
                if self._output.has_ended and self._errors.has_ended:
                    break
        finally:
            if self._output.exit_code is not None:
                self._exit_code = self._output.exit_code
            self._output.end()
            self._errors.end()
            self._started.set()


def _exit_code(status: names.Object) -> int:
    if status.get("status") == "Success":
        return 0
    causes = status.get("details", {}).get("causes", [])
    return next((int(c["message"]) for c in causes if c.get("reason") == "ExitCode"), _CUT_OFF)
