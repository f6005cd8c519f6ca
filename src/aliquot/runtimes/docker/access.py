"""The gateway's side of the docker runtime."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Mapping, Sequence
from pathlib import Path

from aliquot.model.errors import UnavailableError
from aliquot.runtimes.containers import APP_PORT, dial_loopback
from aliquot.runtimes.docker.command import ContainerCommand
from aliquot.runtimes.docker.engine import FAILURES, Engine, is_refusal
from aliquot.runtimes.docker.watching import address_of
from aliquot.runtimes.following import stream_log
from aliquot.runtimes.interface import Command, Member, TerminalSize
from aliquot.runtimes.layout import Layout

_NOT_RUNNING = "The session is not running."
_CONNECT_SECONDS = 5


class DockerAccess:
    def __init__(self, state_dir: Path) -> None:
        self._layout = Layout(state_dir)
        self._engine = Engine()
        self._is_introduced = False

    async def exec(
        self,
        member: Member,
        argv: Sequence[str],
        *,
        terminal: TerminalSize | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Command:
        env = {**({"TERM": "xterm-256color"} if terminal else {}), **(env or {})}
        try:
            await self._introduce()
            return await ContainerCommand.run(self._engine, member, argv, terminal, env)
        except FAILURES as error:
            raise _unavailable(error) from error

    async def dial(
        self, member: Member, port: int | None = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        port = APP_PORT if port is None else port
        try:
            await self._introduce()
            # Asked each time: an address that was remembered may be someone else's by now.
            found = await self._engine.inspect(member)
        except FAILURES as error:
            raise _unavailable(error) from error
        if not (found and found["State"]["Running"] and (address := address_of(found))):
            raise UnavailableError(_NOT_RUNNING)
        with contextlib.suppress(OSError, OverflowError):
            async with asyncio.timeout(_CONNECT_SECONDS):
                return await asyncio.open_connection(address, port, limit=2**18)
        return await dial_loopback(self, member, port)

    def logs(
        self, member: Member, *, offset: int = 0, follow: bool = False
    ) -> AsyncGenerator[tuple[int, bytes], None]:
        return stream_log(self._layout.log(member), offset, follow=follow)

    async def close(self) -> None:
        await self._engine.close()

    async def _introduce(self) -> None:
        """Not at the start: saved logs can be read while the engine is away."""
        if not self._is_introduced:
            await self._engine.introduce()
            self._is_introduced = True


def _unavailable(error: BaseException) -> UnavailableError:
    if is_refusal(error):
        return UnavailableError(_NOT_RUNNING)
    return UnavailableError("The session's container cannot be entered just now.")
