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
        is_whole = False

        async def send_log(waits: bool) -> None:
            nonlocal offset, is_whole
            parts = self._access.logs(member, offset=offset, follow=waits)
            async with contextlib.aclosing(parts):
                async for at, data in parts:
                    await response.prepare(request)  # this late, since until then we can refuse
                    offset = at + len(data)
                    await response.write(LOG_FRAME.pack(at, len(data)) + data)
            is_whole = True

        async def heartbeat() -> None:
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await response.prepare(request)
                await response.write(LOG_FRAME.pack(0, 0))

        async with self._directory.admit(Grant.of(ticket)):
            if follow and not ticket.run_has_ended:
                # A runtime cannot tell a run that has yet to begin from one that ended with no log
                # or whose log is gone, and would wait for ever.
                is_over = self._directory.wait_until_over(ticket.session_id, member.run_id)
                await until_first_ends(send_log(waits=True), is_over, heartbeat())
            if not is_whole:
                with contextlib.suppress(NotFoundError) if follow else contextlib.nullcontext():
                    await until_first_ends(send_log(waits=False), heartbeat())
        return response
