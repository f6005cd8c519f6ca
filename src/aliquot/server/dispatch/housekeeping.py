"""What falls due with time rather than with an event."""

from aliquot.model.clock import SECOND, next_month_start
from aliquot.model.sync import SILENT_AFTER_MS
from aliquot.server.db.database import Database
from aliquot.server.fleet.clusters import mark_silent_clusters
from aliquot.server.sessions.billing import post_all
from aliquot.server.sessions.control import forget_refusals
from aliquot.server.storage.volumes import purge_expired
from aliquot.server.web.idempotency import forget_old_replies

_EVERY_MS = 10 * SECOND

# Posting just before midnight dates the entries inside the month that they pay for.
_MONTH_CLOSING_MS = 2 * SECOND


class Housekeeping:
    def __init__(self, database: Database) -> None:
        self._database = database

    def step(self, now: int) -> int:
        closing_at = next_month_start(now) - _MONTH_CLOSING_MS
        with self._database.write() as tx:
            # Clusters cannot have reported while the server itself was away.
            if now - self._database.opened_at >= SILENT_AFTER_MS:
                mark_silent_clusters(tx)
            if now >= closing_at:
                post_all(tx)
            forget_refusals(tx)
            purge_expired(tx)
            forget_old_replies(tx)
            tx.prune_changes()
        return min(now + _EVERY_MS, closing_at) if now < closing_at else now + _EVERY_MS
