"""Credits that come by themselves, that are asked for, and that expire."""

from datetime import date, datetime
from typing import Literal

from aliquot.model.api.common import Credits, Ref, Text
from aliquot.model.message import Input, Message
from aliquot.model.recurrence import Day, Every, LocalTime, ZoneName

AllowanceMode = Literal["top_up", "add"]
"""`top_up` brings a wallet up to the amount; `add` gives all of it."""


class Renewal(Message):
    number: int
    """The allowance's periods are counted from 0."""
    due_at: datetime
    state: str
    """`paid`; `short` while the pool cannot cover it; `missed` if it never could."""
    paid_at: datetime | None
    amount: str
    """What it gave, or would have, in all."""
    receivers: int
    shortfall: str


class Allowance(Message):
    id: str
    target: str
    each: bool
    source: str
    """The pool that pays, or `platform`."""
    amount: str
    mode: str
    every: str
    time_zone: str
    last_day: date | None
    note: str
    state: str
    """`active`, `short` or `ended`."""
    message: str | None
    """Why it is short."""
    next_at: datetime | None
    latest: Renewal | None
    created_at: datetime


class AllowanceCreate(Input):
    target: Ref
    """`ORG`, `ORG/GROUP` or an e-mail address."""
    each: bool = False
    """It goes to each member of the group, or each group of the organization."""
    amount: Credits
    mode: AllowanceMode = "top_up"
    every: Every = "month"
    starts_at: LocalTime | None = None
    """The first renewal, by the clocks of `time_zone`. By default the midnight that began today."""
    last_day: Day | None = None
    time_zone: ZoneName = "UTC"
    group: Ref | None = None
    """For a user in several groups: the one that gives."""
    through: bool = False
    """It comes from the highest level that the caller administers, not from the one just above."""
    note: Text = ""


class AllowanceUpdate(Input):
    """It counts from the next renewal, and for one that is short."""

    amount: Credits | None = None
    mode: AllowanceMode | None = None
    last_day: Day | None = None
    """Null lets it go on for good."""
    note: Text | None = None


class CreditRequest(Message):
    id: str
    requester: str
    target: str
    """The wallet that it is for."""
    source: str
    """The level whose admins decide."""
    amount: str
    reason: str
    state: str
    """`pending`, `approved`, `declined` or `withdrawn`."""
    granted: str | None
    answer: str
    decided_by: str | None
    can_decide: bool
    """Whether the caller can."""
    created_at: datetime
    decided_at: datetime | None


class CreditRequestCreate(Input):
    amount: Credits
    reason: Text = ""
    target: Ref | None = None
    """A group or organization that the caller administers. By default, their own wallet."""
    group: Ref | None = None
    """For a user in several groups: the one to ask."""


class Approval(Input):
    amount: Credits | None = None
    """By default, what was asked for."""
    through: bool = False
    answer: Text = ""


class Decline(Input):
    answer: Text = ""


class Expiry(Message):
    id: str
    pool: str
    """What this organization or group has passed down returns to it."""
    last_day: date
    time_zone: str
    at: datetime
    note: str
    returned: str | None
    """Null until it has happened. What running sessions held then follows later."""


class ExpiryCreate(Input):
    pool: Ref
    """`ORG` or `ORG/GROUP`."""
    last_day: Day
    """The last on which the credits can be used."""
    time_zone: ZoneName = "UTC"
    note: Text = ""
