"""The times that a cron expression stands for, in a time zone.

As in Debian's cron, a fixed time that a clock change skips comes right after the change, and one
that is repeated comes once.
"""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from aliquot.model.clock import from_datetime, to_datetime
from aliquot.model.errors import InvalidError

_LONGEST = 500
_SHORTHANDS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}


def checked_cron(text: str, now: int) -> str:
    cron = _SHORTHANDS.get(text.lower(), " ".join(text.split()))
    if len(cron.split()) != 5 or len(cron) > _LONGEST:
        raise InvalidError(
            f"{text!r} is not a cron expression: it has five fields (minute, hour, day, month, "
            "weekday), as in '30 2 * * *'."
        )
    try:
        if next(times_after(cron, "UTC", now), None) is None:
            raise InvalidError(f"The time {text!r} never comes.")
    except CronSimError as error:
        raise InvalidError(f"{text!r} is not a cron expression: {str(error).lower()}.") from None
    return cron


def times_after(cron: str, zone: str, after: int) -> Iterator[int]:
    for moment in CronSim(cron, in_zone(after, zone)):
        # Within a repeated hour, cronsim may answer with a time of its first pass.
        if (at := from_datetime(moment)) > after:
            after = at
            yield at


def in_zone(at: int, zone: str) -> datetime:
    return to_datetime(at).astimezone(ZoneInfo(zone))


def in_words(cron: str) -> str:
    return CronSim(cron, to_datetime(0)).explain()
