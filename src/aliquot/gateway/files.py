"""Files and folders in and out of a session, as tar streams through the courier."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import NamedTuple

from aiohttp import web

from aliquot.gateway import calls
from aliquot.gateway.directory import Directory, Grant
from aliquot.gateway.proxy import accept_body
from aliquot.gateway.splice import until_first_ends
from aliquot.gateway.use import UseReporter
from aliquot.model.errors import InvalidError, NotFoundError, UnavailableError
from aliquot.runtimes import courier
from aliquot.runtimes.interface import Access, Command

MAX_PATH_LENGTH = 4096
_MAX_COMPLAINT_BYTES = 8192
_CLEAN_UP_SECONDS = 5
_NO_SUCH_PROGRAM = 127


class Place(NamedTuple):
    """A path in one member of a session, and who reaches for it."""

    grant: Grant
    rank: int
    path: str


class Files:
    def __init__(self, directory: Directory, access: Access, use: UseReporter) -> None:
        self._directory = directory
        self._access = access
        self._use = use

    async def download(self, request: web.BaseRequest) -> web.StreamResponse:
        return await self.send(request, await self.place_of(request), "pack", "application/x-tar")

    async def upload(self, request: web.BaseRequest) -> web.StreamResponse:
        return await self.receive(request, await self.place_of(request), request.content.iter_any())

    async def place_of(self, request: web.BaseRequest) -> Place:
        ticket = await calls.ticket_of(request, self._directory, "connect")
        path = request.query.get("path", "")
        if "\0" in path or len(path) > MAX_PATH_LENGTH:
            raise InvalidError(f"A path has up to {MAX_PATH_LENGTH} characters, and no NUL.")
        return Place(Grant.of(ticket), calls.whole_number(request, "member"), path)

    async def send(
        self, request: web.BaseRequest, place: Place, verb: str, content_type: str
    ) -> web.StreamResponse:
        """Answers with what the courier writes."""
        response = web.StreamResponse(headers=calls.HEADERS | {"Content-Type": content_type})
        async with self.courier(place, verb) as (command, note_use):
            while data := await command.read_output():
                note_use()
                await response.prepare(request)
                await response.write(data)
            await outcome(command)
        return response

    async def receive(
        self, request: web.BaseRequest, place: Place, archive: AsyncIterator[bytes]
    ) -> web.StreamResponse:
        async with self.courier(place, "unpack") as (command, note_use):

            async def feed() -> None:
                with contextlib.suppress(OSError, web.RequestPayloadError):  # the courier says why
                    async for data in archive:
                        note_use()
                        await command.write(data)
                await command.close_input()
                await asyncio.Future()

            accept_body(request)
            try:
                await until_first_ends(feed(), outcome(command))
            except asyncio.CancelledError:
                await _let_it_clean_up(command)
                raise
        return web.Response(status=204, headers=calls.HEADERS)

    @contextlib.asynccontextmanager
    async def courier(
        self, place: Place, verb: str
    ) -> AsyncIterator[tuple[Command, Callable[[], None]]]:
        """With it comes what to call so that the session counts as still in use."""
        async with self._directory.admit(place.grant):
            member = await self._directory.member(place.grant.session_id, place.rank)
            with self._directory.occupancy.command(member.run_id):
                command = await self._access.exec(member, courier.command(verb, place.path))
                self._use.note(member.run_id)
                try:
                    yield command, partial(self._use.note, member.run_id)
                finally:
                    await command.close()


async def _let_it_clean_up(command: Command) -> None:
    """At the end of its input the courier removes the file it was writing."""
    with contextlib.suppress(TimeoutError, OSError):
        async with asyncio.timeout(_CLEAN_UP_SECONDS):
            await command.close_input()
            await command.wait()


async def outcome(command: Command) -> None:
    said = b""
    while data := await command.read_errors():
        said = (said + data)[-_MAX_COMPLAINT_BYTES:]
    code = await command.wait()
    # The session wrote this, and it is bound for a terminal.
    complaint = "".join(
        c if c.isprintable() else " " for c in said.decode(errors="replace")
    ).strip()
    if code == courier.EXIT_MISSING:
        raise NotFoundError(complaint, "no_such_file")
    if code == courier.EXIT_REFUSED:
        raise InvalidError(complaint, "copy_failed")
    if code == _NO_SUCH_PROGRAM:
        raise InvalidError("Copying files needs python3 in the session's image.", "no_python")
    if code:
        raise UnavailableError(
            f"The copy stopped inside the session, with exit code {code}. {complaint}".strip()
        )
