"""The platform as Prometheus scrapes it. Labels name clusters and offerings, never people or cards.

Every replica gives the same figures for the platform, so queries take their `max`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from prometheus_client import Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from aliquot.model.clock import SECOND
from aliquot.model.quantities import MIB
from aliquot.model.telemetry import CONTENT_TYPE, REGISTRY, introduce
from aliquot.server.alerts.rules import all_rules
from aliquot.server.alerts.tables import FIRING, AlertRow
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.monitor import Monitor, monitor_of
from aliquot.server.notices.tables import FAILED, WAITING, OutboxRow
from aliquot.server.sessions.tables import UNFINISHED, SessionRow
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import authorise, in_turn

router = APIRouter(include_in_schema=False)


class _Summary(NamedTuple):
    """One of the recorded metrics, over all subjects that agree in `labels`."""

    name: str
    about: str
    metric: str
    labels: Sequence[str] = ()
    combine: Callable[[Iterable[float]], float] = sum
    scale: float = 1


_CLUSTER, _OFFERING, _POOL = ("cluster",), ("cluster", "offering"), ("storage_pool",)

_SUMMARIES = (
    _Summary("cards_healthy", "Cards that can take work.", "fleet_cards", _OFFERING),
    _Summary("cards_booked", "The shares that sessions hold.", "fleet_cards_booked", _OFFERING),
    _Summary("cards_used", "The utilisation of cards, added up.", "fleet_cards_used", _OFFERING),
    _Summary("cards_failing", "Cards that report a fault.", "card_fault", _OFFERING),
    _Summary("cards_idle", "Held by sessions with no recent card work.", "group_cards_idle"),
    _Summary("card_power_watts", "What the cards draw.", "fleet_power", _OFFERING),
    _Summary("card_temperature_celsius", "Of the hottest.", "card_temperature", _OFFERING, max),
    _Summary("vram_booked_bytes", "What sessions hold.", "card_vram_booked", _OFFERING, sum, MIB),
    _Summary("vram_used_bytes", "In use on the cards.", "card_vram_used", _OFFERING, sum, MIB),
    _Summary("nodes_up", "Healthy nodes in touch.", "node_up", _CLUSTER),
    _Summary("nodes_down", "The others.", "node_up", _CLUSTER, lambda up: sum(1 - n for n in up)),
    _Summary("cluster_silence_seconds", "Since its last report.", "cluster_silence", _CLUSTER),
    _Summary("queue_wait_seconds", "The longest of those still queued.", "queue_wait", (), max),
    _Summary("spend_credits_per_hour", "The prices of all that runs.", "group_spend"),
    _Summary("storage_pool_used_ratio", "Of its capacity.", "storage_pool_full", _POOL, max, 0.01),
    _Summary(
        "storage_pool_booked_ratio", "Of its capacity.", "storage_pool_booked", _POOL, max, 0.01
    ),
    _Summary("check_problems", "What the last check found.", "check_problems", ("check",)),
)


@router.get("/metrics")
async def expose_metrics(request: Request) -> Response:
    page = await in_turn(request.app.state.database, lambda: _scrape(request))
    return Response(page, media_type=CONTENT_TYPE)


def _scrape(request: Request) -> bytes:
    database: Database = request.app.state.database
    with database.read() as tx:
        authorise(tx, request, Permission.INSPECT_PLATFORM)
        families = list(_stored(tx))
    is_leader = database.leadership.is_presumed
    families.append(_gauge("server_leader", "1 on the replica that leads.", (), [(is_leader,)]))
    families += [_summarised(monitor_of(request), summary) for summary in _SUMMARIES]
    introduce("server")
    return generate_latest(REGISTRY) + generate_latest(_Collected(families))


def _stored(tx: Transaction) -> Iterator[Metric]:
    unfinished = select(SessionRow.state, func.count()).where(SessionRow.state.in_(UNFINISHED))
    counts = dict(tx.db.execute(unfinished.group_by(SessionRow.state)).all())
    sessions = [(state, counts.get(state, 0)) for state in UNFINISHED]
    yield _gauge("sessions", "Sessions that have not ended.", ["state"], sessions)

    firing = select(AlertRow.rule, func.count()).where(AlertRow.state == FIRING)
    counts = dict(tx.db.execute(firing.group_by(AlertRow.rule)).all())
    alerts = [(rule.name, rule.severity, counts.get(rule.name, 0)) for rule in all_rules(tx)]
    yield _gauge("alerts_firing", "The silenced too.", ["rule", "severity"], alerts)

    unsent = select(OutboxRow.state, func.count()).where(OutboxRow.state.in_((WAITING, FAILED)))
    counts = dict(tx.db.execute(unsent.group_by(OutboxRow.state)).all())
    messages = [(state, counts.get(state, 0)) for state in (WAITING, FAILED)]
    yield _gauge("outbox_messages", "Mails and webhook calls not sent.", ["state"], messages)
    oldest = select(func.min(OutboxRow.created_at)).where(OutboxRow.state == WAITING)
    waited_ms = tx.now - (tx.db.scalar(oldest.where(OutboxRow.channel == "mail")) or tx.now)
    yield _gauge("mail_wait_seconds", "Of the oldest that waits.", (), [(waited_ms / SECOND,)])


def _summarised(monitor: Monitor, summary: _Summary) -> Metric:
    """What is not measured is left out."""
    values: dict[tuple[str, ...], list[float]] = defaultdict(list)
    for labels, value in monitor.latest(summary.metric):
        values[tuple(labels.get(name, "") for name in summary.labels)].append(value)
    rows: list[Sequence[str | float]] = [
        [*key, summary.combine(group) * summary.scale] for key, group in values.items()
    ]
    return _gauge(summary.name, summary.about, summary.labels, rows)


def _gauge(
    name: str, about: str, labels: Sequence[str], rows: Iterable[Sequence[str | float]]
) -> Metric:
    family = GaugeMetricFamily(f"aliquot_{name}", about, labels=labels)
    for *key, value in rows:
        family.add_metric([str(part) for part in key], float(value))
    return family


class _Collected(Collector):
    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> list[Metric]:
        return self._families
