"""What the server has said: where sessions run, who may reach them, and who no longer may."""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncIterator, Callable, Container
from typing import NamedTuple

from aliquot.gateway.occupancy import Occupancy
from aliquot.gateway.origins import normalize
from aliquot.model.clock import SECOND, Clock
from aliquot.model.errors import (
    AliquotError,
    ForbiddenError,
    NotFoundError,
    UnauthenticatedError,
    UnavailableError,
)
from aliquot.model.routing import Route, RouteApp, RouteRun, Routes, not_running
from aliquot.model.serving import KEY_PREFIX
from aliquot.model.tickets import Purpose, Ticket, read_ticket
from aliquot.runtimes.interface import Member

CATCH_UP_SECONDS = 3.0
"""How long a ticket waits for the feed, which it can overtake."""
_MOMENT_SECONDS = 0.3
_ENDED_ROUTES_KEPT = 1000


class Grant(NamedTuple):
    """One user's access to one session or endpoint, from a ticket, a cookie or a key."""

    session_id: str
    user_id: str
    key_id: str
    ends_at: int | None
    app_id: str | None = None
    """If set, it opens only this app."""

    @classmethod
    def of(cls, ticket: Ticket) -> "Grant":
        who = (ticket.user_id, ticket.key_id, ticket.access_ends_at)
        return cls(ticket.session_id, *who, ticket.app_id)

    @classmethod
    def of_stranger(cls, session_id: str, app_id: str) -> "Grant":
        return cls(session_id, "", "", None, app_id)


class SessionApp(NamedTuple):
    session_id: str
    app: RouteApp


class Directory:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cluster_id = ""
        self._ticket_key = ""
        self._routes: dict[str, Route] = {}
        self._apps: dict[str, SessionApp] = {}
        self._apps_by_origin: dict[str, SessionApp] = {}
        self._ssh_keys: dict[str, dict[str, str]] = {}
        self._endpoint_keys: dict[str, set[str]] = {}
        self.ssh_host_seed: str | None = None
        self.console_url: str | None = None
        self._ended: deque[str] = deque()
        self._revoked: frozenset[str] = frozenset()
        self._admitted: dict[asyncio.Timeout, Grant] = {}
        self._is_closed = False
        self.occupancy = Occupancy()
        self._changed = asyncio.Event()

    def apply(self, news: Routes) -> None:
        self._cluster_id = news.cluster_id
        self._ticket_key = news.ticket_key
        if news.full:
            for known in (
                self._routes,
                self._apps,
                self._apps_by_origin,
                self._ssh_keys,
                self._endpoint_keys,
                self._ended,
            ):
                known.clear()
            self.ssh_host_seed = news.ssh_host_seed
        self.console_url = news.console_url
        self._ssh_keys |= news.ssh_keys
        self._endpoint_keys |= {it.id: {key.id for key in it.keys} for it in news.endpoints}
        for endpoint_id in news.removed_endpoints:
            self._endpoint_keys.pop(endpoint_id, None)
        keys_changed = news.ssh_keys or news.endpoints or news.removed_endpoints
        apps_changed = self._replace_apps(news.routes)
        for route in news.routes:
            self._routes[route.session_id] = route
            if route.state == "terminated":
                self._ended.append(route.session_id)
        while len(self._ended) > _ENDED_ROUTES_KEPT:
            self._routes.pop(self._ended.popleft(), None)
        if news.revoked is not None:
            self._revoked = frozenset(news.revoked)
        if news.revoked is not None or keys_changed or apps_changed:
            for deadline, grant in self._admitted.items():
                if not self.allows(grant) and not deadline.expired():
                    deadline.reschedule(0)
        self._changed.set()
        self._changed = asyncio.Event()

    def close(self) -> None:
        """Breaks off all admitted work, so that each caller can be told why."""
        self._is_closed = True
        for deadline in self._admitted:
            if not deadline.expired():
                deadline.reschedule(0)

    def _replace_apps(self, routes: list[Route]) -> bool:
        """Whether there were any. All go before any come, since a port can pass between two."""
        earlier = (self._routes.get(route.session_id) for route in routes)
        gone = [app for route in earlier if route for app in route.apps]
        for app in gone:
            self._apps.pop(app.id, None)
            self._apps_by_origin.pop(normalize(app.origin or ""), None)
        for route in routes:
            for app in route.apps:
                self._apps[app.id] = found = SessionApp(route.session_id, app)
                if app.origin:
                    self._apps_by_origin[normalize(app.origin)] = found
        return bool(gone)

    def app(self, app_id: str) -> RouteApp:
        return self._apps[app_id].app

    def app_at(self, origin: str) -> SessionApp | None:
        return self._apps_by_origin.get(origin)

    async def wait_until_public(self, origin: str) -> None:
        """Briefly: whoever has just published an app can be here before the feed."""
        await self.soon(lambda: (it := self.app_at(origin)) and it.app.public, _MOMENT_SECONDS)

    def ssh_key_ids(self, fingerprint: str) -> dict[str, str]:
        """The id that a key has for each user who may use it."""
        return {
            user_id: keys[fingerprint]
            for user_id, keys in self._ssh_keys.items()
            if fingerprint in keys and user_id not in self._revoked
        }

    async def find_route(self, ref: str, owner_ids: Container[str]) -> Route | None:
        """By id or name. An ended session has a name only until another takes it."""

        def find() -> Route | None:
            routes = (it for it in self._routes.values() if ref in (it.session_id, it.name))
            own = (route for route in routes if route.owner_id in owner_ids)
            return min(own, key=lambda route: route.state == "terminated", default=None)

        await self.soon(find)
        return find()

    async def wait_for_end(self, session_id: str, run_id: str) -> AliquotError:
        """Returns what to tell those who were in the run."""
        while (run := self.run(session_id)) and run.id == run_id:
            await self._changed.wait()
        return not_running(self.route(session_id))

    async def wait_until_over(self, session_id: str, run_id: str) -> None:
        """Unlike `wait_for_end`, also for a run that the feed has yet to tell of."""
        while not ((route := self.route(session_id)) and route.ended_run_id == run_id):
            await self._changed.wait()

    async def warnings(self, session_id: str) -> AsyncIterator[str]:
        """Each that the session has or gets, for ever."""
        told: list[str] = []
        while True:
            changed, route = self._changed, self.route(session_id)
            earlier, told = told, route.warnings if route else []
            for warning in told:
                if route and warning not in earlier:
                    yield f"Warning for {route.name}: {warning}"
            await changed.wait()

    def route(self, session_id: str) -> Route | None:
        return self._routes.get(session_id)

    def run(self, session_id: str) -> RouteRun | None:
        route = self._routes.get(session_id)
        return route.run if route else None

    async def wait_until_informed(self) -> None:
        """Until the server has spoken, nobody knows what has been revoked."""
        if not self._ticket_key and not await self.soon(lambda: self._ticket_key):
            raise UnavailableError("The gateway has not reached the server yet: try again soon.")

    async def read_ticket(self, token: str, purpose: Purpose) -> Ticket:
        await self.wait_until_informed()
        ticket = read_ticket(token, self._ticket_key, self._clock())
        if ticket.cluster_id != self._cluster_id:
            raise ForbiddenError("This ticket is for another cluster.", "wrong_ticket")
        if ticket.purpose != purpose:
            raise ForbiddenError(
                f"This needs a ticket for `{purpose}`, not for `{ticket.purpose}`.", "wrong_ticket"
            )
        if ticket.app_id:
            await self.soon(lambda: self._may_open(Grant.of(ticket)))
        self._check(Grant.of(ticket))
        return ticket

    async def wait_for_run(self, session_id: str) -> RouteRun | None:
        await self.soon(lambda: self.run(session_id))
        return self.run(session_id)

    async def member(self, session_id: str, rank: int) -> Member:
        run = await self.wait_for_run(session_id)
        if run is None:
            raise not_running(self.route(session_id))
        check_rank(run, rank)
        return Member(run.id, rank)

    @contextlib.asynccontextmanager
    async def admit(self, grant: Grant) -> AsyncIterator[None]:
        """Breaks off the work inside as soon as the grant is revoked or ends."""
        self._check(grant)
        seconds = None if grant.ends_at is None else (grant.ends_at - self._clock()) / SECOND
        deadline = asyncio.timeout(seconds)
        # An endpoint has limits of its own.
        is_counted = not grant.key_id.startswith(KEY_PREFIX)
        who = grant.user_id or grant.session_id
        try:
            with self.occupancy.connection(who) if is_counted else contextlib.nullcontext():
                async with deadline:
                    self._admitted[deadline] = grant
                    try:
                        yield
                    finally:
                        del self._admitted[deadline]
        except TimeoutError:
            if deadline.expired():
                raise self._why_ended(grant) from None
            raise

    def allows(self, grant: Grant) -> bool:
        if grant.user_id in self._revoked or grant.key_id in self._revoked:
            return False
        if grant.ends_at is not None and self._clock() >= grant.ends_at:
            return False
        if grant.key_id.startswith("ssh-"):
            return grant.key_id in self._ssh_keys.get(grant.user_id, {}).values()
        if grant.key_id.startswith(KEY_PREFIX):
            return grant.key_id in self._endpoint_keys.get(grant.session_id, ())
        return grant.app_id is None or self._may_open(grant)

    def _may_open(self, grant: Grant) -> bool:
        found = self._apps.get(grant.app_id or "")
        if found is None or found.session_id != grant.session_id:
            return False
        app, owner_id = found.app, self._routes[found.session_id].owner_id
        is_welcome = app.public or grant.user_id == owner_id or grant.user_id in app.shared_with
        return is_welcome and owner_id not in self._revoked

    def _check(self, grant: Grant) -> None:
        if self._is_closed or not self.allows(grant):
            raise self._why_ended(grant)

    def _why_ended(self, grant: Grant) -> AliquotError:
        if self._is_closed:
            return UnavailableError("The gateway is stopping: try again.", "gateway_stopping")
        if grant.app_id and not self._may_open(grant):
            return ForbiddenError(
                "This app was removed, or is no longer shared with you.", "access_ended"
            )
        return _access_ended()

    async def soon(
        self, condition: Callable[[], object], seconds: float = CATCH_UP_SECONDS
    ) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._changed.wait()
        return bool(condition())


def check_rank(run: RouteRun, rank: int) -> None:
    if rank >= run.members:
        raise NotFoundError(f"There is no member {rank}: the last is {run.members - 1}.")


def _access_ended() -> AliquotError:
    return UnauthenticatedError(
        "Your access has ended, because your key expired or was revoked or your user was disabled.",
        "access_ended",
    )
