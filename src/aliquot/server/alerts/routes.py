from fastapi import Request
from sqlalchemy import select

from aliquot.model.api.alerts import (
    Alert,
    AlertRule,
    AlertRuleCreate,
    AlertRuleUpdate,
    AlertState,
    Silence,
    SilenceCreate,
)
from aliquot.model.api.common import Page, Ref
from aliquot.model.clock import to_datetime
from aliquot.server.alerts import rules, silences
from aliquot.server.alerts.tables import FIRING, PENDING, RESOLVED, AlertRow, SilenceRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.monitor import monitor_of
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("alerts")


@router.get("/alerts", Permission.INSPECT_PLATFORM)
def list_alerts(tx: Transaction, paging: Paging, state: AlertState | None = None) -> Page[Alert]:
    """Newest first. By default, those that are pending or firing."""
    query = select(AlertRow).where(AlertRow.state.in_([state] if state else [PENDING, FIRING]))
    rows, cursor = paging.rows(tx, query, AlertRow.since, AlertRow.id, descending=True)
    active = [] if state == RESOLVED else silences.active(tx)
    items = [_view(row, silences.silence_of(row, active)) for row in rows]
    return Page(items=items, next_cursor=cursor)


@router.get("/alert-rules", Permission.INSPECT_PLATFORM)
def list_alert_rules(tx: Transaction) -> Page[AlertRule]:
    """Always on one page."""
    return Page(items=rules.all_rules(tx))


@router.post("/alert-rules", Permission.MANAGE_FLEET, status=201)
def create_alert_rule(tx: Transaction, request: Request, body: AlertRuleCreate) -> AlertRule:
    return rules.create(tx, body, monitor_of(request))


@router.patch("/alert-rules/{rule}", Permission.MANAGE_FLEET)
def update_alert_rule(
    tx: Transaction, request: Request, rule: Ref, body: AlertRuleUpdate
) -> AlertRule:
    return rules.update(tx, rules.find(tx, rule), body, monitor_of(request))


@router.delete("/alert-rules/{rule}", Permission.MANAGE_FLEET)
def delete_alert_rule(tx: Transaction, rule: Ref) -> None:
    """A ready-made rule goes back to how it came."""
    rules.remove(tx, rules.find(tx, rule))


@router.get("/silences", Permission.INSPECT_PLATFORM)
def list_silences(tx: Transaction, paging: Paging, expired: bool = False) -> Page[Silence]:
    """With `expired`, those of the last 30 days too."""
    query = select(SilenceRow).where(SilenceRow.ends_at > (0 if expired else tx.now))
    return paging.page(tx, query, silences.view, SilenceRow.ends_at, SilenceRow.id, descending=True)


@router.post("/silences", Permission.MANAGE_FLEET, status=201)
def create_silence(tx: Transaction, request: Request, body: SilenceCreate) -> Silence:
    families = [family for family, _ in monitor_of(request).metrics.values()]
    labels = sorted({label for family in families for label in family.labels})
    names = [rule.name for rule in rules.all_rules(tx)]
    return silences.view(tx, silences.create(tx, body, labels, names))


@router.delete("/silences/{silence}", Permission.MANAGE_FLEET)
def end_silence(tx: Transaction, silence: Ref) -> None:
    """What still fires, and has not been told of, is then."""
    silences.end(tx, silence)


def _view(row: AlertRow, silenced_by: str | None) -> Alert:
    return Alert(
        id=row.id,
        rule=row.rule,
        severity=row.severity,
        state=row.state,
        summary=row.summary,
        labels=row.labels,
        value=row.value,
        silenced_by=silenced_by,
        since=to_datetime(row.since),
        fired_at=to_datetime(row.fired_at),
        resolved_at=to_datetime(row.resolved_at),
    )
