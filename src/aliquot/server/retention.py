"""Forgets what is no longer needed. Each subject says what that is."""

from aliquot.model.clock import MINUTE
from aliquot.server.alerts.evaluation import forget_old_alerts
from aliquot.server.audit.log import forget_old_audit
from aliquot.server.db.database import Database
from aliquot.server.db.pruning import Batch, forget_old_changes
from aliquot.server.identity.keys import forget_dead_keys
from aliquot.server.notifications.deliveries import forget_old_notices
from aliquot.server.serving.keys import forget_unused_keys
from aliquot.server.sessions.history import forget_old_events
from aliquot.server.web.idempotency import forget_old_replies

_EVERY_MS = 10 * MINUTE
_REST_MS = 20

_FORGETTERS = (
    forget_old_changes,
    forget_old_replies,
    forget_old_events,
    forget_old_audit,
    forget_dead_keys,
    forget_unused_keys,
    forget_old_notices,
    forget_old_alerts,
)


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next = 0

    def step(self, now: int) -> int:
        """Deletes one batch. While there is a backlog, the subjects take turns."""
        if not self._database.leadership.is_presumed:
            return now + MINUTE
        with self._database.write() as tx:
            batch = Batch(tx)
            for _ in _FORGETTERS:
                forget = _FORGETTERS[self._next]
                self._next = (self._next + 1) % len(_FORGETTERS)
                forget(batch)
                if batch.room <= 0:
                    return now + _REST_MS
        return now + _EVERY_MS
