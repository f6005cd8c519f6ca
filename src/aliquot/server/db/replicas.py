"""Several servers on one PostgreSQL: who leads, who has died, and hearing of each other's commits.

No clocks are compared. Each server counts up a beat, and one whose beat has stood still for a
while, by the watcher's own clock, is taken for dead.
"""

import logging
from contextlib import suppress
from typing import cast

import psycopg
from sqlalchemy import Connection, delete, func, or_, select, text, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError

from aliquot.model.clock import SECOND
from aliquot.model.errors import UnavailableError
from aliquot.server.db.changes import EVERYONE, Change, Kind
from aliquot.server.db.database import Database
from aliquot.server.db.engines import COMMITS_CHANNEL
from aliquot.server.db.leadership import LEADER_CHANGED, LeaseRow, ReplicaRow

log = logging.getLogger(__name__)

BEAT_MS = SECOND
DEAD_AFTER_MS = 5 * SECOND

_LISTEN_SECONDS = 0.5

# A frozen server may hold the writers' lock in the middle of a statement, where no timeout ends it.
_END_ITS_TRANSACTIONS = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name"
    " AND datname = current_database() AND xact_start IS NOT NULL"
)


class Replica:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.leadership.is_contested = True
        self._id = database.engines.server_id
        self._connection: Connection | None = None
        self._beat_at = 0
        self._peers: dict[str, tuple[int, int]] = {}
        """Each one's beat, and since when it has had it."""
        self._relayed: tuple[str | None, int] = (None, 0)

    def step(self, now: int) -> int:
        try:
            connection = self._connection or self._connect()
            if abs(now - self._beat_at) >= BEAT_MS:
                self._beat(connection, now)
                self._relay()
            driver = cast(psycopg.Connection, connection.connection.dbapi_connection)
            notices = list(driver.notifies(timeout=_LISTEN_SECONDS, stop_after=1))
        except (DBAPIError, psycopg.OperationalError) as error:
            self._disconnect()
            raise UnavailableError(f"Lost touch with PostgreSQL: {error.args[0]}") from error
        if any(notice.payload != self._id for notice in notices):
            self._relay()
        return now

    def leave(self) -> None:
        """Let another server lead at once."""
        if self._connection:
            with suppress(DBAPIError):
                self._connection.execute(delete(ReplicaRow).where(ReplicaRow.id == self._id))
        self._disconnect()

    def _connect(self) -> Connection:
        self._connection = connection = self._database.engines.reader.connect()
        connection.execution_options(isolation_level="AUTOCOMMIT").detach()
        connection.exec_driver_sql("SET default_transaction_read_only = off")
        connection.exec_driver_sql("SET default_transaction_isolation = 'read committed'")
        connection.exec_driver_sql(f"LISTEN {COMMITS_CHANNEL}")
        # The others could not beat either while the database was away.
        self._peers = {}
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.invalidate()
        self._connection = None

    def _beat(self, connection: Connection, now: int) -> None:
        self._beat_at = now
        mine = insert(ReplicaRow).values(id=self._id, beat=0)
        connection.execute(
            mine.on_conflict_do_update(index_elements=["id"], set_={"beat": ReplicaRow.beat + 1})
        )
        others = select(ReplicaRow.id, ReplicaRow.beat).where(ReplicaRow.id != self._id)
        before, self._peers = self._peers, {}
        beats = connection.execute(others).all()
        # Not `now`: this server may have been frozen since, which is no silence of the others.
        seen_at = self._database.context.clock()
        for id_, beat in beats:
            since = before[id_][1] if id_ in before and before[id_][0] == beat else seen_at
            if now - since < DEAD_AFTER_MS:
                self._peers[id_] = (beat, since)
            elif connection.execute(delete(ReplicaRow).filter_by(id=id_, beat=beat)).rowcount:
                log.warning("The server %s has gone silent: ending its transactions", id_)
                connection.execute(_END_ITS_TRANSACTIONS, {"name": id_})
        self._database.has_peers = bool(self._peers)

        vacant = or_(LeaseRow.holder.is_(None), LeaseRow.holder.not_in(select(ReplicaRow.id)))
        connection.execute(
            update(LeaseRow).where(vacant).values(holder=self._id, epoch=LeaseRow.epoch + 1)
        )
        epoch = connection.scalar(select(func.max(LeaseRow.epoch)).filter_by(holder=self._id))
        if epoch != self._database.leadership.epoch:
            log.info("This server %s", "no longer leads" if epoch is None else "now leads")
            self._database.leadership.epoch = epoch
            self._database.wakeups.announce([Change(LEADER_CHANGED, self._id)])

    def _relay(self) -> None:
        with self._database.read() as tx:
            changes = tx.changes_after(*self._relayed)
        self._relayed = (tx.head.epoch, tx.head.position)
        if changes is None:
            changes = [Change(kind, EVERYONE) for kind in Kind]
        self._database.wakeups.announce(changes)
