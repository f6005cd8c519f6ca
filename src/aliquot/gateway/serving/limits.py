"""A key's rate limits and an endpoint's backlog. Each gateway counts by itself."""

import math

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import RateLimitedError
from aliquot.model.serving import RouteKey

MAX_BACKLOG_BYTES = 256 * 2**20


class SlowDownError(RateLimitedError):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(f"{message}: try again in {seconds} s.", "rate_limit_exceeded")
        self.seconds = seconds


class Allowance:
    """What a key has used. It drains at the limit's pace, so a minute's worth may come at once."""

    def __init__(self) -> None:
        self._requests = self._tokens = 0.0
        self._at = 0

    def admit(self, key: RouteKey, tokens: int, now: int) -> None:
        """Charges an estimate at once, or a burst would pass before any of it had been counted."""
        minutes, self._at = max(0, now - self._at) / MINUTE, now
        self._requests = _drained(self._requests, key.requests_per_minute, minutes)
        self._tokens = _drained(self._tokens, key.tokens_per_minute, minutes)
        _require_room(self._requests, key.requests_per_minute, "request")
        _require_room(self._tokens, key.tokens_per_minute, "token")
        self._requests += 1
        self._tokens += tokens

    def correct(self, tokens: int) -> None:
        self._tokens = max(0, self._tokens + tokens)


def _drained(used: float, limit: int | None, minutes: float) -> float:
    return 0 if limit is None else max(0, used - limit * minutes)


def _require_room(used: float, limit: int | None, unit: str) -> None:
    if limit is not None and used + 1 > limit:
        seconds = math.ceil((used + 1 - limit) / limit * MINUTE / SECOND)
        raise SlowDownError(
            f"This key may use {limit:,} {unit}{'s' * (limit > 1)} a minute", seconds
        )


class Backlog:
    """The bytes of an endpoint's requests, each kept until its answer begins."""

    def __init__(self) -> None:
        self._sizes: dict[int, int] = {}
        self._total = 0

    def add(self, request: int, size: int) -> None:
        self._sizes[request] = self._sizes.get(request, 0) + size
        self._total += size
        if self._total > MAX_BACKLOG_BYTES:
            limit = MAX_BACKLOG_BYTES // 2**20
            raise SlowDownError(f"This endpoint has {limit} MiB of requests waiting", 5)

    def remove(self, request: int) -> None:
        self._total -= self._sizes.pop(request, 0)
