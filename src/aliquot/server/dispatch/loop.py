"""Runs a `step(now)` in a thread: at the deadline it returns, and when certain things change."""

import logging
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from aliquot.model.clock import SECOND
from aliquot.model.errors import UnavailableError
from aliquot.server.db.database import Database

log = logging.getLogger(__name__)

Step = Callable[[int], int | None]


class Loop(NamedTuple):
    name: str
    step: Step
    topics: Iterable[Hashable] = ()
    """What wakes it before its deadline."""


@contextmanager
def looping(
    database: Database, name: str, step: Step, topics: Iterable[Hashable] = ()
) -> Iterator[None]:
    woken, stopping, clock = threading.Event(), threading.Event(), database.context.clock

    def run() -> None:
        outage = None
        while not stopping.is_set():
            woken.clear()
            try:
                deadline = step(clock())
            except Exception as error:
                if not isinstance(error, UnavailableError):
                    log.exception("%s failed: %s", name, error)
                elif error.message != outage:  # once, since the log may be on the disk that is full
                    outage = error.message
                    log.error("%s failed and will be retried: %s", name, outage)
                stopping.wait(1)
                continue
            outage = None
            if not stopping.is_set():
                woken.wait(None if deadline is None else max(0, deadline - clock()) / SECOND)

    def wake() -> None:
        # A step knows what it has committed, and says by its deadline whether more is due.
        if threading.current_thread() is not thread:
            woken.set()

    thread = threading.Thread(target=run, name=name, daemon=True)
    with database.wakeups.listening(topics, wake):
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            woken.set()
            thread.join()
