"""The channels of an SSH connection: commands, shells and copies, and forwarded ports."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Self

import asyncssh

from aliquot.gateway import inside, keystrokes
from aliquot.gateway.occupancy import Occupancy
from aliquot.gateway.splice import until_first_ends
from aliquot.gateway.upstream import CHUNK_BYTES, Streams
from aliquot.gateway.use import UseReporter
from aliquot.model.environment import check_user_environment
from aliquot.model.errors import AliquotError, InvalidError
from aliquot.runtimes.interface import Access, Command, Member, TerminalSize

_REFUSED = 255
_DIAL_SECONDS = 30
_MAX_VARIABLES = 100

# Not a login shell: /etc/profile would replace the session's PATH.
_SHELL = ("sh", "-c", 'cd 2>/dev/null; exec "${SHELL:-sh}" "$@"', "sh")
# The shell still reads the command, since scp leaves quotes and wildcards to it.
_WITH_SCP = 'cd 2>/dev/null; text=$1; scp() { python3 -I -S -c "$text" "$@"; }; eval "$2"'
_SCP = re.compile(r"scp(?: -[dpqrv]+)* -[dpqrv]*[tf][dpqrv]* ")


def _set_event() -> asyncio.Event:
    event = asyncio.Event()
    event.set()
    return event


@dataclass
class Entry:
    """What the channels of one connection share."""

    access: Access
    use: UseReporter
    occupancy: Occupancy
    member: Callable[[], Awaitable[Member]]
    warnings: Callable[[], AsyncIterator[str]]
    start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]
    has_room: asyncio.Event = field(default_factory=_set_event)
    """In the socket to the client."""
    open_channels: int = 0


class _Channel:
    """asyncssh's callbacks as reads and writes, each of which waits for the slower side."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._received = bytearray()
        self._has_ended = False
        self._has_news = asyncio.Event()
        self._has_room = _set_event()
        self._work: asyncio.Task[None] | None = None
        entry.open_channels += 1

    def connection_made(self, channel: Any) -> None:
        self._channel = channel

    def connection_lost(self, _error: Exception | None) -> None:
        self._entry.open_channels -= 1
        if self._work:
            self._work.cancel()

    def data_received(self, data: bytes, _kind: object) -> None:
        self._received += data
        self._has_news.set()
        if len(self._received) >= CHUNK_BYTES:
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._has_ended = True
        self._has_news.set()
        return True

    def pause_writing(self) -> None:
        self._has_room.clear()

    def resume_writing(self) -> None:
        self._has_room.set()

    async def _read(self) -> bytes:
        while not (self._received or self._has_ended):
            self._has_news.clear()
            await self._has_news.wait()
        data, self._received = bytes(self._received), bytearray()
        self._channel.resume_reading()
        return data

    async def _pass_on(self, read: Callable[[], Awaitable[bytes]], kind: int | None = None) -> None:
        while data := await read():
            self._channel.write(data, kind)
            await self._has_room.wait()
            await self._entry.has_room.wait()
            await asyncio.sleep(0)  # a source that is always ready must not keep the loop


class Shell(_Channel, asyncssh.SSHServerSession[bytes]):
    _argv: list[str]
    _is_copy = False
    _resized: asyncio.Event | None = None

    def pty_requested(self, *_: object) -> bool:
        self._resized = asyncio.Event()
        return True

    def terminal_size_changed(self, *_: int) -> None:
        if self._resized:
            self._resized.set()

    def shell_requested(self) -> bool:
        self._argv = list(_SHELL)
        return True

    def exec_requested(self, command: str) -> bool:
        self._is_copy = bool(_SCP.match(command))
        if self._is_copy:
            self._argv = ["sh", "-c", _WITH_SCP, "sh", inside.text_of("scp"), command]
        else:
            self._argv = [*_SHELL, "-c", command]
        return "\0" not in command

    def subsystem_requested(self, subsystem: str) -> bool:
        self._argv, self._is_copy = inside.command("sftp"), True
        return subsystem == "sftp"

    def session_started(self) -> None:
        self._work = self._entry.start(self._run())

    async def _run(self) -> None:
        with contextlib.suppress(OSError):  # the client has gone
            try:
                member = await self._entry.member()
                with self._entry.occupancy.command(member.run_id):
                    code = await self._run_command(member)
            except AliquotError as error:
                self._complain(error.message)
                code = _REFUSED
            if self._is_copy and code == inside.NO_PYTHON:
                self._complain("Copying files needs python3 in the session's image.")
            self._channel.write_eof()
            self._channel.exit(code)
        self._channel.close()

    async def _run_command(self, member: Member) -> int:
        terminal = self._size() if self._resized else None
        command = await self._entry.access.exec(
            member, self._argv, terminal=terminal, env=self._variables()
        )
        try:
            await until_first_ends(
                self._send_output(command),
                self._take_input(command, member.run_id),
                *(
                    [self._follow_size(command, self._resized), self._warn()]
                    if self._resized
                    else []
                ),
            )
            return await command.wait()
        finally:
            await asyncio.shield(command.close())

    async def _send_output(self, command: Command) -> None:
        async def send_errors() -> None:
            with contextlib.suppress(OSError):
                await self._pass_on(command.read_errors, asyncssh.EXTENDED_DATA_STDERR)

        errors = asyncio.create_task(send_errors())
        try:
            await self._pass_on(command.read_output)
            await errors
        finally:
            errors.cancel()
        await command.wait()

    async def _take_input(self, command: Command, run_id: str) -> None:
        while data := await self._read():
            self._entry.use.note(run_id)
            with contextlib.suppress(OSError):  # a command need not read all of its input
                await command.write(data)
        with contextlib.suppress(OSError):
            await command.close_input()
        await asyncio.Future()

    async def _follow_size(self, command: Command, resized: asyncio.Event) -> None:
        while await resized.wait():
            resized.clear()
            await command.resize(self._size())

    async def _warn(self) -> None:
        async for warning in self._entry.warnings():
            self._channel.write_stderr(b"\r\n\a")
            self._complain(warning)

    def _size(self) -> TerminalSize:
        columns, rows, *_ = self._channel.get_terminal_size()
        return TerminalSize(min(rows or 24, 0xFFFF), min(columns or 80, 0xFFFF))

    def _variables(self) -> dict[str, str]:
        """As sshd does, it drops without a word those that may not be set."""
        offered = list(self._channel.get_environment_bytes().items())[:_MAX_VARIABLES]
        if kind := self._channel.get_terminal_type():
            offered.append((b"TERM", kind.encode()))
        variables: dict[str, str] = {}
        for name, value in offered:
            with contextlib.suppress(InvalidError, UnicodeDecodeError):
                variables |= check_user_environment({name.decode(): value.decode()})
        return variables

    def _complain(self, sentence: str) -> None:
        line = "".join(filter(str.isprintable, sentence)) + ("\r\n" if self._resized else "\n")
        self._channel.write_stderr(line.encode())


class Forward(_Channel, asyncssh.SSHTCPSession[bytes]):
    _has_answered = False

    async def open(self, dial: Callable[[Member], Awaitable[Streams]]) -> Self:
        try:
            member = await self._entry.member()
            async with asyncio.timeout(_DIAL_SECONDS):
                streams = await dial(member)
        except (AliquotError, OSError) as error:
            self.connection_lost(error)
            reason = error.message if isinstance(error, AliquotError) else "It does not answer."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_CONNECT_FAILED, reason) from None
        self._is_open = asyncio.Event()
        self._work = self._entry.start(self._carry(member.run_id, *streams))
        self._work.add_done_callback(lambda _: streams[1].close())
        return self

    def session_started(self) -> None:
        self._is_open.set()

    def connection_lost(self, error: Exception | None) -> None:
        if self._has_ended and self._has_answered:
            self._work = None  # an orderly end: what the client sent last must still arrive
        super().connection_lost(error)

    async def _carry(
        self, run_id: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        async def inward() -> None:
            # If the port stops reading, its last words may still be on their way.
            with contextlib.suppress(OSError):
                while (data := await self._read()) and not writer.is_closing():
                    if keystrokes.is_forwarded_input(data):
                        self._entry.use.note(run_id)
                    writer.write(data)
                    await writer.drain()
                if not writer.is_closing():
                    writer.write_eof()

        # Not for ever: the client may have left while we dialled.
        with contextlib.suppress(OSError):
            await asyncio.wait_for(self._is_open.wait(), _DIAL_SECONDS)
            sending = asyncio.create_task(inward())
            try:
                await self._pass_on(lambda: reader.read(CHUNK_BYTES))
                self._channel.write_eof()
                self._has_answered = True
                await sending
            finally:
                sending.cancel()
                self._channel.close()
