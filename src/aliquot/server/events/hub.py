"""Follows the change log once for all of this server's streams, and only while there are any."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from functools import partial

from aliquot.model.api.events import KEEP_ALIVE_SECONDS
from aliquot.model.clock import SECOND
from aliquot.model.errors import RateLimitedError, UnauthenticatedError, UnavailableError
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.events.news import Cursor, News, audiences_of, cursor_at, news_after
from aliquot.server.web.caller import Caller
from aliquot.server.web.routing import read

log = logging.getLogger(__name__)

MAX_STREAMS_PER_USER = 20

_SHORTEST_REST_SECONDS = 0.25
# However much changes, following it takes at most a fifth of the time.
_REST_PER_READ = 4
_COMMENT = b":\n\n"


class _Listener:
    def __init__(self, caller: Caller, token: str) -> None:
        self.caller = caller
        self.token = token
        self.checked_at_version: int | None = None
        self.news = News()
        """It piles up here, within bounds, for as long as a slow reader takes."""
        self.has_ended = False
        self.woken = asyncio.Event()

    def end(self) -> None:
        self.has_ended = True
        self.woken.set()


class Hub:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: set[_Listener] = set()
        self._following: asyncio.Task[None] | None = None
        self._woken: asyncio.Event | None = None

    def require_room(self, caller: Caller) -> None:
        if not self._has_room(caller):
            raise RateLimitedError(
                f"You have {MAX_STREAMS_PER_USER} event streams open: close one first.",
                "too_many_streams",
            )

    async def stream(
        self, caller: Caller, token: str, seconds: float | None
    ) -> AsyncIterator[bytes]:
        """Whatever is committed after its first comment is told."""
        if not self._has_room(caller):  # others have opened since `require_room`
            return
        loop, listener = asyncio.get_running_loop(), _Listener(caller, token)
        deadline = loop.time() + (float("inf") if seconds is None else seconds)
        with self._telling(listener):
            await listener.woken.wait()
            while not listener.has_ended and (valid := self._seconds_valid(caller)) > 0:
                listener.woken.clear()
                news, listener.news = listener.news, News()
                yield f"data: {news.event().model_dump_json()}\n\n".encode() if news else _COMMENT
                if (left := deadline - loop.time()) <= 0:
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(KEEP_ALIVE_SECONDS, valid, left)):
                        await listener.woken.wait()

    def _has_room(self, caller: Caller) -> bool:
        theirs = sum(other.caller.user_id == caller.user_id for other in self._listeners)
        return theirs < MAX_STREAMS_PER_USER

    def _seconds_valid(self, caller: Caller) -> float:
        if caller.key_expires_at is None:
            return float("inf")
        return (caller.key_expires_at - self._database.context.clock()) / SECOND

    @contextmanager
    def _telling(self, listener: _Listener) -> Iterator[None]:
        self._listeners.add(listener)
        if self._following is None or self._following.done():
            # It works for all listeners, and so not in the turns of this one.
            self._following = asyncio.create_task(self._follow(), context=Context())
        elif self._woken:
            self._woken.set()
        try:
            yield
        finally:
            self._listeners.discard(listener)
            if self._woken and not self._listeners:
                self._woken.set()

    async def _follow(self) -> None:
        loop, wakeups = asyncio.get_running_loop(), self._database.wakeups
        cursor = None
        try:
            with wakeups.event(Kind) as self._woken:
                while self._listeners and not wakeups.closing:
                    self._woken.clear()
                    began = loop.time()
                    cursor = await self._catch_up(cursor)
                    rest = max(_SHORTEST_REST_SECONDS, _REST_PER_READ * (loop.time() - began))
                    await asyncio.sleep(rest)
                    await self._woken.wait()
        except Exception as error:
            is_expected = isinstance(error, UnavailableError)
            log.error("The event stream failed: %s", error, exc_info=not is_expected)
        finally:
            # Clients connect again, and then ask for everything afresh.
            for listener in self._listeners:
                listener.end()

    async def _catch_up(self, cursor: Cursor | None) -> Cursor:
        listeners = list(self._listeners)
        cursor, news, callers = await read(self._database, partial(_look, cursor, listeners))
        for listener in listeners:
            is_new = listener.checked_at_version is None
            caller = callers.get(listener, listener.caller)
            if caller is None:
                listener.end()
                continue
            listener.caller, listener.checked_at_version = caller, cursor.settled_version
            for audience in () if is_new else audiences_of(caller):
                if audience in news:
                    listener.news.merge(news[audience])
            if is_new or listener.news:
                listener.woken.set()
        return cursor


def _look(
    cursor: Cursor | None, listeners: list[_Listener], tx: Transaction
) -> tuple[Cursor, dict[str, News], dict[_Listener, Caller | None]]:
    """Also gives each caller whose rights may have changed; None if they have none left."""
    callers: dict[_Listener, Caller | None] = {}
    for listener in listeners:
        if listener.checked_at_version != tx.head.settled_version:
            try:
                callers[listener] = tx.hooks.authenticate(tx, listener.token)
            except UnauthenticatedError:
                callers[listener] = None
    user_ids = {listener.caller.user_id for listener in listeners}
    return cursor_at(tx), news_after(tx, cursor, user_ids) if cursor else {}, callers
