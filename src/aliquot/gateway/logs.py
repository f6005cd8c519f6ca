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
        follow = request.query.get("follow") == "true"
        response = web.StreamResponse(headers=calls.HEADERS | {RUN_HEADER: member.run_id})
        has_sent_log = False

        async def send(at: int, data: bytes) -> None:
            await response.prepare(request)  # as late as can be: until then we can still refuse
            await response.write(LOG_FRAME.pack(at, len(data)) + data)

        async def send_log(waits: bool) -> None:
            nonlocal has_sent_log
            parts = self._access.logs(member, offset=offset, follow=waits)
            try:
                async with contextlib.aclosing(parts):
                    async for at, data in parts:
                        has_sent_log = True
                        await send(at, data)
            except NotFoundError:
                if waits or not follow:
                    raise

        def is_at_rest(*states: str) -> bool:
            route = self._directory.route(ticket.session_id)
            return route is not None and route.state in states

        async def heartbeat(waits: bool) -> None:
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                # By now the feed has caught up with the ticket, so this is not an earlier pause.
                if waits and not has_sent_log and is_at_rest("paused", "terminated"):
                    return
                await send(0, b"")

        # A runtime cannot tell a run that has yet to begin from one that has ended with no log, or
        # whose log is gone, and would wait for ever.
        waits = follow and not (ticket.run_has_ended or is_at_rest("terminated"))
        async with self._directory.admit(Grant.of(ticket)):
            await until_first_ends(send_log(waits), heartbeat(waits))
            if waits and not has_sent_log:
                await send_log(waits=False)
        return response
