"""Dashboards, and advice."""

from __future__ import annotations

import builtins
import math
from collections.abc import Mapping, Sequence
from typing import Any

from aliquot.client._http import Namespace, path
from aliquot.client._metrics import Metrics
from aliquot.client._sessions import SessionRef
from aliquot.client._values import Clear, Duration, body, length_of, seconds
from aliquot.model.api import advice
from aliquot.model.api.dashboards import (
    Dashboard,
    DashboardCreate,
    DashboardUpdate,
    DashboardWidget,
    Widget,
)
from aliquot.model.api.monitoring import Chart, ChartRequest
from aliquot.model.api.sessions import Session

Widgets = Sequence[Widget | DashboardWidget | Mapping[str, Any]]


def _as_input(widgets: Widgets | None) -> list[object] | None:
    """Widgets that were read from a dashboard can be given back."""
    if widgets is None:
        return None
    return [each.model_dump() if isinstance(each, DashboardWidget) else each for each in widgets]


class Dashboards(Namespace):
    """A dashboard is named by its name or id. `shared_with` is ORG, ORG/GROUP or `platform`."""

    def list(self) -> builtins.list[Dashboard]:
        return self._http.list(Dashboard, "/dashboards")

    def get(self, dashboard: str) -> Dashboard:
        return self._http.get(Dashboard, self._path(dashboard))

    def create(
        self, name: str, widgets: Widgets = (), *, shared_with: str | None = None
    ) -> Dashboard:
        request = body(
            DashboardCreate, name=name, widgets=_as_input(widgets), shared_with=shared_with
        )
        return self._http.post(Dashboard, "/dashboards", request)

    def update(
        self,
        dashboard: str,
        *,
        name: str | None = None,
        widgets: Widgets | None = None,
        shared_with: str | Clear | None = None,
        version: int | None = None,
    ) -> Dashboard:
        """Given the `version` that was read, it refuses to overwrite a later one."""
        request = body(
            DashboardUpdate,
            name=name,
            widgets=_as_input(widgets),
            shared_with=shared_with,
            version=version,
        )
        return self._http.call("PATCH", Dashboard, self._path(dashboard), request)

    def delete(self, dashboard: str) -> None:
        self._http.send("DELETE", self._path(dashboard))

    def chart(
        self,
        widget: Widget | DashboardWidget,
        *,
        where: Mapping[str, str] | None = None,
        last: Duration | None = None,
    ) -> Chart:
        """What a widget shows. `where` narrows each of its queries."""
        if widget.promql:
            return Metrics(self._http).promql(widget.promql, last=last)
        queries = [{**dict(q), "where": {**q.where, **(where or {})}} for q in widget.queries]
        request = body(ChartRequest, queries=queries, last_seconds=seconds(last))
        return self._http.call("POST", Chart, "/metrics/query", request)

    def _path(self, dashboard: str) -> str:
        if "/" in dashboard:  # which no path can hold
            named = [each for each in self.list() if each.name.casefold() == dashboard.casefold()]
            named = [each for each in named if each.can_edit] or named
            dashboard = named[0].id if len(named) == 1 else dashboard
        return path("dashboards", dashboard)


class Advice(Namespace):
    """Where a smaller preset would have done, going by measured peaks."""

    def list(self) -> builtins.list[advice.Advice]:
        return self._http.list(advice.Advice, "/advice")

    def get(self, session: SessionRef) -> advice.SessionAdvice:
        return self._http.get(advice.SessionAdvice, _advice_path(session))

    def apply(self, session: SessionRef, *, preset: str | None = None) -> Session:
        """Restarts or resumes it at the advised size; with `preset`, only if that is still it."""
        request = body(advice.AdviceChoice, preset=preset)
        return self._http.post(Session, _advice_path(session, "apply"), request)

    def idle_cards(self, *, last: Duration | None = None) -> advice.IdleReport:
        """For admins: by group, what is held but idle, and what the reaper gave back."""
        span = None if last is None else math.ceil(length_of(last))
        return self._http.get(advice.IdleReport, "/idle-cards", {"last_seconds": span})


def _advice_path(session: SessionRef, *rest: str) -> str:
    return path("sessions", session if isinstance(session, str) else session.id, "advice", *rest)
