"""A group's containers for sessions, volumes and their costs."""

from datetime import datetime
from typing import Literal

from aliquot.model.api.common import Credits, Name, Ref, Text
from aliquot.model.message import Input, Message
from aliquot.model.recurrence import ZoneName

BudgetPeriod = Literal["day", "week", "month", "total"]
"""Days begin at midnight, weeks on Monday and months on the 1st. `total` never starts anew."""
AtBudget = Literal["warn", "stop"]


class Workspace(Message):
    id: str
    name: str
    group: str
    path: str
    """`ORG/GROUP/NAME`."""
    description: str
    state: str
    """`open`, `near_budget`, `over_budget`, `stopped` by its budget, or `archived`."""
    budget: str | None
    period: str
    time_zone: str
    at_budget: str
    spent: str
    """In this period, running sessions included."""
    spent_in_all: str
    period_ends_at: datetime | None
    price_per_hour: str
    """Of what runs in it now."""
    sessions: int
    """Those that have not terminated."""
    volumes: int
    volume_mib: int
    can_manage: bool
    """Whether the caller can."""
    created_at: datetime


class WorkspaceCreate(Input):
    name: Name
    group: Ref | None = None
    """By default, the caller's first."""
    description: Text = ""
    budget: Credits | None = None
    period: BudgetPeriod = "month"
    time_zone: ZoneName = "UTC"
    at_budget: AtBudget = "warn"
    """`stop` pauses the sessions that cost credits, and lets none start."""


class WorkspaceUpdate(Input):
    name: Name | None = None
    description: Text | None = None
    budget: Credits | None = None
    """Null removes it."""
    period: BudgetPeriod | None = None
    """Another period or time zone counts from now; `total`, from the workspace's beginning."""
    time_zone: ZoneName | None = None
    at_budget: AtBudget | None = None
    archived: bool | None = None
    """An archived workspace takes no new sessions or volumes, and stays in reports."""
