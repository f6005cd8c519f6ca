"""A session's origin: signing a browser in with a ticket, and letting it through afterwards."""

from urllib.parse import urlencode

from aiohttp import web

from aliquot.gateway import origins, warning_bar
from aliquot.gateway.cookies import SignIns
from aliquot.gateway.directory import Directory, Grant
from aliquot.gateway.proxy import Proxy
from aliquot.gateway.refusals import Link, refusal
from aliquot.gateway.sites import Sites, not_answering
from aliquot.model.clock import Clock
from aliquot.model.errors import AliquotError, ForbiddenError, UnauthenticatedError
from aliquot.model.ids import is_id
from aliquot.model.routing import OPEN_PATH, RouteApp, not_running


class Browsers:
    def __init__(
        self, directory: Directory, sign_ins: SignIns, sites: Sites, proxy: Proxy, clock: Clock
    ) -> None:
        self._directory = directory
        self._sign_ins = sign_ins
        self._sites = sites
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
        await self._directory.wait_until_informed()
        grant = self._sign_ins.read(cookies, origin, self._clock())
        label = origin.partition("//")[2].partition(".")[0]
        if not (grant or tunnel_to) and (is_id(label, "app") or self._directory.app_at(origin)):
            await self._directory.wait_until_public(origin)
        here = None if tunnel_to else self._directory.app_at(origin)
        if here and not (grant and grant.app_id == here.app.id and self._directory.allows(grant)):
            if here.app.public:
                grant = Grant.of_stranger(here.session_id, here.app.id)
            elif grant and grant.app_id != here.app.id:  # from when the port was another's
                grant = None
        if grant is None or tunnel_to not in (None, grant.session_id):
            session_id, app = here or (label, None)
            return refusal(request, _signed_out(), self._link("Sign in", session_id, app))

        route = self._directory.route(grant.session_id)
        if grant.app_id and (route is None or route.state == "terminated"):
            raise not_running(route)
        async with self._directory.admit(grant):
            if request.path == warning_bar.PATH and not grant.app_id:
                return warning_bar.answer(route)
            app = self._directory.app(grant.app_id) if grant.app_id else None
            if route and route.run:
                site = (
                    self._sites.of_app(route.run, app, for_stranger=not grant.user_id)
                    if app
                    else self._sites.of_session(route.run)
                )
                return await self._proxy.forward(request, site, scheme)
        if route and grant.user_id != route.owner_id:
            raise not_answering()
        error = not_running(route)
        can_resume = error.code == "session_paused"
        return refusal(
            request, error, self._link("Resume it", grant.session_id, app) if can_resume else None
        )

    def _link(self, text: str, session_id: str, app: RouteApp | None) -> Link | None:
        """To the console, which resumes the session if need be and then comes back."""
        console = self._directory.console_url
        if not console:
            return None
        if not is_id(session_id, "ses"):
            return Link(text, console)
        query = urlencode({"open": 1} | ({"app": app.name} if app else {}))
        return Link(text, f"{console.rstrip('/')}/sessions/{session_id}?{query}")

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


def _signed_out() -> AliquotError:
    return UnauthenticatedError(
        "This browser is not signed in here, or no longer: get a link with `aliquot open`.",
        "signed_out",
    )
