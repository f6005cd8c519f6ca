"""Alerts, their rules, and silences."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypedDict, Unpack

from aliquot.client._http import Namespace, path
from aliquot.client._values import Duration, body, seconds
from aliquot.model.api.alerts import (
    Alert,
    AlertRule,
    AlertRuleCreate,
    AlertRuleUpdate,
    Silence,
    SilenceCreate,
)
from aliquot.model.errors import InvalidError


class RuleOptions(TypedDict, total=False):
    above: float | None
    below: float | None
    lasting: Duration | None
    """How long the threshold must stay crossed."""
    severity: str | None
    matchers: Mapping[str, str] | None
    group_by: Sequence[str] | None


class Alerts(Namespace):
    def list(self, *, state: str | None = None, limit: int | None = None) -> builtins.list[Alert]:
        """Newest first. By default, those that are `pending` or `firing`."""
        return self._http.list(Alert, "/alerts", {"state": state}, limit)


class AlertRules(Namespace):
    def list(self) -> builtins.list[AlertRule]:
        return self._http.list(AlertRule, "/alert-rules")

    def create(self, name: str, metric: str, **options: Unpack[RuleOptions]) -> AlertRule:
        fields = _fields(options)
        if "threshold" not in fields:
            raise InvalidError("A rule needs a threshold, to be above or below.")
        request = body(AlertRuleCreate, name=name, metric=metric, **fields)
        return self._http.post(AlertRule, "/alert-rules", request)

    def update(
        self, rule: str, *, enabled: bool | None = None, **options: Unpack[RuleOptions]
    ) -> AlertRule:
        request = body(AlertRuleUpdate, enabled=enabled, **_fields(options))
        return self._http.call("PATCH", AlertRule, path("alert-rules", rule), request)

    def delete(self, rule: str) -> None:
        """A ready-made rule goes back to how it came."""
        self._http.send("DELETE", path("alert-rules", rule))


class Silences(Namespace):
    def list(self, *, expired: bool = False) -> builtins.list[Silence]:
        return self._http.list(Silence, "/silences", {"expired": expired})

    def create(
        self,
        matchers: Mapping[str, str],
        duration: Duration,
        *,
        starts_at: datetime | None = None,
        note: str | None = None,
    ) -> Silence:
        request = body(
            SilenceCreate,
            matchers=matchers,
            duration_seconds=seconds(duration),
            starts_at=starts_at and starts_at.astimezone(),
            note=note,
        )
        return self._http.post(Silence, "/silences", request)

    def end(self, silence: str) -> None:
        self._http.send("DELETE", path("silences", silence))


def _fields(options: RuleOptions) -> dict[str, object]:
    fields = {name: value for name, value in options.items() if value is not None}
    if "above" in fields and "below" in fields:
        raise InvalidError("A rule has one threshold: give above or below, not both.")
    for comparison in fields.keys() & {"above", "below"}:
        fields["comparison"], fields["threshold"] = comparison, fields.pop(comparison)
    fields["for_seconds"] = seconds(fields.pop("lasting", None))
    return fields
