"""Tables whose rows people refer to by a name, whatever its letter case, or by id."""

from collections.abc import Iterable
from typing import TypeVar

from sqlalchemy.orm import Mapped

from aliquot.model.errors import ConflictError, NotFoundError
from aliquot.server.db.base import Id, Settled
from aliquot.server.db.transaction import Transaction

_NAMES_SHOWN = 12


class Named(Settled):
    __abstract__ = True
    noun = "object"

    id: Mapped[Id]
    name: Mapped[str]


N = TypeVar("N", bound=Named)


def matching(rows: Iterable[N], ref: str) -> N | None:
    folded = ref.casefold()
    return next((row for row in rows if ref == row.id or folded == row.name.casefold()), None)


def choose(table: type[N], rows: Iterable[N], ref: str) -> N:
    """The row that `ref` means. A refusal lists `rows`, so pass only those the caller may see."""
    rows = list(rows)
    if found := matching(rows, ref):
        return found
    names = sorted(row.name for row in rows)
    hint = f": choose from {', '.join(names)}" if 0 < len(names) <= _NAMES_SHOWN else ""
    raise NotFoundError(f"There is no {table.noun} {ref!r}{hint}.")


def peek_named(tx: Transaction, table: type[N], ref: str) -> N:
    return choose(table, tx.peek_all(table), ref)


def get_named(tx: Transaction, table: type[N], ref: str) -> N:
    """The row itself, to change it."""
    return tx.get(table, peek_named(tx, table, ref).id)


def require_free_name(rows: Iterable[Named], name: str, renaming: Named | None = None) -> None:
    taken = matching(rows, name)
    if taken and (renaming is None or taken.id != renaming.id):
        raise ConflictError(f"The {taken.noun} {taken.name!r} exists already.", "name_taken")
