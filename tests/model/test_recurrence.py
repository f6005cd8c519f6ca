from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aliquot.model.clock import DAY, HOUR
from aliquot.model.errors import InvalidError
from aliquot.model.recurrence import Recurrence, from_local, local_time, zone_name


def shown(recurrence, numbers):
    return [f"{local_time(recurrence.at(n), recurrence.zone):%m-%d %H:%M}" for n in numbers]


def test_the_31st_returns_after_a_short_month():
    monthly = Recurrence(every="month", first="2027-01-31T00:30", zone="Asia/Seoul")
    days = ["01-31", "02-28", "03-31", "04-30", "05-31", "06-30", "07-31"]
    days += ["08-31", "09-30", "10-31", "11-30", "12-31", "01-31", "02-29"]
    assert shown(monthly, range(14)) == [f"{day} 00:30" for day in days]


def test_a_skipped_or_repeated_time_comes_once():
    spring = Recurrence(every="day", first="2027-03-27T02:30", zone="Europe/Berlin")
    assert shown(spring, range(3)) == ["03-27 02:30", "03-28 03:30", "03-29 02:30"]
    autumn = Recurrence(every="day", first="2027-10-30T02:30", zone="Europe/Berlin")
    assert [autumn.at(n + 1) - autumn.at(n) for n in (0, 1)] == [DAY, DAY + HOUR]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["day", "week", "month"]),
    st.datetimes(datetime.fromisoformat("2026-01-01"), datetime.fromisoformat("2029-01-01")),
    st.sampled_from(["UTC", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]),
    st.integers(-400 * DAY, 4000 * DAY),
)
def test_every_moment_lies_in_its_period(every, first, zone, offset):
    recurrence = Recurrence(every=every, first=first, zone=zone)
    moment = from_local(first, zone) + offset
    number = recurrence.number_at(moment)
    start, end = recurrence.at(number), recurrence.at(number + 1)
    assert start <= moment < end
    assert recurrence.next_after(moment) == (end if offset >= 0 else recurrence.at(0))


def test_zones_are_named_in_any_case():
    assert zone_name("america/new york") == "America/New_York"
    with pytest.raises(InvalidError, match="not a time zone"):
        zone_name("../etc/passwd")
