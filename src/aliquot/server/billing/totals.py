"""Reading the roll-ups, as far as a caller may see them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, and_, case, func, select, true

from aliquot.server.billing.rollups import ALL_USERS, columns, minus, plus, postings, total_before
from aliquot.server.billing.tables import SeriesRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.usage import PostingRow, Use
from aliquot.server.web.caller import Caller

Key = tuple[str, ...]


@dataclass(frozen=True)
class Selection:
    """The use that has one of the wanted values of each label. Admins see more than their own."""

    caller: Caller | None = None
    wanted: Mapping[str, Collection[str]] = field(default_factory=dict)

    def narrowed(self, label: str, values: Collection[str]) -> "Selection":
        return Selection(self.caller, {**self.wanted, label: values})

    def of_each_user(self, table: type[Any]) -> ColumnElement[bool]:
        own = table.user_id == self.caller.user_id if self.caller else true()
        return and_(table.user_id != ALL_USERS, self._administered(table) | own, self._has(table))

    def series(self, keys: Sequence[str]) -> ColumnElement[bool]:
        """The fewest series that cover it."""
        if "user_id" in (*keys, *self.wanted):
            return self.of_each_user(SeriesRow)
        own_id = self.caller.user_id if self.caller else ALL_USERS
        user_id = case((self._administered(SeriesRow), ALL_USERS), else_=own_id)
        return and_(SeriesRow.user_id == user_id, self._has(SeriesRow))

    def _administered(self, table: type[Any]) -> ColumnElement[bool]:
        if self.caller is None:
            return true()
        return self.caller.administered_rows(table.organization_id, table.group_id)

    def _has(self, table: type[Any]) -> ColumnElement[bool]:
        return and_(true(), *(getattr(table, k).in_(v) for k, v in self.wanted.items()))


class Totals:
    """The use before any day, summed by the labels in `keys`. It has every posting."""

    def __init__(
        self,
        tx: Transaction,
        selection: Selection,
        keys: Sequence[str],
        measures: Sequence[str] = Use._fields,
    ) -> None:
        self._tx, self._keys, self._measures = tx, keys, measures
        labels = columns(SeriesRow, keys)
        sums = (func.coalesce(func.sum(total_before(name)), 0) for name in measures)
        query = select(*labels, *sums).select_from(SeriesRow)
        self._query = query.where(selection.series(keys)).group_by(*labels)
        self._recent = list(postings(tx, selection.of_each_user(PostingRow)))

    def before(self, day: int) -> dict[Key, Use]:
        totals: dict[Key, Use] = defaultdict(Use)
        width = len(self._keys)
        for row in self._tx.db.connection().execute(self._query, {"before": day}):
            values = zip(self._measures, map(int, row[width:]), strict=True)
            totals[tuple(row[:width])] = Use(**dict(values))
        for labels, posted_for, use in self._recent:
            if posted_for < day:
                key = tuple(getattr(labels, name) for name in self._keys)
                totals[key] = plus(totals[key], use)
        return totals

    def between(self, since: int, until: int) -> dict[Key, Use]:
        """It leaves out the keys that have no use."""
        opening = self.before(since)
        used = {key: minus(total, opening[key]) for key, total in self.before(until).items()}
        return {key: use for key, use in used.items() if any(use)}
