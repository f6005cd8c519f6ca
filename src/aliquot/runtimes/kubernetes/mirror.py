"""A copy of a collection that keeps itself current: list once, then watch."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from typing import Generic, TypeVar

import aiohttp

from aliquot.runtimes.kubernetes.api import Api, ApiError
from aliquot.runtimes.kubernetes.names import Object

log = logging.getLogger(__name__)

T = TypeVar("T")
Key = tuple[str, str]
"""Namespace and name."""

_WATCH_SECONDS = 120
_WATCH_TIMEOUT = aiohttp.ClientTimeout(connect=10, sock_read=_WATCH_SECONDS + 15)
_STALE_AFTER_SECONDS = 20
_EXPIRED = 410


class Mirror(Generic[T]):
    def __init__(
        self,
        api: Api,
        path: str,
        digest: Callable[[Object], T],
        on_change: Callable[[Key, T | None, T | None], None] = lambda key, old, new: None,
        **query: str,
    ) -> None:
        """Only what `digest` makes of an object is kept."""
        self.items: dict[Key, T] = {}
        self._api = api
        self._path = path
        self._digest = digest
        self._on_change = on_change
        self._query = query
        self._version: str | None = None
        self._task: asyncio.Task[None] | None = None
        self._failure: tuple[float, Exception] | None = None

    async def open(self) -> None:
        await self._list()
        self._task = asyncio.create_task(self._follow())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def require_current(self) -> None:
        """A short outage is ridden out. After a long one, what we hold is only a guess."""
        if self._failure and time.monotonic() - self._failure[0] > _STALE_AFTER_SECONDS:
            raise ApiError(f"Cannot watch {self._path}. {self._failure[1]}")

    async def _follow(self) -> None:
        pause = 0.05
        while True:
            try:
                if self._version is None:
                    await self._list()
                await self._watch(self._version or "")
                pause = 0.05
            except Exception as error:
                # Also after an outage: a restored API server is silent to a version it lacks.
                self._version = None
                expired = isinstance(error, ApiError) and error.answer == _EXPIRED
                if not expired and self._failure is None:
                    log.warning("Watching %s failed and will be retried: %s", self._path, error)
                    self._failure = time.monotonic(), error
                pause = min(pause * 2, 5)
            await asyncio.sleep(pause)

    async def _list(self) -> None:
        found: dict[Key, T] = {}
        async for page in self._api.pages(self._path, self._query):
            found.update((_key(item), self._digest(item)) for item in page["items"])
        self._version = page["metadata"]["resourceVersion"]
        for key in self.items.keys() | found.keys():
            self._put(key, found.get(key))

    async def _watch(self, version: str) -> None:
        query = {
            **self._query,
            "watch": "true",
            "resourceVersion": version,
            "allowWatchBookmarks": "true",
            "timeoutSeconds": str(_WATCH_SECONDS),
        }
        async with self._api.request(
            "GET", self._path, query=query, timeout=_WATCH_TIMEOUT
        ) as reply:
            self._failure = None
            async for line in reply.content:
                event = json.loads(line)
                kind, item = event["type"], event["object"]
                if kind == "ERROR":
                    raise ApiError(item.get("message", ""), item.get("code", 0))
                if kind != "BOOKMARK":
                    self._put(_key(item), None if kind == "DELETED" else self._digest(item))
                self._version = item["metadata"]["resourceVersion"]

    def _put(self, key: Key, new: T | None) -> None:
        old = self.items.pop(key, None)
        if new is not None:
            self.items[key] = new
        if new != old:
            self._on_change(key, old, new)


def _key(item: Object) -> Key:
    return item["metadata"].get("namespace", ""), item["metadata"]["name"]
