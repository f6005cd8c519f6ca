"""Times are whole milliseconds since 1970 in UTC, and durations are whole milliseconds."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import overload

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Clock = Callable[[], int]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def system_clock() -> int:
    return time.time_ns() // 1_000_000


@overload
def to_datetime(at: int) -> datetime: ...
@overload
def to_datetime(at: int | None) -> datetime | None: ...
def to_datetime(at: int | None) -> datetime | None:
    return None if at is None else _EPOCH + timedelta(milliseconds=at)


def from_datetime(moment: datetime) -> int:
    """A time with no zone is read as UTC."""
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=UTC)
    return (moment - _EPOCH) // timedelta(milliseconds=1)


def next_month_start(at: int) -> int:
    moment = to_datetime(at)
    year, month = divmod(moment.year * 12 + moment.month, 12)
    return from_datetime(datetime(year, month + 1, 1, tzinfo=UTC))
