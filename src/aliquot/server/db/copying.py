"""Copying a whole installation between SQLite and PostgreSQL, for backups and for a move.

Tables are taken as the SQLite side has them, not as the code declares them, so that a schema
from before a migration can be copied too.
"""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import URL, Connection, delete, func, insert, select, text, update
from sqlalchemy.types import NullType

from aliquot.model.errors import ConflictError, InvalidError, UnavailableError
from aliquot.server.db import schema
from aliquot.server.db.base import Base
from aliquot.server.db.changes import Head
from aliquot.server.db.database import Database
from aliquot.server.db.engines import Engines, open_engines
from aliquot.server.db.leadership import LeaseRow, ReplicaRow

_ROWS_AT_ONCE = 2000

_SERVERS = text(
    "SELECT count(DISTINCT application_name) FROM pg_stat_activity"
    " WHERE datname = current_database() AND application_name LIKE 'srv-%'"
)
_GUARDS = text(
    "SELECT tgfoid::regproc::text FROM pg_trigger"
    " WHERE tgrelid = to_regclass(:table) AND NOT tgisinternal"
)


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def move_installation(source: Database, target: Database) -> dict[str, int]:
    """Returns how many rows each table has. Nothing is kept unless all of it arrived."""
    if not target.engines.is_shared:
        raise InvalidError("An installation can only be moved to PostgreSQL.")
    skipped = (LeaseRow.__tablename__, ReplicaRow.__tablename__)
    # As a writer, so that nothing can change the source meanwhile.
    with source.write() as old, target.write() as new:
        origin, destination = old.db.connection(), new.db.connection()
        destination.execute(delete(Head))
        if any(_count(destination, t) for t in Base.metadata.tables if t not in skipped):
            raise ConflictError("That database already holds an installation.", "not_empty")
        counts = _copy_rows(origin, destination, skipped)
        # The new database keeps its own epoch, so that every follower loads afresh.
        destination.execute(update(Head).values(epoch=new.head.epoch))
    return counts


def snapshot(engines: Engines, file: Path) -> None:
    """Writes the database as it is at one moment to a new SQLite file. No writer waits."""
    if not engines.is_shared:
        try:
            with closing(sqlite3.connect(engines.reader.url.database or "")) as source:
                source.execute("VACUUM INTO ?", [str(file)])
        except sqlite3.Error as error:
            raise UnavailableError(f"The database cannot be copied: {error}.") from error
        return
    with (
        engines.reader.begin() as origin,
        closing(open_engines(sqlite_url(file), engines.server_id)) as copy,
        copy.writer.begin() as destination,
    ):
        schema.migrate(destination, to=schema.revision_of(origin))
        _copy_rows(origin, destination)


def refuse_if_served(connection: Connection) -> None:
    """Of PostgreSQL."""
    if servers := connection.scalar(_SERVERS):
        raise ConflictError(
            f"That database is in use by {servers} Aliquot server{'s' * (servers > 1)}: end every "
            "replica first.",
            "already_running",
        )


def replace_installation(engines: Engines, file: Path, kept_schema: str) -> None:
    """Loads a SQLite file into PostgreSQL, whose present tables move to another schema."""
    with (
        engines.writer.begin() as destination,
        closing(open_engines(sqlite_url(file), engines.server_id)) as copy,
        copy.reader.begin() as origin,
    ):
        engines.lock_schema(destination)
        refuse_if_served(destination)
        _set_aside(destination, kept_schema)
        schema.migrate(destination)
        _copy_rows(origin, destination)


def _set_aside(connection: Connection, kept_schema: str) -> None:
    if (revision := schema.revision_of(connection)) is None:
        return
    names = [n for n in sa.inspect(connection).get_table_names() if not n.startswith("metric")]
    if revision == schema.REVISION:  # so we know which tables are ours
        names = [n for n in names if n in Base.metadata.tables or n == schema.VERSION_TABLE]
    quote = connection.dialect.identifier_preparer.quote
    connection.exec_driver_sql(f"CREATE SCHEMA {quote(kept_schema)}")
    for name in map(quote, names):
        for guard in connection.scalars(_GUARDS, {"table": name}).all():
            connection.exec_driver_sql(f"ALTER FUNCTION {guard} SET SCHEMA {quote(kept_schema)}")
        connection.exec_driver_sql(f"ALTER TABLE {name} SET SCHEMA {quote(kept_schema)}")


def _copy_rows(
    origin: Connection, destination: Connection, skipped: Collection[str] = ()
) -> dict[str, int]:
    stored = sa.MetaData()
    stored.reflect(origin if origin.dialect.name == "sqlite" else destination)
    return {
        table.name: _copy_table(table, origin, destination)
        for table in stored.sorted_tables
        if table.name not in (*skipped, schema.VERSION_TABLE)
    }


def _copy_table(stored: sa.Table, origin: Connection, destination: Connection) -> int:
    # Only booleans differ between the two. JSON travels as text, which keeps NULL from `null`.
    types = {
        c.name: sa.Boolean() if isinstance(c.type, sa.Boolean) else NullType() for c in stored.c
    }
    table = sa.table(stored.name, *(sa.column(name, kind) for name, kind in types.items()))
    cells = [
        sa.cast(column, sa.Text).label(column.name) if isinstance(kept.type, sa.JSON) else column
        for column, kept in zip(table.c, stored.c, strict=True)
    ]
    rows = origin.execute(select(*cells).execution_options(yield_per=_ROWS_AT_ONCE))
    count = 0
    for some in rows.mappings().partitions():
        destination.execute(insert(table), [dict(row) for row in some])
        count += len(some)
    if count and _count(destination, stored.name) != count:
        raise ConflictError(f"Not all rows of {stored.name} arrived, so nothing was copied.")
    serial = stored.autoincrement_column
    if count and serial is not None and destination.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(stored.name, serial.name)
        destination.execute(select(func.setval(sequence, func.max(serial))))
    return count


def _count(connection: Connection, table: str) -> int:
    return connection.scalar(select(func.count()).select_from(sa.table(table))) or 0
