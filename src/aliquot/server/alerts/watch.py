"""The loop that evaluates the rules, on the leader."""

from aliquot.model.clock import SECOND
from aliquot.server.alerts import evaluation, rules
from aliquot.server.alerts.faults import Faults
from aliquot.server.alerts.findings import Inspector
from aliquot.server.alerts.self_check import SelfCheck
from aliquot.server.alerts.tables import FIRING, PENDING, AlertRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.leadership import LEADER_CHANGED
from aliquot.server.monitoring.monitor import Monitor

EVERY_MS = 10 * SECOND
WAKES_ON = (Kind.NODE, Kind.ALERT, LEADER_CHANGED)

# Faults that come in one burst are then told of together.
_BETWEEN_STEPS_MS = SECOND


class Watch:
    def __init__(self, database: Database, monitor: Monitor, self_check: SelfCheck) -> None:
        self._database = database
        self._faults = Faults()
        self._inspector = Inspector(monitor, self._faults, self_check)
        self._rests_until = 0

    def step(self, now: int) -> int:
        if not self._database.leadership.is_presumed:
            return now + EVERY_MS
        if 0 < self._rests_until - now <= _BETWEEN_STEPS_MS:
            return self._rests_until
        self._rests_until = now + _BETWEEN_STEPS_MS
        with self._database.read() as tx:
            self._faults.catch_up(tx)
            in_force = [rule for rule in rules.all_rules(tx) if rule.enabled]
            findings = [self._inspector.finding(tx, rule) for rule in in_force]
            has_work = (
                any(finding.breaches for finding in findings)
                or tx.first(AlertRow, AlertRow.state.in_((PENDING, FIRING)))
                or self._faults.has_news(tx)
            )
        if has_work:
            with self._database.write() as tx:
                if self._database.leadership.is_confirmed(tx):
                    self._faults.tell_users(tx)
                    evaluation.apply(tx, findings)
        return now + EVERY_MS
