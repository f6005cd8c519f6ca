"""What the server has said: where sessions run, who may reach them, and who no longer may."""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from aliquot.model.clock import SECOND, Clock
from aliquot.model.errors import (
    AliquotError,
    ForbiddenError,
    NotFoundError,
    UnauthenticatedError,
    UnavailableError,
)
from aliquot.model.routing import Route, RouteRun, Routes
from aliquot.model.tickets import Purpose, Ticket, read_ticket
from aliquot.runtimes.interface import Member

CATCH_UP_SECONDS = 3.0
"""How long a ticket waits for the feed, which it can overtake."""
_ENDED_ROUTES_KEPT = 1000


class Grant(NamedTuple):
    """One user's access to one session, from a ticket or a cookie."""

    session_id: str
    user_id: str
    key_id: str
    ends_at: int | None

    @classmethod
    def of(cls, ticket: Ticket) -> "Grant":
        return cls(ticket.session_id, ticket.user_id, ticket.key_id, ticket.access_ends_at)


class Directory:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cluster_id = ""
        self._ticket_key = ""
        self._routes: dict[str, Route] = {}
        self._ended: deque[str] = deque()
        self._revoked: frozenset[str] = frozenset()
        self._admitted: dict[asyncio.Timeout, Grant] = {}
        self._changed = asyncio.Event()

    def apply(self, news: Routes) -> None:
        self._cluster_id = news.cluster_id
        self._ticket_key = news.ticket_key
        if news.full:
            self._routes.clear()
            self._ended.clear()
        for route in news.routes:
            self._routes[route.session_id] = route
            if route.state == "terminated":
                self._ended.append(route.session_id)
        while len(self._ended) > _ENDED_ROUTES_KEPT:
            self._routes.pop(self._ended.popleft(), None)
        if news.revoked is not None:
            self._revoked = frozenset(news.revoked)
            for deadline, grant in self._admitted.items():
                if self._is_revoked(grant) and not deadline.expired():
                    deadline.reschedule(0)
        self._changed.set()
        self._changed = asyncio.Event()

    def route(self, session_id: str) -> Route | None:
        return self._routes.get(session_id)

    def run(self, session_id: str) -> RouteRun | None:
        route = self._routes.get(session_id)
        return route.run if route else None

    async def wait_until_informed(self) -> None:
        """Until the server has spoken, nobody knows what has been revoked."""
        if not self._ticket_key and not await self._soon(lambda: self._ticket_key):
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
        self._check(Grant.of(ticket))
        return ticket

    async def wait_for_run(self, session_id: str) -> RouteRun | None:
        await self._soon(lambda: self.run(session_id))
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
        try:
            async with deadline:
                self._admitted[deadline] = grant
                try:
                    yield
                finally:
                    del self._admitted[deadline]
        except TimeoutError:
            if deadline.expired():
                raise _access_ended() from None
            raise

    def _is_revoked(self, grant: Grant) -> bool:
        return grant.user_id in self._revoked or grant.key_id in self._revoked

    def _check(self, grant: Grant) -> None:
        expired = grant.ends_at is not None and self._clock() >= grant.ends_at
        if expired or self._is_revoked(grant):
            raise _access_ended()

    async def _soon(self, condition: Callable[[], object]) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                while not condition():
                    await self._changed.wait()
        return bool(condition())


def check_rank(run: RouteRun, rank: int) -> None:
    if rank >= run.members:
        raise NotFoundError(f"There is no member {rank}: the last is {run.members - 1}.")


def not_running(route: Route | None) -> AliquotError:
    if route is None:
        return NotFoundError("This session has ended, or does not run here.", "session_ended")
    why = f" {route.message}" if route.message else ""
    if route.state in ("terminating", "terminated"):
        return NotFoundError(f"{route.name} has ended.{why}", "session_ended")
    if route.state in ("pausing", "paused"):
        return UnavailableError(
            f"{route.name} is paused: resume it with `aliquot resume {route.name}`.{why}",
            "session_paused",
        )
    return UnavailableError(
        f"{route.name} is {route.state}, and cannot be reached yet.{why}", "session_starting"
    )


def _access_ended() -> AliquotError:
    return UnauthenticatedError(
        "Your access has ended, because your key expired or was revoked or your user was disabled.",
        "access_ended",
    )
