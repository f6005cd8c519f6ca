"""The rules in force: the ready-made ones as admins have adjusted them, and admins' own."""

from aliquot.model.api.alerts import MAX_RULES, AlertRule, AlertRuleCreate, AlertRuleUpdate
from aliquot.model.errors import ConflictError, NotFoundError
from aliquot.server.alerts.silences import require_known
from aliquot.server.alerts.tables import RuleRow
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.web.counts import require_fewer
from aliquot.server.web.updates import apply_update

# Name, metric, comparison, threshold, seconds, severity, and the label to group by.
_READY_MADE = (
    ("card-failing", "card_fault", "above", 0, 0, "critical", "cluster"),
    ("card-hot", "card_temperature", "above", 85, 300, "warning", "cluster"),
    ("node-silent", "node_up", "below", 1, 120, "warning", "cluster"),
    ("disk-filling", "node_disk", "above", 90, 60, "critical", "cluster"),
    ("server-disk-filling", "server_disk", "above", 90, 60, "critical", None),
    ("cluster-silent", "cluster_silence", "above", 60, 60, "critical", None),
    ("cluster-strays", "cluster_strays", "above", 0, 60, "warning", None),
    ("queue-long", "queue_wait", "above", 4 * 3600, 0, "warning", None),
    ("storage-pool-full", "storage_pool_full", "above", 90, 0, "critical", None),
    ("storage-pool-booked", "storage_pool_booked", "above", 90, 0, "warning", None),
    ("check-failed", "check_problems", "above", 0, 90, "critical", None),
)

READY_MADE = {
    name: AlertRule(
        id=name,
        name=name,
        metric=metric,
        comparison=comparison,
        threshold=threshold,
        for_seconds=seconds,
        severity=severity,
        matchers={},
        group_by=[label] if label else [],
        enabled=True,
        built_in=True,
    )
    for name, metric, comparison, threshold, seconds, severity, label in _READY_MADE
}


def all_rules(tx: Transaction) -> list[AlertRule]:
    stored = sorted(tx.all(RuleRow), key=lambda row: row.name)
    return list((READY_MADE | {row.name: _view(row) for row in stored}).values())


def find(tx: Transaction, ref: str) -> AlertRule:
    for rule in all_rules(tx):
        if ref.casefold() in (rule.id, rule.name.casefold()):
            return rule
    raise NotFoundError(f"There is no alert rule {ref!r}.")


def create(tx: Transaction, new: AlertRuleCreate, monitor: Monitor) -> AlertRule:
    rules = all_rules(tx)
    if any(rule.name.casefold() == new.name.casefold() for rule in rules):
        raise ConflictError(f"The alert rule {new.name!r} exists already.", "name_taken")
    require_fewer(len(rules), MAX_RULES, "alert rules", "The platform")
    row = tx.add(RuleRow(id=tx.new_id("rul"), enabled=True, **dict(new)))
    _require_sound(row, monitor)
    _record(tx, "alert_rule.create", row, new.model_dump())
    return _view(row)


def update(tx: Transaction, rule: AlertRule, asked: AlertRuleUpdate, monitor: Monitor) -> AlertRule:
    row = tx.find(RuleRow, rule.id) or tx.add(RuleRow(**rule.model_dump(exclude={"built_in"})))
    changes = apply_update(row, asked)
    _require_sound(row, monitor)
    _record(tx, "alert_rule.update", row, changes)
    return _view(row)


def remove(tx: Transaction, rule: AlertRule) -> None:
    if row := tx.find(RuleRow, rule.id):
        tx.delete(row)
        _record(tx, "alert_rule.reset" if rule.built_in else "alert_rule.delete", row, {})


def _require_sound(row: RuleRow, monitor: Monitor) -> None:
    require_known([*row.matchers, *row.group_by], monitor.find(row.metric)[0].labels)


def _record(tx: Transaction, action: str, row: RuleRow, details: dict[str, object]) -> None:
    tx.changed(Kind.ALERT, EVERYONE)
    audit.record(tx, action, row.name, row.id, **details)


def _view(row: RuleRow) -> AlertRule:
    columns = {column.name: getattr(row, column.name) for column in RuleRow.__table__.c}
    return AlertRule(**columns, built_in=row.name in READY_MADE)
