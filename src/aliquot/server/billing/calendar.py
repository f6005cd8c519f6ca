"""UTC days and months, as the times at which they begin."""

from datetime import date, datetime, time

from aliquot.model.clock import DAY, from_datetime, to_datetime


def day_start(at: int) -> int:
    return at - at % DAY


def month_start(at: int) -> int:
    return start_of(date_of(at).replace(day=1))


def date_of(at: int) -> date:
    return to_datetime(at).date()


def start_of(day: date) -> int:
    return from_datetime(datetime.combine(day, time()))


def month_name(at: int) -> str:
    return f"{date_of(at):%Y-%m}"
