"""Dates as spreadsheets write them. Whether `01/02/2027` is in January is for the file to show."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(r"[T ]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([AP]M|Z|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})", re.ASCII)
_DAY_MONTH = re.compile(r"(?P<day>\d\d?)[-. ]+(?P<month>[a-z]{3,9})[-., ]+(?P<year>\d\d|\d{4})")
_MONTH_DAY = re.compile(r"(?P<month>[a-z]{3,9})[-. ]+(?P<day>\d\d?)[-, ]+(?P<year>\d\d|\d{4})")
# A cell that has lost its format shows days since this one.
_SERIAL_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"[3-7]\d{4}", re.ASCII)


class DateError(ValueError):
    """Its text ends a sentence that begins with the value."""


def infer_day_first(cells: Iterable[str]) -> bool | None:
    """None where the file's dates do not show it, or disagree."""
    written = filter(None, (_YEAR_LAST.fullmatch(_TIME.sub("", cell)) for cell in cells))
    shown = {int(it[1]) > 12 for it in written if max(int(it[1]), int(it[3])) > 12}
    return shown.pop() if len(shown) == 1 else None


def parse_day(text: str, day_first: bool | None) -> date:
    text = _TIME.sub("", text).lower()
    if _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(days=int(text))
    year = month = day = 0
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.fullmatch(text):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        if day_first is None and found[2] != "." and day != month and max(day, month) <= 12:
            raise DateError("could have the day or the month first; write it like 2027-01-31")
        if month > 12 or (day <= 12 and day_first is False):
            day, month = month, day
    elif found := _DAY_MONTH.fullmatch(text) or _MONTH_DAY.fullmatch(text):
        named = (n for n, name in enumerate(_MONTHS.split(), 1) if name.startswith(found["month"]))
        year, month, day = int(found["year"]), next(named, 0), int(found["day"])
    try:
        return date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        raise DateError("is not a date; write it like 2027-01-31") from None
