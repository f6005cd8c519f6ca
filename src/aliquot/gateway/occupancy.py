"""Bounds on what one user or session holds open, so that the gateway has room for the others."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from aliquot.model.errors import RateLimitedError

MAX_CONNECTIONS = 2000
MAX_COMMANDS = 512


class Occupancy:
    def __init__(self) -> None:
        self._held: Counter[str] = Counter()

    def connection(self, who: str) -> AbstractContextManager[None]:
        return self._holding(who, MAX_CONNECTIONS, "connections are open for one user or app")

    def command(self, run_id: str) -> AbstractContextManager[None]:
        return self._holding(run_id, MAX_COMMANDS, "commands and copies run in this session")

    @contextmanager
    def _holding(self, id_: str, most: int, what: str) -> Iterator[None]:
        if self._held[id_] >= most:
            raise RateLimitedError(f"{most:,} {what}, the most: end some.", "too_many_connections")
        self._held[id_] += 1
        try:
            yield
        finally:
            self._held[id_] -= 1
            if not self._held[id_]:
                del self._held[id_]
