"""The `since` and `until` filters of lists."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import Depends
from sqlalchemy import ColumnElement, SQLColumnExpression, and_, true

from aliquot.model.clock import from_datetime


@dataclass(frozen=True)
class Span:
    since: datetime | None
    until: datetime | None

    def holds(self, column: SQLColumnExpression[int]) -> ColumnElement[bool]:
        return and_(
            column >= from_datetime(self.since) if self.since else true(),
            column < from_datetime(self.until) if self.until else true(),
        )


async def _span(since: datetime | None = None, until: datetime | None = None) -> Span:
    return Span(since, until)


Period = Annotated[Span, Depends(_span)]
