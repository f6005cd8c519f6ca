from typing import Annotated

from fastapi import Query, Request
from pydantic import TypeAdapter, ValidationError

from aliquot.model.api.common import Page
from aliquot.model.api.monitoring import (
    Chart,
    ChartRequest,
    Filter,
    LatestSample,
    LatestSamples,
    MetricInfo,
    Period,
    PromqlRequest,
)
from aliquot.model.clock import from_datetime
from aliquot.model.errors import InvalidError, NotFoundError
from aliquot.model.readings import READINGS_PATH, Readings
from aliquot.server.db.database import Database
from aliquot.server.fleet import clusters
from aliquot.server.monitoring import query
from aliquot.server.monitoring.monitor import monitor_of
from aliquot.server.monitoring.promql import run_promql
from aliquot.server.monitoring.sight import (
    can_see,
    require_labels,
    require_sight,
    sees_all,
    visible_subjects,
)
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("metrics")
sync_router = Router("sync", prefix="")

_Pair = Annotated[str, Query(max_length=350)]


@sync_router.put(READINGS_PATH, None)
def store_readings(database: Database, request: Request, token: str, body: Readings) -> None:
    with database.read() as tx:
        cluster = clusters.operators_cluster(tx, token)
    monitor_of(request).store.receive(cluster.id, body.model_dump_json().encode(), tx.now)


@router.get("/metrics", Permission.VIEW)
def list_metrics(request: Request, caller: Caller) -> Page[MetricInfo]:
    """Those that the caller can query, always on one page."""
    return Page(
        items=[
            MetricInfo(**vars(metric), kind=family.kind, labels=list(family.labels))
            for family, metric in monitor_of(request).metrics.values()
            if can_see(caller, family)
        ]
    )


@router.get("/metrics/latest", Permission.VIEW)
def get_latest_samples(
    database: Database,
    request: Request,
    caller: Caller,
    kind: Annotated[str, Query(max_length=40)] = "session",
    where: Annotated[list[_Pair], Query(max_length=10, description="LABEL=VALUE")] = [],  # noqa: B006
    sort: Annotated[str | None, Query(max_length=60, description="A metric: highest first")] = None,
    limit: Annotated[int, Query(ge=1, le=10_000)] = 100,
) -> LatestSamples:
    """The newest sample of each card, node, session or other subject that the caller may see."""
    monitor = monitor_of(request)
    if (family := monitor.store.families.get(kind)) is None:
        kinds = ", ".join(k for k, f in monitor.store.families.items() if can_see(caller, f))
        raise NotFoundError(f"Nothing is measured of {kind!r}: choose from {kinds}.")
    require_sight(caller, family)
    wanted = _filter(where)
    require_labels(family, wanted)
    among = None if sees_all(caller, family) else visible_subjects(caller, family)
    found = [
        sample
        for sample in monitor.store.newest(kind, database.context.clock(), among)
        if all(v in (sample.labels.get(k), sample.labels.get(f"{k}_id")) for k, v in wanted.items())
    ]
    if sort:
        if monitor.find(sort)[0] is not family:
            raise InvalidError(f"{sort} is not measured of a {kind}.")
        found.sort(key=lambda sample: sample.values.get(sort, -float("inf")), reverse=True)
    items = [LatestSample(labels=dict(s.labels), values=dict(s.values)) for s in found[:limit]]
    return LatestSamples(items=items, total=len(found))


@router.post("/metrics/query", Permission.VIEW, reads_only=True)
def query_metrics(
    database: Database, request: Request, caller: Caller, body: ChartRequest
) -> Chart:
    """The history of metrics, over the subjects that the caller may see."""
    now = database.context.clock()
    return query.chart(monitor_of(request), caller, body.queries, *span(body, now), now)


@router.post("/metrics/promql", Permission.INSPECT_PLATFORM, reads_only=True)
def query_promql(database: Database, body: PromqlRequest) -> Chart:
    """A range query, put to the server's Prometheus or VictoriaMetrics."""
    return run_promql(database.context.settings, body.query, *span(body, database.context.clock()))


def span(period: Period, now: int) -> tuple[int, int]:
    until = from_datetime(period.until) if period.until else now
    since = from_datetime(period.since) if period.since else until - period.last_seconds * 1000
    if since >= until:
        raise InvalidError("The period must begin before it ends.")
    return since, until


def _filter(pairs: list[str]) -> dict[str, str]:
    try:
        split = (pair.partition("=") for pair in pairs)
        return TypeAdapter(Filter).validate_python({name: value for name, _, value in split})
    except ValidationError:
        raise InvalidError("Write each filter as LABEL=VALUE, such as node=gpu-1.") from None
