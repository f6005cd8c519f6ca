"""Room that an admin books for a group."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from aliquot.model.api.common import Name, Ref, Seconds
from aliquot.model.api.sessions import Resources
from aliquot.model.message import Message
from aliquot.model.recurrence import Day, LocalTime, ZoneName

MAX_SEATS = 100_000


class ReservationCreate(Resources):
    """The size is that of one seat."""

    name: Name
    group: Ref
    seats: Annotated[int, Field(ge=1, le=MAX_SEATS)]
    starts_at: LocalTime
    """By the clocks of `time_zone`."""
    time_zone: ZoneName = "UTC"
    duration_seconds: Seconds
    weekly: bool = False
    last_day: Day | None = None
    """A weekly one begins for the last time on or before this day."""
    cluster: Ref | None = None
    """Needed if there are several."""
    node_pool: Ref | None = None


class Reservation(Message):
    id: str
    name: str
    group: str
    cluster: str
    node_pool: str | None
    seats: int
    seats_held: int | None
    """How many are sure to be free at `starts_at`. Null until the scheduler has looked."""
    preset: str | None
    seat: str
    """Its size, in words."""
    state: str
    """`upcoming`, `open` or `ended`."""
    starts_at: datetime
    """With `ends_at`: the present occurrence, else the next, else the last."""
    ends_at: datetime
    weekly: bool
    last_day: date | None
    time_zone: str
    message: str | None
    """Why it holds fewer seats than it should."""
