"""Something that comes round every day, week or month by the clocks of one time zone."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Annotated, Literal, Self, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, ConfigDict, Field, NaiveDatetime

from aliquot.model.clock import DAY, from_datetime, to_datetime
from aliquot.model.errors import InvalidError
from aliquot.model.message import Message

Every = Literal["day", "week", "month"]

D = TypeVar("D", bound=date)

_AVERAGE_MS = {"day": DAY, "week": 7 * DAY, "month": 146_097 * DAY // 4800}


@cache
def _zone_names() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones() - {"localtime"}}


def zone_name(text: str) -> str:
    """The IANA name, as the zone database spells it."""
    if name := _zone_names().get(text.strip().replace(" ", "_").casefold()):
        return name
    raise InvalidError(f"{text!r} is not a time zone: write one such as Europe/Berlin or UTC.")


def _in_reach(day: D) -> D:
    if not 2000 <= day.year < 2200:
        raise InvalidError(f"{day.isoformat()} is not between the years 2000 and 2199.")
    return day


ZoneName = Annotated[str, Field(max_length=100), AfterValidator(zone_name)]
Day = Annotated[date, AfterValidator(_in_reach)]
LocalTime = Annotated[NaiveDatetime, AfterValidator(_in_reach)]


def local_time(at: int, zone: str) -> datetime:
    """What the zone's clocks show."""
    return to_datetime(at).astimezone(ZoneInfo(zone)).replace(tzinfo=None)


def from_local(shown: datetime, zone: str) -> int:
    """A time that the clocks skip is moved on by the gap; one they show twice means the first."""
    return from_datetime(shown.replace(tzinfo=ZoneInfo(zone), fold=0))


def start_of_day(at: int, zone: str) -> datetime:
    return datetime.combine(local_time(at, zone), time())


def end_of_day(day: date, zone: str) -> int:
    """The midnight that ends it."""
    return from_local(datetime.combine(day + timedelta(days=1), time()), zone)


def last_day_before(midnight: int, zone: str) -> date:
    """Undoes `end_of_day`."""
    return local_time(midnight - 1, zone).date()


class Recurrence(Message):
    """Each occurrence is counted from the first, never from the last, so none drifts.

    A day that a month lacks becomes its last: 31 January, 28 February, 31 March.
    """

    model_config = ConfigDict(frozen=True)

    every: Every
    first: NaiveDatetime
    """By the zone's clocks."""
    zone: str = "UTC"

    @classmethod
    def starting(cls, at: int, every: Every, zone: str = "UTC") -> Self:
        return cls(every=every, first=local_time(at, zone), zone=zone)

    def at(self, number: int) -> int:
        """The time of an occurrence. The first has the number 0."""
        first = self.first
        if self.every == "month":
            year, month = divmod(first.year * 12 + first.month - 1 + number, 12)
            day = min(first.day, monthrange(year, month + 1)[1])
            return from_local(first.replace(year, month + 1, day), self.zone)
        days = number * (7 if self.every == "week" else 1)
        return from_local(first + timedelta(days=days), self.zone)

    def number_at(self, at: int) -> int:
        """Of the latest occurrence at or before `at`. It is negative before the first."""
        number = (at - self.at(0)) // _AVERAGE_MS[self.every]
        while self.at(number) > at:
            number -= 1
        while self.at(number + 1) <= at:
            number += 1
        return number

    def next_after(self, at: int) -> int:
        return self.at(max(0, self.number_at(at) + 1))
