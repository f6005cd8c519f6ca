"""How fast, and how many at once, each user and each unknown address may ask."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable

from aliquot.model.errors import RateLimitedError

BURST_SECONDS = 60
MAX_OPEN = 1000

_MAX_TRACKED = 50_000


class Rates:
    """Counts are this server's own, in memory, so that a refusal costs no query."""

    def __init__(self, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second = per_second
        self._clock = clock
        self._owed: OrderedDict[str, tuple[float, float]] = OrderedDict()
        """Requests not yet paid off by time, and when that was reckoned."""
        self._open: Counter[str] = Counter()

    def begin(self, who: str, label: str) -> None:
        """Unless it refuses, call `end` once the request is answered."""
        if self._open[who] >= MAX_OPEN:
            message = f"{label} has {MAX_OPEN:,} requests open, the most: wait for their answers."
            raise _refusal(message, 1)
        if self._per_second:
            self._charge(who, label)
        self._open[who] += 1

    def end(self, who: str) -> None:
        self._open[who] -= 1
        if not self._open[who]:
            del self._open[who]

    def _charge(self, who: str, label: str) -> None:
        now, rate = self._clock(), self._per_second
        owed, at = self._owed.get(who, (0, now))
        owed = max(0, owed - (now - at) * rate) + 1
        if (over := owed - max(1, rate * BURST_SECONDS)) > 0:
            message = f"{label} has made more than {rate:g} requests a second: slow down."
            raise _refusal(message, math.ceil(over / rate))
        self._owed[who] = (owed, now)
        self._owed.move_to_end(who)
        if len(self._owed) > _MAX_TRACKED:
            self._owed.popitem(last=False)


def _refusal(message: str, seconds: int) -> RateLimitedError:
    return RateLimitedError(message, "too_many_requests", retry_after=seconds)
