"""Lists page by a cursor that holds the sort key of the last row."""

import base64
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Query
from sqlalchemy import Select, tuple_
from sqlalchemy.orm import InstrumentedAttribute

from aliquot.model.api.common import Page
from aliquot.model.errors import InvalidError
from aliquot.server.db.transaction import Transaction

R = TypeVar("R")
V = TypeVar("V")


@dataclass(frozen=True)
class Pager:
    cursor: str | None = None
    limit: int = 100

    def rows(
        self,
        tx: Transaction,
        query: Select[R],
        *order: InstrumentedAttribute[Any],
        descending: bool = False,
    ) -> tuple[Sequence[R], str | None]:
        """One page and the next cursor. Together, the `order` columns must be unique."""
        if self.cursor:
            key, last = tuple_(*order), tuple(_decode(self.cursor, order))
            query = query.where(key < last if descending else key > last)
        query = query.order_by(*(column.desc() if descending else column for column in order))
        found = tx.db.execute(query.add_columns(*order).limit(self.limit + 1)).all()
        rows = [row[0] for row in found[: self.limit]]
        if len(found) <= self.limit:
            return rows, None
        last_key = json.dumps(found[self.limit - 1][1:])
        return rows, base64.urlsafe_b64encode(last_key.encode()).decode()

    def page(
        self,
        tx: Transaction,
        query: Select[R],
        view: Callable[[Transaction, R], V],
        *order: InstrumentedAttribute[Any],
        descending: bool = False,
    ) -> Page[V]:
        rows, cursor = self.rows(tx, query, *order, descending=descending)
        return Page(items=[view(tx, row) for row in rows], next_cursor=cursor)


async def _pager(
    cursor: Annotated[str | None, Query(max_length=4000)] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Pager:
    return Pager(cursor, limit)


Paging = Annotated[Pager, Depends(_pager)]


def _decode(cursor: str, order: Sequence[InstrumentedAttribute[Any]]) -> list[Any]:
    try:
        values = list(json.loads(base64.urlsafe_b64decode(cursor)))
        if all(_fits(value, column) for value, column in zip(values, order, strict=True)):
            return values
    except (ValueError, TypeError, RecursionError):
        pass
    raise InvalidError("This cursor is not one that this list gave out.", "bad_cursor")


def _fits(value: object, column: InstrumentedAttribute[Any]) -> bool:
    if type(value) is not column.type.python_type:
        return False
    return abs(value) < 2**63 if isinstance(value, int) else b"\0" not in str(value).encode()
