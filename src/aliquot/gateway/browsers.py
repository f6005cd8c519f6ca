"""A session's origin: signing a browser in with a ticket, and letting it through afterwards."""

from aiohttp import web

from aliquot.gateway import origins
from aliquot.gateway.cookies import SignIns
from aliquot.gateway.directory import Directory, Grant, not_running
from aliquot.gateway.proxy import Proxy
from aliquot.model.clock import Clock
from aliquot.model.errors import ForbiddenError, UnauthenticatedError
from aliquot.model.routing import OPEN_PATH


class Browsers:
    def __init__(self, directory: Directory, sign_ins: SignIns, proxy: Proxy, clock: Clock) -> None:
        self._directory = directory
        self._sign_ins = sign_ins
        self._proxy = proxy
        self._clock = clock

    async def handle(
        self, request: web.BaseRequest, scheme: str, tunnel_to: str | None = None
    ) -> web.StreamResponse:
        """`tunnel_to` is the session whose tunnel the request came through."""
        origin = origins.origin_of(request, scheme)
        origins.refuse_other_origins(request, origin)
        cookies = ";".join(request.headers.getall("Cookie", ()))
        if request.path == OPEN_PATH:
            return await self._sign_in(request.query.get("ticket", ""), origin, cookies, tunnel_to)
        grant = self._sign_ins.read(cookies, origin, self._clock())
        if grant is None or tunnel_to not in (None, grant.session_id):
            raise UnauthenticatedError(
                "This browser is not signed in here, or no longer: get a link with `aliquot open`.",
                "signed_out",
            )
        await self._directory.wait_until_informed()
        async with self._directory.admit(grant):
            run = self._directory.run(grant.session_id)
            if run is None:
                raise not_running(self._directory.route(grant.session_id))
            return await self._proxy.forward(request, run, scheme)

    async def _sign_in(
        self, token: str, origin: str, cookies: str, tunnel_to: str | None
    ) -> web.Response:
        ticket = await self._directory.read_ticket(token, "open")
        if tunnel_to is None:
            belongs_here = origins.normalize(ticket.origin or "") == origin
        else:
            belongs_here = ticket.session_id == tunnel_to
        if not belongs_here:
            raise ForbiddenError("This link is for another address.", "wrong_ticket")
        await self._directory.wait_for_run(ticket.session_id)
        response = web.Response(
            status=303,
            headers={
                "Location": "/",
                "Cache-Control": "no-store",
                "Referrer-Policy": "no-referrer",
            },
        )
        for cookie in self._sign_ins.issue(Grant.of(ticket), origin, cookies, self._clock()):
            response.headers.add("Set-Cookie", cookie)
        return response
