"""Running totals of use, by day. Any period is then the difference of two rows in each series."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add, sub
from typing import Any, NamedTuple, cast

from sqlalchemy import ScalarSelect, Table, bindparam, delete, insert, select

from aliquot.server.billing.tables import SeriesRow, TotalRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.sessions.usage import PostingRow, Use

ALL_USERS = ""
_AT_ONCE = 5000

_TOTALS = cast(Table, TotalRow.__table__)


class Labels(NamedTuple):
    organization_id: str
    group_id: str
    user_id: str
    workspace_id: str
    offering_id: str
    region: str


def plus(one: Use, other: Sequence[int]) -> Use:
    return Use(*map(add, one, other))


def minus(one: Use, other: Sequence[int]) -> Use:
    return Use(*map(sub, one, other))


def columns(table: type[Any], names: Sequence[str]) -> list[Any]:
    return [getattr(table, name) for name in names]


def total_before(measure: str) -> ScalarSelect[int]:
    """Of the enclosing query's series, before the day `:before`. It is one look into an index."""
    earlier = select(getattr(TotalRow, measure)).where(
        TotalRow.series_id == SeriesRow.id, TotalRow.day < bindparam("before")
    )
    return earlier.order_by(TotalRow.day.desc()).limit(1).correlate(SeriesRow).scalar_subquery()


def postings(tx: Transaction, *where: Any) -> Iterator[tuple[Labels, int, Use]]:
    """Those that the totals do not have yet, each with its day."""
    fields = columns(PostingRow, ("day", *Labels._fields, *Use._fields))
    for day, *rest in tx.db.execute(select(*fields).where(*where)).all():
        yield Labels(*rest[: len(Labels._fields)]), day, Use(*rest[len(Labels._fields) :])


def roll_up(tx: Transaction) -> bool:
    """Moves the oldest postings into the totals. Returns whether more may be left."""
    ids = tx.db.scalars(select(PostingRow.id).order_by(PostingRow.id).limit(_AT_ONCE)).all()
    if not ids:
        return False
    added: dict[str, dict[int, Use]] = defaultdict(lambda: defaultdict(Use))
    series: dict[str, Labels] = {}
    for labels, day, use in postings(tx, PostingRow.id <= ids[-1]):
        for each in (labels, labels._replace(user_id=ALL_USERS)):
            id_ = _series_id(each)
            series[id_], added[id_][day] = each, plus(added[id_][day], use)
    tx.db.execute(delete(PostingRow).where(PostingRow.id <= ids[-1]))
    first_day = min(min(days) for days in added.values())
    for chunk in chunks(series):
        _rewrite(tx, {id_: series[id_] for id_ in chunk}, added, first_day)
    return len(ids) == _AT_ONCE


def _rewrite(
    tx: Transaction, series: dict[str, Labels], added: dict[str, dict[int, Use]], first_day: int
) -> None:
    """Late use raises the totals of the days after its own too."""
    connection = tx.db.connection()
    opening = select(SeriesRow.id, *map(total_before, Use._fields)).where(SeriesRow.id.in_(series))
    known = {
        id_: Use(*(value or 0 for value in values))
        for id_, *values in connection.execute(opening, {"before": first_day})
    }
    if new := [{"id": id_, **each._asdict()} for id_, each in series.items() if id_ not in known]:
        connection.execute(insert(SeriesRow), new)

    later = (TotalRow.series_id.in_(series), TotalRow.day >= first_day)
    stored: dict[str, dict[int, Use]] = defaultdict(dict)
    for id_, day, *values in connection.execute(select(*_total_columns()).where(*later)):
        stored[id_][day] = Use(*values)
    rows = []
    for id_ in series:
        old, extra = known.get(id_, Use()), Use()
        for day in sorted({*stored[id_], *added[id_]}):
            old, extra = stored[id_].get(day, old), plus(extra, added[id_][day])
            rows.append({"series_id": id_, "day": day, **plus(old, extra)._asdict()})
    connection.execute(delete(_TOTALS).where(*later))
    connection.execute(insert(_TOTALS), rows)


def daily_use(
    tx: Transaction, since: int, until: int, *where: Any
) -> Iterator[tuple[Labels, int, Use]]:
    """What the totals say of each day of each series that meets `where`."""
    labels = columns(SeriesRow, Labels._fields)
    fields: list[Any] = [SeriesRow.id, *map(total_before, Use._fields), *labels]
    names: dict[str, Labels] = {}
    so_far: dict[str, Use] = {}
    for id_, *rest in tx.db.execute(select(*fields).where(*where), {"before": since}).all():
        so_far[id_] = Use(*(value or 0 for value in rest[: len(Use._fields)]))
        names[id_] = Labels(*rest[len(Use._fields) :])
    days = select(*_total_columns()).where(TotalRow.day >= since, TotalRow.day < until)
    for ids in chunks(names):
        ordered = days.where(TotalRow.series_id.in_(ids)).order_by(TotalRow.series_id, TotalRow.day)
        for id_, day, *values in tx.db.connection().execute(ordered):
            total = Use(*values)
            yield names[id_], day, minus(total, so_far[id_])
            so_far[id_] = total


def _total_columns() -> list[Any]:
    return columns(TotalRow, ("series_id", "day", *Use._fields))


@lru_cache(maxsize=4096)
def _series_id(labels: Labels) -> str:
    return hashlib.blake2b("\n".join(labels).encode(), digest_size=10).hexdigest()
