"""An endpoint's plots."""

from collections import Counter
from collections.abc import Iterator

from aliquot.model.clock import SECOND
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.series import (
    Family,
    Metric,
    Rate,
    Ratio,
    Reading,
    Source,
    tenant_labels,
)
from aliquot.server.serving.replicas import replicas_of
from aliquot.server.serving.sightings import sightings_in
from aliquot.server.serving.tables import DECODE, EndpointRow

_FAMILY = Family(
    "endpoint",
    ("endpoint", "group", "organization"),
    (
        Metric(
            "endpoint_first_token",
            "Time to first token",
            "seconds",
            "mean",
            "The mean over streamed requests, with any wait for a replica.",
        ),
        Metric("endpoint_tokens", "Tokens a second", "per_second", "sum", "Those generated."),
        Metric(
            "endpoint_cache_hits",
            "Cache hits",
            "percent",
            "mean",
            "The share of prompt tokens that the engine says it had cached.",
        ),
        Metric("endpoint_requests", "Requests a second", "per_second", "sum", "As they end."),
        Metric("endpoint_failures", "Failures a second", "per_second", "sum", "With no answer."),
        Metric("endpoint_in_flight", "Requests in flight", "count", "sum", "Those that wait too."),
        Metric("endpoint_replicas", "Ready replicas", "count", "sum", "Without prefill ones."),
    ),
    for_tenants=True,
)


def _collect(tx: Transaction) -> Iterator[Reading]:
    endpoints = tx.all(EndpointRow, EndpointRow.live.is_(True))
    found = replicas_of(tx, endpoints) if endpoints else {}
    for endpoint in endpoints:
        if (demand := sightings_in(tx, endpoint.cluster_id).demand(endpoint.id)) is None:
            continue
        total, replicas = Counter(endpoint.totals), found[endpoint.id]
        labels = {"endpoint": endpoint.name, "endpoint_id": endpoint.id}
        yield Reading(
            "endpoint",
            labels | tenant_labels(tx, endpoint.group_id),
            {
                "endpoint_first_token": Ratio(
                    total["first_token_ms"] / SECOND, total["first_tokens"]
                ),
                "endpoint_tokens": Rate(total["completion_tokens"]),
                "endpoint_cache_hits": Ratio(100 * total["cached_tokens"], total["prompt_tokens"]),
                "endpoint_requests": Rate(total["requests"]),
                "endpoint_failures": Rate(total["failures"]),
                "endpoint_in_flight": demand,
                "endpoint_replicas": sum(it.is_ready and it.row.role == DECODE for it in replicas),
            },
        )


SOURCE = Source([_FAMILY], _collect)
