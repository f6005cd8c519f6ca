"""Opens transactions: any number of readers, and one writer at a time."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, Executable, insert, select
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.orm import Session

from aliquot.model.errors import ConflictError, DiskFullError, UnavailableError
from aliquot.model.ids import new_id
from aliquot.model.reserve import Reserve
from aliquot.server.db.changes import Head
from aliquot.server.db.engines import Engines, database_url, open_engines
from aliquot.server.db.leadership import Leadership, LeaseRow
from aliquot.server.db.schema import is_outdated, migrate
from aliquot.server.db.transaction import Context, HeadState, Transaction
from aliquot.server.db.turns import OrderedLock, Threads
from aliquot.server.db.wakeups import Wakeups

_READ_HEAD = select(Head.epoch, Head.position, Head.pruned_to, Head.settled_version)
# SQLite leaves out the FOR UPDATE: its writer has begun with BEGIN IMMEDIATE.
_LOCK_HEAD = _READ_HEAD.with_for_update()

_MAX_CACHED = 200_000

WORKERS = 8
# Every worker may hold a connection while it waits for the scheduler, which needs one to go on.
_READERS = WORKERS + 1

# As SQLite and PostgreSQL say it.
_DISK_FULL = {"sqlite_errorname": "SQLITE_FULL", "sqlstate": "53100"}


class Database:
    def __init__(
        self, context: Context, before_migrating: Callable[[Engines], None] | None = None
    ) -> None:
        self.context = context
        self.opened_at = context.clock()
        self.usable_since = self.opened_at
        """When it was opened, or a write last failed for want of it."""
        self.wakeups = Wakeups()
        server_id = new_id("srv", context.random)
        self.engines = open_engines(database_url(context.settings), server_id, _READERS)
        log = None if self.engines.is_shared else Path(f"{self.engines.writer.url.database}-wal")
        self.reserve = Reserve(context.settings.data_dir, log)
        self.leadership = Leadership()
        self.has_peers = False
        self.workers = Threads("worker", WORKERS, per_tenant=4, per_member=2)
        self.writer = Threads("writer", 1)
        """Writers take turns anyway. Waiting here, they cannot use up the workers."""
        self._write_lock = OrderedLock()
        self._cache: tuple[tuple[str, int], dict[Hashable, Any]] = (("", -1), {})
        try:
            self._prepare(before_migrating)
        except BaseException as error:
            self.close()
            if isinstance(error, DBAPIError):
                raise unavailable(error) from error
            raise

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._transaction(self.engines.reader, _READ_HEAD) as tx:
            yield tx

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._write_lock, self._transaction(self.engines.writer, _LOCK_HEAD) as tx:
            self.reserve.make_room()
            yield tx
            if self.has_peers and tx.changes:
                self.engines.notify_peers(tx.db.connection())
            tx.commit()
        self.wakeups.announce(tx.changes)

    def close(self) -> None:
        self.workers.shutdown()
        self.writer.shutdown()
        self.engines.close()

    @contextmanager
    def _transaction(self, engine: Engine, head_query: Executable) -> Iterator[Transaction]:
        try:
            with Session(engine, expire_on_commit=False) as db:
                head = _begin(db, head_query)
                writes = engine is self.engines.writer
                yield Transaction(db, self.context, head, self._cache_for(head), writes)
        except PoolTimeoutError as error:
            raise UnavailableError("The database is overloaded: try again.") from error
        except DBAPIError as error:
            if isinstance(error, OperationalError) or error.connection_invalidated:
                if engine is self.engines.writer:
                    self.usable_since = self.context.clock()
                raise unavailable(error) from error
            raise

    def _cache_for(self, head: HeadState) -> dict[Hashable, Any]:
        version = (head.epoch, head.settled_version)
        cached_version, values = self._cache
        if version == cached_version and len(values) < _MAX_CACHED:
            return values
        values = {}
        if head.epoch != cached_version[0] or version >= cached_version:
            self._cache = (version, values)
        return values

    def _prepare(self, before_migrating: Callable[[Engines], None] | None) -> None:
        fingerprint = self.context.keyring.fingerprint
        with self.engines.writer.begin() as connection:
            self.engines.lock_schema(connection)
            if before_migrating and is_outdated(connection):
                before_migrating(self.engines)
            migrate(connection)
            stored = connection.scalar(select(Head.key_fingerprint))
            if stored is None:
                connection.execute(insert(LeaseRow).values(id=1, epoch=0))
                connection.execute(
                    insert(Head).values(
                        id=1,
                        epoch=new_id("epo", self.context.random),
                        position=0,
                        pruned_to=0,
                        settled_version=0,
                        key_fingerprint=fingerprint,
                    )
                )
            elif stored != fingerprint:
                raise ConflictError(
                    "This database was made with another server key: put that one in "
                    f"{self.context.settings.key_file}, or in ALIQUOT_SERVER_KEY.",
                    "wrong_server_key",
                )


def _begin(db: Session, head_query: Executable) -> HeadState:
    try:
        return HeadState(*db.connection().execute(head_query).one())
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    # The pooled connection had died, as when PostgreSQL restarts. Nothing has been done yet.
    db.rollback()
    return HeadState(*db.connection().execute(head_query).one())


def unavailable(error: DBAPIError) -> UnavailableError:
    cause = str(error.orig).strip().partition("\n")[0]
    if any(getattr(error.orig, name, None) == value for name, value in _DISK_FULL.items()):
        return DiskFullError("The database's disk is full: an admin has to free space on it.")
    return UnavailableError(f"The database cannot be used: {cause}.", "database_unavailable")
