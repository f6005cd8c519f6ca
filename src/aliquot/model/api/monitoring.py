"""Metrics, and their history."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Ref
from aliquot.model.message import Input, Message

Unit = Literal[
    "percent",
    "mib",
    "bytes",
    "celsius",
    "watts",
    "count",
    "cards",
    "cpus",
    "seconds",
    "per_second",
    "credits_per_hour",
]
Combine = Literal["sum", "mean", "max", "min"]

MAX_LINES = 50

Promql = Annotated[str, Field(min_length=1, max_length=4000, pattern=r"^[^\x00]*$")]
LabelName = Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]
Filter = Annotated[dict[LabelName, Ref], Field(max_length=10)]
"""By label: the name or id that a subject must have."""


class MetricInfo(Message):
    name: str
    title: str
    description: str
    kind: str
    """What it is measured of, such as `card` or `session`."""
    unit: str
    """Such as `percent`, `mib` or `seconds`."""
    combine: str
    labels: list[str]


class MetricQuery(Input):
    metric: Annotated[str, Field(pattern=r"^[a-z_]{1,60}$")]
    where: Filter = {}
    by: Annotated[list[LabelName], Field(max_length=5)] = []
    """One line for each value of these labels. With none, a single line."""
    combine: Combine | None = None
    """How subjects make one line. By default, as suits the metric."""
    peak: bool = False
    """Each subject's highest sample in a step, rather than its mean."""
    limit: Annotated[int, Field(ge=1, le=MAX_LINES)] = 10
    """Only this many lines, the highest first."""


class Period(Input):
    since: datetime | None = None
    """By default, `last_seconds` before `until`."""
    until: datetime | None = None
    """By default, now."""
    last_seconds: Annotated[int, Field(ge=10, le=400 * 86_400)] = 3600


class ChartRequest(Period):
    queries: Annotated[list[MetricQuery], Field(min_length=1, max_length=8)]


class PromqlRequest(Period):
    query: Promql


class ChartLine(Message):
    name: str
    metric: str
    labels: dict[str, str]
    unit: str | None
    values: list[float | None]
    """One for each of the chart's `times`. Null is a gap."""


class Chart(Message):
    times: list[int]
    """When each step begins, in seconds since 1970."""
    step_seconds: int
    lines: list[ChartLine]
    omitted: int
    """Lines past the limit."""


class LatestSample(Message):
    labels: dict[str, str]
    values: dict[str, float]
    """By metric. What was not measured is absent."""


class LatestSamples(Message):
    items: list[LatestSample]
    total: int
