"""Files and folders in and out of a session, as tar streams through the courier."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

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


class Files:
    def __init__(self, directory: Directory, access: Access, use: UseReporter) -> None:
        self._directory = directory
        self._access = access
        self._use = use

    async def download(self, request: web.BaseRequest) -> web.StreamResponse:
        response = web.StreamResponse(headers=calls.HEADERS | {"Content-Type": "application/x-tar"})
        async with self._courier(request, "pack") as (command, run_id):
            while data := await command.read_output():
                self._use.note(run_id)
                await response.prepare(request)
                await response.write(data)
            await _outcome(command)
        return response

    async def upload(self, request: web.BaseRequest) -> web.StreamResponse:
        async with self._courier(request, "unpack") as (command, run_id):

            async def feed() -> None:
                with contextlib.suppress(OSError, web.RequestPayloadError):  # the courier says why
                    while data := await request.content.readany():
                        self._use.note(run_id)
                        await command.write(data)
                await command.close_input()
                await asyncio.Future()

            accept_body(request)
            try:
                await until_first_ends(feed(), _outcome(command))
            except asyncio.CancelledError:
                await _let_it_clean_up(command)
                raise
        return web.Response(status=204, headers=calls.HEADERS)

    @contextlib.asynccontextmanager
    async def _courier(
        self, request: web.BaseRequest, verb: str
    ) -> AsyncIterator[tuple[Command, str]]:
        ticket = await calls.ticket_of(request, self._directory, "connect")
        path = request.query.get("path", "")
        if "\0" in path or len(path) > MAX_PATH_LENGTH:
            raise InvalidError(f"A path has up to {MAX_PATH_LENGTH} characters, and no NUL.")
        rank = calls.whole_number(request, "member")
        async with self._directory.admit(Grant.of(ticket)):
            member = await self._directory.member(ticket.session_id, rank)
            command = await self._access.exec(member, courier.command(verb, path))
            try:
                yield command, member.run_id
            finally:
                await command.close()


async def _let_it_clean_up(command: Command) -> None:
    """At the end of its input the courier removes the file it was writing."""
    with contextlib.suppress(TimeoutError, OSError):
        async with asyncio.timeout(_CLEAN_UP_SECONDS):
            await command.close_input()
            await command.wait()


async def _outcome(command: Command) -> None:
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
