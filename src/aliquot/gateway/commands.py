"""`exec`: a command inside a session, with its input and output over a WebSocket."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from aliquot.gateway import calls
from aliquot.gateway.directory import Directory
from aliquot.gateway.splice import until_first_ends
from aliquot.gateway.use import UseReporter
from aliquot.model.errors import InvalidError
from aliquot.model.message import Message
from aliquot.model.streams import STDERR, STDIN, STDOUT, Control, ExecStart, Terminal
from aliquot.model.tickets import Ticket
from aliquot.runtimes.interface import Access, Command, TerminalSize

_START_SECONDS = 30

M = TypeVar("M", bound=Message)


class Commands:
    def __init__(self, directory: Directory, access: Access, use: UseReporter) -> None:
        self._directory = directory
        self._access = access
        self._use = use

    async def run(self, request: web.BaseRequest) -> web.StreamResponse:
        async def serve(socket: web.WebSocketResponse, ticket: Ticket) -> None:
            start = await _read_start(socket)
            rank = calls.whole_number(request, "member")
            member = await self._directory.member(ticket.session_id, rank)
            terminal = _size(start.terminal) if start.terminal else None
            with self._directory.occupancy.command(member.run_id):
                command = await self._access.exec(
                    member, start.argv, terminal=terminal, env=start.env
                )
                try:
                    await calls.send_control(socket, Control(type="started"))
                    await until_first_ends(
                        _send_output(command, socket),
                        self._take_input(socket, command, member.run_id),
                    )
                finally:
                    await command.close()

        return await calls.serve_socket(request, self._directory, serve)

    async def _take_input(
        self, socket: web.WebSocketResponse, command: Command, run_id: str
    ) -> None:
        async for message in socket:
            # A command need not read all of its input.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                if message.type is WSMsgType.BINARY and message.data.startswith(STDIN):
                    self._use.note(run_id)
                    await command.write(message.data[1:])
                elif message.type is WSMsgType.TEXT:
                    control = _parse(Control, message.data)
                    if control.type == "eof":
                        await command.close_input()
                    elif control.type == "resize" and control.terminal:
                        await command.resize(_size(control.terminal))


async def _read_start(socket: web.WebSocketResponse) -> ExecStart:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_START_SECONDS):
            message = await socket.receive()
        if message.type is WSMsgType.TEXT:
            return _parse(ExecStart, message.data)
    raise InvalidError("The first message must be text that names the command.")


async def _send_output(command: Command, socket: web.WebSocketResponse) -> None:
    async def relay(channel: bytes, read: Callable[[], Awaitable[bytes]]) -> None:
        while data := await read():
            await socket.send_bytes(channel + data)

    errors = asyncio.create_task(relay(STDERR, command.read_errors))
    try:
        await relay(STDOUT, command.read_output)
        await errors
    finally:
        errors.cancel()
        await asyncio.gather(errors, return_exceptions=True)
    await calls.send_control(socket, Control(type="exit", exit_code=await command.wait()))


def _size(terminal: Terminal) -> TerminalSize:
    return TerminalSize(terminal.rows, terminal.columns)


def _parse(kind: type[M], text: str) -> M:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), InvalidError):
            raise cause from None
        field = ".".join(map(str, first["loc"])) or "message"
        raise InvalidError(f"The {field} is not valid: {first['msg']}.") from None
