"""One unit of work: its rows, its time, who acts, and what it has changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from random import Random
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from sqlalchemy import ColumnElement, Insert, Result, Table, bindparam, insert, select, update
from sqlalchemy.orm import Session, class_mapper

from aliquot.model.clock import Clock
from aliquot.model.ids import new_id
from aliquot.server.db.base import UNSETTLED, Base, Settled
from aliquot.server.db.changes import Change, ChangeRow, Head, Kind
from aliquot.server.hooks import Hooks
from aliquot.server.keyring import Keyring
from aliquot.server.settings import ServerSettings

T = TypeVar("T")
B = TypeVar("B", bound=Base)
S = TypeVar("S", bound=Settled)
P = ParamSpec("P")

_IDS_PER_QUERY = 5000

_ADVANCE_HEAD = update(cast(Table, Head.__table__)).values(
    position=bindparam("new_position"), settled_version=bindparam("new_version")
)
_CHANGES_AFTER = (
    select(ChangeRow.kind, ChangeRow.key, ChangeRow.cluster_id)
    .where(ChangeRow.position > bindparam("after"))
    .order_by(ChangeRow.position)
)


@dataclass(frozen=True)
class Context:
    """What is injected into every transaction."""

    settings: ServerSettings
    clock: Clock
    random: Random
    keyring: Keyring
    hooks: Hooks


class HeadState(NamedTuple):
    epoch: str
    position: int
    pruned_to: int
    settled_version: int


class Transaction:
    def __init__(
        self,
        db: Session,
        context: Context,
        head: HeadState,
        shared: dict[Hashable, Any],
        writes: bool,
    ) -> None:
        self.db = db
        self.context = context
        self.hooks = context.hooks
        self.head = head
        self.writes = writes
        self.now = context.clock()
        self.actor = "system"
        self.changes: dict[Change, None] = {}
        self.memo: dict[Hashable, Any] = {}
        """For answers worth keeping while this transaction lasts, and no longer."""
        self._shared = shared
        self._appended: dict[type[Base], list[dict[str, Any]]] = defaultdict(list)
        # The session's own map is weak, and would read a row again each time it is needed.
        self._kept: list[Base] = []

    @property
    def position(self) -> int:
        """Of the last change, this transaction's own included."""
        return self.head.position + len(self.changes)

    def new_id(self, prefix: str) -> str:
        return new_id(prefix, self.context.random)

    def add(self, row: B) -> B:
        self.db.add(row)
        self._kept.append(row)
        if isinstance(row, Settled):
            self.unsettle()
        return row

    def delete(self, row: Base) -> None:
        self.db.delete(row)
        if isinstance(row, Settled):
            self.unsettle()

    def append(self, table: type[Base], **values: object) -> None:
        """Insert a row that this transaction will not read. All are written together at the end."""
        self._appended[table].append(values)

    def append_row(self, row: Base) -> None:
        """`append`, for an object. Later changes to the object are not stored."""
        values = row.__dict__
        self.append(type(row), **{name: values.get(name) for name in row.__table__.c.keys()})  # noqa: SIM118

    def find(self, table: type[B], key: object) -> B | None:
        row = self.db.get(table, key)
        if row is not None:
            self._kept.append(row)
        return row

    def get(self, table: type[B], key: object) -> B:
        row = self.find(table, key)
        if row is None:
            raise LookupError(f"{table.__tablename__} has no row {key!r}")
        return row

    def all(self, table: type[B], *where: ColumnElement[bool]) -> Sequence[B]:
        rows = self.db.scalars(select(table).where(*where)).all()
        self._kept.extend(rows)
        return rows

    def first(self, table: type[B], *where: ColumnElement[bool]) -> B | None:
        return self.db.scalars(select(table).where(*where).limit(1)).first()

    def load(self, table: type[B], keys: Iterable[str], by: str = "id") -> dict[str, B]:
        """Many rows in few queries. Afterwards `get` finds them without one."""
        rows: dict[str, B] = {}
        for chunk in chunks(keys):
            for row in self.db.scalars(_select_by(table, by), {"keys": chunk}):
                rows[getattr(row, by)] = row
        self._kept.extend(rows.values())
        return rows

    def cached(self, key: Hashable, load: Callable[[], T]) -> T:
        """What `load` reads from `Settled` tables, kept until any of them changes."""
        if self.db.info.get(UNSETTLED):
            return load()
        try:
            return cast(T, self._shared[key])
        except KeyError:
            value = self._shared[key] = load()
            return value

    def has(self, key: Hashable) -> bool:
        """Whether `cached` would answer without loading."""
        return key in self._shared and not self.db.info.get(UNSETTLED)

    def keep(self, key: Hashable, value: object) -> None:
        """Give `cached` an answer that was read along with many others."""
        self.cached(key, lambda: value)

    def unsettle(self) -> None:
        """Drop what `cached` keeps. Changing a `Settled` object does this by itself."""
        self.db.info[UNSETTLED] = True

    def copies(self, table: type[S], *where: ColumnElement[bool]) -> list[S]:
        """Rows that belong to no transaction, and so can be cached. They are only for reading."""
        self.db.flush()
        return _copied(table, self.db.connection().execute(select(table.__table__).where(*where)))

    def copies_with(self, table: type[S], **values: str) -> list[S]:
        """`copies` of the rows that have these values, by a statement that is built once."""
        self.db.flush()
        return _copied(table, self.db.connection().execute(_select_with(table, *values), values))

    def peek(self, table: type[S], id_: str) -> S:
        """A cached copy of one row."""
        return self.cached((table, id_), lambda: self.copies_with(table, id=id_)[0])

    def peek_all(self, table: type[S]) -> list[S]:
        """Cached copies of a whole small table."""
        return self.cached(table, lambda: self.copies_with(table))

    def changed(self, kind: Kind, key: str, cluster_id: str | None = None) -> None:
        self.changes[Change(kind, key, cluster_id)] = None

    def changes_after(
        self, epoch: str | None, position: int | None, only: Sequence[Kind] = ()
    ) -> list[Change] | None:
        """None if the follower cannot go on from there, and has to load everything."""
        head = self.head
        if epoch != head.epoch or position is None:
            return None
        if not head.pruned_to <= position <= head.position:
            return None
        if position == head.position:
            return []
        query = _CHANGES_AFTER.where(ChangeRow.kind.in_(only)) if only else _CHANGES_AFTER
        rows = self.db.connection().execute(query, {"after": position})
        return [Change(*row) for row in rows]

    def commit(self) -> None:
        """Only `Database` calls this."""
        for position, change in enumerate(self.changes, self.head.position + 1):
            self.append(ChangeRow, position=position, **change._asdict())
        self.db.flush()
        connection = self.db.connection()
        for table, rows in self._appended.items():
            connection.execute(_insert_into(table), rows)
        unsettled = bool(self.db.info.get(UNSETTLED))
        if self.changes or unsettled:
            version = self.head.settled_version + unsettled
            connection.execute(
                _ADVANCE_HEAD, {"new_position": self.position, "new_version": version}
            )
        self.db.commit()


def cached(
    function: Callable[Concatenate[Transaction, P], T],
) -> Callable[Concatenate[Transaction, P], T]:
    """`Transaction.cached` for a whole function, by its positional arguments."""

    @wraps(function)
    def lookup(tx: Transaction, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return tx.cached((function, *args), lambda: function(tx, *args, **kwargs))

    return lookup


def chunks(keys: Iterable[str]) -> Iterator[list[str]]:
    """Distinct keys, in lists short enough for `IN`."""
    distinct = list(dict.fromkeys(keys))
    for start in range(0, len(distinct), _IDS_PER_QUERY):
        yield distinct[start : start + _IDS_PER_QUERY]


def _copied(table: type[S], rows: Result[Any]) -> list[S]:
    # Past the constructor, which would track each value as a change at ten times the cost.
    new, names = class_mapper(table).class_manager.new_instance, list(rows.keys())
    copies = []
    for row in rows:
        copies.append(copy := new())
        vars(copy).update(zip(names, row, strict=True))
    return copies


# Building a statement costs more than running it, so the busiest are built once.
@cache
def _insert_into(table: type[Base]) -> Insert:
    return insert(cast(Table, table.__table__)).inline()


@cache
def _select_with(table: type[Base], *columns: str) -> Any:
    stored = table.__table__
    return select(stored).where(*(stored.c[name] == bindparam(name) for name in columns))


@cache
def _select_by(table: type[Base], column: str) -> Any:
    return select(table).where(getattr(table, column).in_(bindparam("keys", expanding=True)))
