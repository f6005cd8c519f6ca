"""The gateway's side of the process runtime. It needs no operator."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from pathlib import Path

from aliquot.model.errors import UnavailableError
from aliquot.runtimes.following import stream_log
from aliquot.runtimes.interface import Command, Member, TerminalSize
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.process.command import ProcessCommand
from aliquot.runtimes.process.listeners import Listener, find_listener
from aliquot.runtimes.process.supervisor.records import read_plan, read_status

_NOT_RUNNING = "The session is not running."
_LISTENERS_KEPT = 10_000


class ProcessAccess:
    def __init__(self, state_dir: Path) -> None:
        self._layout = Layout(state_dir)
        self._listeners: dict[tuple[Member, int], Listener] = {}

    async def exec(
        self,
        member: Member,
        argv: Sequence[str],
        *,
        terminal: TerminalSize | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Command:
        defaults = {"TERM": "xterm-256color"} if terminal else {}
        folder = self._layout.member(member)
        try:
            return await ProcessCommand.run(folder, argv, terminal, {**defaults, **(env or {})})
        except (FileNotFoundError, ConnectionError) as error:
            raise UnavailableError(_NOT_RUNNING) from error
        except OSError as error:
            raise UnavailableError(f"Cannot enter the session: {error.strerror}.") from error

    async def dial(
        self, member: Member, port: int | None = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        folder = self._layout.member(member)
        status = read_status(folder)
        if status is None or status["state"] == "ended":
            raise UnavailableError(_NOT_RUNNING)
        try:
            port = read_plan(folder)["port"] if port is None else port
        except FileNotFoundError as error:
            raise UnavailableError(_NOT_RUNNING) from error
        for address in ("127.0.0.1", "::1"):
            try:
                return await asyncio.open_connection(address, port, limit=2**18)
            except (OSError, OverflowError):
                continue
        raise UnavailableError(f"Nothing in the session listens on port {port}.")

    async def dial_own(
        self, member: Member, port: int
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        listener = self._listeners.get((member, port))
        if listener is None or not listener.is_still_held():
            status = read_status(self._layout.member(member))
            if status is None or status["state"] == "ended" or "supervisor" not in status:
                raise UnavailableError(_NOT_RUNNING)
            listener = await asyncio.to_thread(find_listener, status["supervisor"], port)
        if listener is None:
            raise UnavailableError(f"Nothing in the session listens on port {port}.")
        if len(self._listeners) >= _LISTENERS_KEPT:
            self._listeners.clear()
        self._listeners[member, port] = listener
        return await asyncio.open_connection(listener.host, port, limit=2**18)

    def logs(
        self, member: Member, *, offset: int = 0, follow: bool = False
    ) -> AsyncGenerator[tuple[int, bytes], None]:
        return stream_log(self._layout.log(member), offset, follow=follow)

    async def close(self) -> None:
        pass
