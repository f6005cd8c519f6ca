"""Runs `aliquot check` now and then, and offers its result as a metric."""

from aliquot.model.api.fleet import CheckResult
from aliquot.model.clock import MINUTE
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.dispatch.routes import run_check
from aliquot.server.monitoring.series import Family, Metric, Reading, Source

EVERY_MS = 5 * MINUTE

# It reads the whole ledger, so on a large one it rests this many times as long as it took.
_REST = 100
_PROBLEMS = Metric("check_problems", "Check problems", "count", "sum", "What `check` last found.")


class SelfCheck:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._due_at = database.opened_at + EVERY_MS
        self.results: list[CheckResult] = []
        self.source = Source([Family("check", ("check",), (_PROBLEMS,))], self._readings)

    def step(self, now: int) -> int:
        if not self._database.leadership.is_presumed:
            self.results = []
            return now + MINUTE
        if now >= self._due_at:
            with self._database.read() as tx:
                checks = run_check(tx).checks
            for check in checks:  # a silent cluster has a rule of its own
                check.problems = [one for one in check.problems if " is silent, " not in one]
            self.results = checks
            usual_ms = MINUTE if any(check.problems for check in checks) else EVERY_MS
            self._due_at = now + max(usual_ms, _REST * (self._database.context.clock() - now))
        return self._due_at

    def _readings(self, _tx: Transaction) -> list[Reading]:
        return [
            Reading("check", {"check": result.name}, {_PROBLEMS.name: len(result.problems)})
            for result in self.results
        ]
