"""Alert rules, what they find, and silences."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Name, Ref, Seconds, Text
from aliquot.model.message import Input, Message

MAX_RULES = 200
MAX_SILENCES = 500

Severity = Literal["info", "warning", "critical"]
Comparison = Literal["above", "below"]
AlertState = Literal["pending", "firing", "resolved"]
Label = Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]
Labels = Annotated[list[Label], Field(max_length=10)]
Matchers = Annotated[dict[Label, Ref], Field(max_length=10)]
"""All must match. `*` in a value stands for any text."""
Threshold = Annotated[float, Field(ge=-1e15, le=1e15)]
Lasting = Annotated[int, Field(ge=0, le=30 * 86_400)]


class AlertRule(Message):
    id: str
    name: str
    metric: str
    """One of `GET /metrics`. Each of its subjects, such as a card, has its own alert."""
    comparison: str
    threshold: float
    for_seconds: int
    """How long the threshold must stay crossed before an alert fires."""
    severity: str
    matchers: dict[str, str]
    group_by: list[str]
    """Alerts that agree in these labels are told of together. With none, all of the rule's are."""
    enabled: bool
    built_in: bool


class AlertRuleCreate(Input):
    name: Name
    metric: Ref
    comparison: Comparison = "above"
    threshold: Threshold
    for_seconds: Lasting = 0
    severity: Severity = "warning"
    matchers: Matchers = {}
    group_by: Labels = []


class AlertRuleUpdate(Input):
    comparison: Comparison | None = None
    threshold: Threshold | None = None
    for_seconds: Lasting | None = None
    severity: Severity | None = None
    matchers: Matchers | None = None
    group_by: Labels | None = None
    enabled: bool | None = None


class Alert(Message):
    id: str
    rule: str
    severity: str
    state: str
    """`pending` until its rule's duration has passed, then `firing`, then `resolved`."""
    summary: str
    labels: dict[str, str]
    """A silence can also match `rule` and `severity`."""
    value: float
    """The last that crossed the threshold."""
    silenced_by: str | None
    since: datetime
    fired_at: datetime | None
    resolved_at: datetime | None


class Silence(Message):
    id: str
    matchers: dict[str, str]
    state: str
    """`pending`, `active` or `expired`."""
    starts_at: datetime
    ends_at: datetime
    note: str
    created_by: str


class SilenceCreate(Input):
    matchers: Matchers
    starts_at: datetime | None = None
    """By default, now."""
    duration_seconds: Seconds
    note: Text = ""
