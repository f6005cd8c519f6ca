"""What falls due with time rather than with an event."""

from aliquot.model.clock import SECOND
from aliquot.model.sync import SILENT_AFTER_MS
from aliquot.server.db.database import Database
from aliquot.server.fleet.clusters import mark_silent_clusters
from aliquot.server.sessions.control import forget_refusals
from aliquot.server.storage.volumes import purge_expired

_EVERY_MS = 10 * SECOND


class Housekeeping:
    def __init__(self, database: Database) -> None:
        self._database = database

    def step(self, now: int) -> int:
        with self._database.write() as tx:
            # The clock may have been set back.
            self._database.usable_since = min(self._database.usable_since, tx.now)
            # Clusters cannot have reported while the server or its database was away.
            if now - self._database.usable_since >= SILENT_AFTER_MS:
                mark_silent_clusters(tx)
            forget_refusals(tx)
            purge_expired(tx)
        self._do_chores()
        return now + _EVERY_MS

    def _do_chores(self) -> None:
        """One that fails must not keep the others from their turn."""
        failures = []
        for chore in self._database.context.hooks.chores:
            try:
                with self._database.write() as tx:
                    chore(tx)
            except Exception as error:
                failures.append(error)
        if failures:
            raise failures[0]
