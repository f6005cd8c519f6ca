"""What cards, nodes, sessions and tenants use, now and over time."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from datetime import datetime

from aliquot.client._http import Namespace, Query
from aliquot.client._values import Duration, body, seconds
from aliquot.model.api.monitoring import (
    Chart,
    ChartRequest,
    LatestSamples,
    MetricInfo,
    MetricQuery,
    PromqlRequest,
)


class Metrics(Namespace):
    """A period is the `last` so long before `until` (by default now), unless `since` is given."""

    def list(self) -> builtins.list[MetricInfo]:
        return self._http.list(MetricInfo, "/metrics")

    def latest(
        self,
        kind: str = "session",
        *,
        where: Mapping[str, str] | None = None,
        sort: str | None = None,
        limit: int | None = None,
    ) -> LatestSamples:
        """The newest sample of each subject of a kind, highest in the metric `sort` first."""
        pairs = [f"{label}={value}" for label, value in (where or {}).items()]
        query: Query = {"kind": kind, "where": pairs, "sort": sort, "limit": limit}
        return self._http.get(LatestSamples, "/metrics/latest", query)

    def query(
        self,
        metric: str,
        *more: str,
        where: Mapping[str, str] | None = None,
        by: Sequence[str] = (),
        combine: str | None = None,
        peak: bool = False,
        limit: int | None = None,
        last: Duration | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> Chart:
        """For each metric, one line for each value of the labels `by`. A gap is None."""
        by = [by] if isinstance(by, str) else by
        options = {"where": where, "by": by, "combine": combine, "peak": peak, "limit": limit}
        queries = [body(MetricQuery, metric=name, **options) for name in (metric, *more)]
        request = body(
            ChartRequest, queries=queries, last_seconds=seconds(last), since=since, until=until
        )
        return self._http.call("POST", Chart, "/metrics/query", request)

    def promql(
        self,
        query: str,
        *,
        last: Duration | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> Chart:
        """For platform admins, where the server has been given a Prometheus."""
        request = body(
            PromqlRequest, query=query, last_seconds=seconds(last), since=since, until=until
        )
        return self._http.call("POST", Chart, "/metrics/promql", request)
