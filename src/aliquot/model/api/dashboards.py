"""Dashboards. Each viewer's widgets show only what that viewer may see."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from aliquot.model.api.common import Ref, Text
from aliquot.model.api.monitoring import MetricQuery, Promql, Unit
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

MAX_DASHBOARDS = 100
MAX_WIDGETS = 40

EVERYONE = "platform"


def _not_blank(text: str) -> str:
    if not text:
        raise InvalidError("A dashboard and each of its widgets need a name.")
    return text


Title = Annotated[Text, Field(max_length=100), AfterValidator(_not_blank)]


class Widget(Input):
    title: Title
    kind: Literal["lines", "number", "ranking"] = "lines"
    """A plot, the newest value, or bars for the mean of each line."""
    queries: Annotated[list[MetricQuery], Field(max_length=8)] = []
    """All in one unit."""
    promql: Promql | None = None
    """Instead of `queries`. Only platform admins can write it, or see its answer."""
    unit: Unit | None = None
    """Of the answer to `promql`."""
    wide: bool = False

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.queries) == bool(self.promql):
            raise InvalidError(f"The widget {self.title!r} needs either queries or PromQL.")
        return self


Widgets = Annotated[list[Widget], Field(max_length=MAX_WIDGETS)]


class WidgetQuery(Message):
    """A `MetricQuery`, as it is read back."""

    metric: str
    where: dict[str, str]
    by: list[str]
    combine: str | None
    peak: bool
    limit: int


class DashboardWidget(Message):
    """A `Widget`, as it is read back."""

    title: str
    kind: str
    queries: list[WidgetQuery]
    promql: str | None
    unit: str | None
    wide: bool


class Dashboard(Message):
    id: str
    """For a ready one, `fleet`, `node`, `tenant` or `session`."""
    name: str
    owner: str | None
    """Null for a ready one."""
    shared_with: str | None
    """An organization, a group, or `platform` for everyone."""
    scope: list[str]
    """The labels by which a viewer narrows all of a ready dashboard's queries."""
    widgets: list[DashboardWidget]
    can_edit: bool
    version: int
    updated_at: datetime | None


class DashboardCreate(Input):
    name: Title
    widgets: Widgets = []
    shared_with: Ref | None = None


class DashboardUpdate(Input):
    name: Title | None = None
    widgets: Widgets | None = None
    shared_with: Ref | None = None
    """Null stops sharing it."""
    version: Annotated[int, Field(ge=1, le=2**40)] | None = None
    """If given, the change is refused unless the dashboard is still at this version."""
