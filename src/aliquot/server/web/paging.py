"""Lists page by a cursor that holds the sort key of the last row."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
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
            types = [column.type.python_type for column in order]
            key, last = tuple_(*order), tuple(_decode(self.cursor, types))
            query = query.where(key < last if descending else key > last)
        query = query.order_by(*(column.desc() if descending else column for column in order))
        found = tx.db.execute(query.add_columns(*order).limit(self.limit + 1)).all()
        rows = [row[0] for row in found[: self.limit]]
        if len(found) <= self.limit:
            return rows, None
        return rows, _encode(found[self.limit - 1][1:])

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

    def among(self, items: Mapping[str, V]) -> Page[V]:
        """For a list that no one query gives. It goes in the order of the keys."""
        after = _decode(self.cursor, [str])[0] if self.cursor else ""
        keys = sorted(key for key in items if key > after)
        cursor = _encode([keys[self.limit - 1]]) if len(keys) > self.limit else None
        return Page(items=[items[key] for key in keys[: self.limit]], next_cursor=cursor)


async def _pager(
    cursor: Annotated[str | None, Query(max_length=4000)] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Pager:
    return Pager(cursor, limit)


Paging = Annotated[Pager, Depends(_pager)]


def _encode(key: Sequence[Any]) -> str:
    return base64.urlsafe_b64encode(json.dumps(key).encode()).decode()


def _decode(cursor: str, types: Sequence[type]) -> list[Any]:
    try:
        values = list(json.loads(base64.urlsafe_b64decode(cursor)))
        if all(_fits(value, kind) for value, kind in zip(values, types, strict=True)):
            return values
    except (ValueError, TypeError, RecursionError):
        pass
    raise InvalidError("This cursor is not one that this list gave out.", "bad_cursor")


def _fits(value: object, kind: type) -> bool:
    if type(value) is not kind:
        return False
    return abs(value) < 2**63 if isinstance(value, int) else b"\0" not in str(value).encode()
