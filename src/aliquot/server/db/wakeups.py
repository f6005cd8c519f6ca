"""Tells waiters that a commit may concern them. It is only a hint: they read the change log."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress

from aliquot.server.db.changes import Change

Wake = Callable[[], None]


class Wakeups:
    """A topic is a change's kind, its key, or the pair of its kind and cluster."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[Hashable, set[Wake]] = defaultdict(set)
        self.closing = False

    @contextmanager
    def listening(self, topics: Iterable[Hashable], wake: Wake) -> Iterator[None]:
        topics = set(topics)
        with self._lock:
            for topic in topics:
                self._waiters[topic].add(wake)
        try:
            yield
        finally:
            with self._lock:
                for topic in topics:
                    self._waiters[topic].discard(wake)
                    if not self._waiters[topic]:
                        del self._waiters[topic]

    @contextmanager
    def event(self, topics: Iterable[Hashable]) -> Iterator[asyncio.Event]:
        """`listening`, for a coroutine."""
        event, loop = asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            if not event.is_set():
                with suppress(RuntimeError):  # its loop has just closed
                    loop.call_soon_threadsafe(event.set)

        with self.listening(topics, wake):
            yield event

    def announce(self, changes: Iterable[Change]) -> None:
        topics = {topic for kind, key, cluster in changes for topic in (kind, key, (kind, cluster))}
        with self._lock:
            woken = {wake for topic in topics for wake in self._waiters.get(topic, ())}
        for wake in woken:
            wake()

    def close(self) -> None:
        """End every wait, now and from now on."""
        self.closing = True
        with self._lock:
            woken = {wake for waiters in self._waiters.values() for wake in waiters}
        for wake in woken:
            wake()
