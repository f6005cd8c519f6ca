"""From readings to alerts, and from alerts to notices."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import select

from aliquot.model.api.alerts import AlertRule
from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND
from aliquot.server.alerts import silences
from aliquot.server.alerts.tables import FIRING, PENDING, RESOLVED, AlertRow, SilenceRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.rights import permissions_of
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices.outbox import PLATFORM, notify
from aliquot.server.web.permissions import Permission

MAX_BREACHES = 1000
GROUP_INTERVAL_MS = MINUTE
REMINDER_MS = 12 * HOUR

_KEPT_MS = 30 * DAY
_KEPT_RESOLVED = 10_000
_LINES_TOLD = 20


class Breach(NamedTuple):
    labels: Mapping[str, str]
    value: float
    summary: str


class Finding(NamedTuple):
    """What a rule sees now."""

    rule: AlertRule
    breaches: list[Breach]
    """The worst first."""
    is_unknown: Callable[[Mapping[str, str]], bool]
    """Given labels. What cannot be measured just now has not thereby recovered."""


def apply(tx: Transaction, findings: Sequence[Finding]) -> None:
    live: dict[str, list[AlertRow]] = defaultdict(list)
    for row in tx.all(AlertRow, AlertRow.state.in_((PENDING, FIRING))):
        live[row.rule].append(row)
    muting = silences.active(tx)
    for finding in findings:
        rows = _advance(tx, finding, live.pop(finding.rule.name, []))
        heard = [row for row in rows if not silences.silence_of(row, muting)]
        _announce(tx, finding.rule, heard)
    for rows in live.values():  # their rule is gone or off, which says nothing of the trouble
        for row in rows:
            _end(tx, row)


def forget_old_alerts(batch: Batch) -> None:
    tx = batch.tx
    ends = select(AlertRow.resolved_at).where(AlertRow.state == RESOLVED)
    surplus = tx.db.scalar(
        ends.order_by(AlertRow.resolved_at.desc()).offset(_KEPT_RESOLVED).limit(1)
    )
    cutoff = tx.now - _KEPT_MS
    batch.delete(AlertRow, AlertRow.resolved_at <= max(cutoff, surplus or 0))
    batch.delete(SilenceRow, SilenceRow.ends_at <= cutoff)


def identity(labels: Mapping[str, str]) -> frozenset[tuple[str, str]]:
    return frozenset(labels.items())


def _advance(tx: Transaction, finding: Finding, live: list[AlertRow]) -> list[AlertRow]:
    rule, unseen = finding.rule, {identity(row.labels): row for row in live}
    rows = list(live)
    for key, breach in {identity(one.labels): one for one in finding.breaches}.items():
        row = unseen.pop(key, None)
        if row is None:
            if len(rows) >= MAX_BREACHES:
                continue
            row = AlertRow(id=tx.new_id("alr"), rule=rule.name, labels=dict(breach.labels))
            row.since = tx.now
            _enter(tx, row, PENDING)
            rows.append(tx.add(row))
        row.severity, row.value = rule.severity, breach.value
        row.summary = breach.summary
        if row.state == PENDING and tx.now - row.since >= rule.for_seconds * SECOND:
            row.fired_at = tx.now
            _enter(tx, row, FIRING)
    for row in unseen.values():
        if row.state == PENDING or not finding.is_unknown(row.labels):
            _end(tx, row)
    return rows


def _end(tx: Transaction, row: AlertRow) -> None:
    if row.state == PENDING:
        tx.delete(row)
    row.resolved_at = tx.now
    _enter(tx, row, RESOLVED)


def _enter(tx: Transaction, row: AlertRow, state: str) -> None:
    row.state = state
    tx.changed(Kind.ALERT, EVERYONE)


def _announce(tx: Transaction, rule: AlertRule, rows: list[AlertRow]) -> None:
    groups: dict[tuple[str, ...], list[AlertRow]] = defaultdict(list)
    for row in rows:
        groups[tuple(row.labels.get(name, "") for name in rule.group_by)].append(row)
    for members in groups.values():
        if over := [row for row in members if row.state == RESOLVED and row.told_at]:
            _tell(tx, rule, RESOLVED, over)
        firing = [row for row in members if row.state == FIRING]
        quiet_ms = tx.now - max((row.told_at or 0 for row in firing), default=0)
        due = [row for row in firing if not row.told_at or quiet_ms >= REMINDER_MS]
        if due and quiet_ms >= GROUP_INTERVAL_MS:
            _tell(tx, rule, FIRING, due)
            for row in due:
                row.told_at = tx.now


def _watchers(tx: Transaction) -> list[str]:
    """The platform's admins, but for those whose custom role hides its alerts."""
    admins = tx.all(UserRow, UserRow.role == "platform_admin", ~UserRow.disabled)
    return [a.id for a in admins if Permission.INSPECT_PLATFORM in permissions_of(tx, a, a.role)]


def _tell(tx: Transaction, rule: AlertRule, state: str, rows: list[AlertRow]) -> None:
    shared = dict(frozenset.intersection(*(identity(row.labels) for row in rows)))
    place = shared.get("node") or shared.get("cluster")
    title = (
        f"{'Resolved' if state == RESOLVED else rule.severity.capitalize()}: {rule.name}"
        f"{f' on {place}' if place else ''}{f' ({len(rows)} alerts)' if len(rows) > 1 else ''}"
    )
    lines = ["This is over:"] if state == RESOLVED else []
    lines += [row.summary for row in rows[:_LINES_TOLD]]
    if len(rows) > _LINES_TOLD:
        lines.append(f"And {len(rows) - _LINES_TOLD} more.")
    facts: dict[str, str | int] = {"rule": rule.name, "severity": rule.severity, "count": len(rows)}
    notify(
        tx,
        _watchers(tx),
        "alert.resolved" if state == RESOLVED else "alert.firing",
        title,
        "\n".join(lines),
        link="/cluster/alerts",
        link_label="Show the alerts",
        tenant_id=PLATFORM,
        data=shared | facts,
    )
