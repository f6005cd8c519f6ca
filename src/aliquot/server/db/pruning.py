"""Deleting old rows a batch at a time, so that a backlog never holds the write lock for long."""

from typing import Any, cast

from sqlalchemy import ColumnElement, Table, delete, select, tuple_, update
from sqlalchemy.orm import InstrumentedAttribute

from aliquot.server.db.base import Base
from aliquot.server.db.changes import ChangeRow, Head
from aliquot.server.db.transaction import Transaction

ROWS = 2000
KEPT_CHANGES = 200_000


class Batch:
    """What one transaction may still delete. If it ends full, another has to follow."""

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.room = ROWS

    def delete(self, row_type: type[Base], *where: ColumnElement[bool]) -> None:
        if self.room <= 0:
            return
        table = cast(Table, row_type.__table__)
        some = select(*table.primary_key).where(*where).limit(self.room).correlate(None)
        gone = self.tx.db.connection().execute(
            delete(table).where(tuple_(*table.primary_key).in_(some))
        )
        self.room -= gone.rowcount

    def delete_before(self, time: InstrumentedAttribute[int], cutoff: int) -> None:
        """For a log with serial ids. Its oldest rows come first, so `time` needs no index."""
        row_type: Any = time.class_
        oldest = select(row_type.id).order_by(row_type.id).limit(ROWS).correlate(None)
        self.delete(row_type, row_type.id.in_(oldest), time < cutoff)


def forget_old_changes(batch: Batch) -> None:
    head = batch.tx.head
    floor = min(head.position - KEPT_CHANGES, head.pruned_to + batch.room)
    if floor > head.pruned_to:
        batch.tx.db.execute(delete(ChangeRow).where(ChangeRow.position <= floor))
        batch.tx.db.execute(update(Head).values(pruned_to=floor))
        batch.room -= floor - head.pruned_to
