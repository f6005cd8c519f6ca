"""Use and cost over a period."""

from datetime import date
from typing import Literal

from aliquot.model.message import Message

Dimension = Literal["organization", "group", "user", "workspace", "offering", "region"]
Step = Literal["day", "week", "month", "year"]


class UsageSums(Message):
    credits: str
    """Charged, less corrections and refunds."""
    refunded: str
    written_off: str
    """Used, but never paid for."""
    hours: str
    """That sessions ran, with or without a card."""
    card_hours: str
    """A quarter card for an hour is 0.25."""


class ReportRow(UsageSums):
    id: str
    """With `name`, empty for use that had no workspace, or no card."""
    name: str


class ReportCurve(Message):
    id: str | None
    """Null stands for all the rows that have no curve of their own."""
    name: str
    credits: list[str]
    """One for each of the report's `starts`, as in `card_hours`."""
    card_hours: list[str]


class UsageReport(Message):
    by: str
    since: date
    until: date
    """The first UTC day that it leaves out."""
    total: UsageSums
    rows: list[ReportRow]
    """Dearest first."""
    step: str
    """`day`, `week`, `month` or `year`."""
    starts: list[date]
    curves: list[ReportCurve]
