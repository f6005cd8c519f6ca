"""A run's output, from any offset, also after the run has ended."""

import asyncio
import contextlib

from aiohttp import web

from aliquot.gateway import calls
from aliquot.gateway.directory import Directory, Grant, check_rank
from aliquot.gateway.splice import until_first_ends
from aliquot.model.errors import NotFoundError
from aliquot.model.streams import HEARTBEAT_SECONDS, LOG_FRAME, RUN_HEADER
from aliquot.runtimes.interface import Access, Member


class Logs:
    def __init__(self, directory: Directory, access: Access) -> None:
        self._directory = directory
        self._access = access

    async def read(self, request: web.BaseRequest) -> web.StreamResponse:
        ticket = await calls.ticket_of(request, self._directory, "logs")
        if ticket.run_id is None:
            raise NotFoundError("This session has not run yet, so it has no log.", "no_run")
        member = Member(ticket.run_id, calls.whole_number(request, "member"))
        offset = calls.whole_number(request, "offset")
        if run := self._directory.run(ticket.session_id):
            check_rank(run, member.rank)
        route = self._directory.route(ticket.session_id)
        has_ended = route is not None and route.state == "terminated"
        follow = request.query.get("follow") == "true"
        response = web.StreamResponse(headers=calls.HEADERS | {RUN_HEADER: member.run_id})

        async def send(at: int, data: bytes) -> None:
            await response.prepare(request)  # as late as can be: until then we can still refuse
            await response.write(LOG_FRAME.pack(at, len(data)) + data)

        async def send_log() -> None:
            # Following would wait for ever for an ended run whose log is gone.
            parts = self._access.logs(member, offset=offset, follow=follow and not has_ended)
            try:
                async with contextlib.aclosing(parts):
                    async for at, data in parts:
                        await send(at, data)
            except NotFoundError:
                if not (follow and has_ended):
                    raise

        async def heartbeat() -> None:
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await send(0, b"")

        async with self._directory.admit(Grant.of(ticket)):
            await until_first_ends(send_log(), heartbeat())
        return response
