"""Copying a whole installation into an empty PostgreSQL database, in one transaction."""

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from aliquot.model.errors import ConflictError, InvalidError
from aliquot.server.db.base import Base
from aliquot.server.db.changes import Head
from aliquot.server.db.database import Database
from aliquot.server.db.leadership import LeaseRow, ReplicaRow

_ROWS_AT_ONCE = 2000


def copy_installation(source: Database, target: Database) -> dict[str, int]:
    """Returns how many rows each table has. Nothing is kept unless all of it arrived."""
    if not target.engines.is_shared:
        raise InvalidError("An installation can only be moved to PostgreSQL.")
    skipped = (LeaseRow.__tablename__, ReplicaRow.__tablename__)
    tables = [table for table in Base.metadata.sorted_tables if table.name not in skipped]
    # As a writer, so that nothing can change the source meanwhile.
    with source.write() as old, target.write() as new:
        origin, destination = old.db.connection(), new.db.connection()
        destination.execute(delete(Head))
        if any(_count(destination, table) for table in tables):
            raise ConflictError("That database already holds an installation.", "not_empty")
        counts = {table.name: _copy(table, origin, destination) for table in tables}
        # The new database keeps its own epoch, so that every follower loads afresh.
        destination.execute(update(Head).values(epoch=new.head.epoch))
    return counts


def _copy(table: Table, origin: Connection, destination: Connection) -> int:
    for rows in origin.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
        destination.execute(insert(table), [dict(row) for row in rows])
    if (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        destination.execute(select(func.setval(sequence, func.max(serial))))
    count = _count(origin, table)
    if _count(destination, table) != count:
        raise ConflictError(f"Not all rows of {table.name} arrived, so nothing was moved.")
    return count


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0
