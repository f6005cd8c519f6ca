"""Bounds on how many of a thing someone can make."""

from sqlalchemy import ColumnElement, func, select

from aliquot.model.errors import ConflictError
from aliquot.server.db.transaction import Transaction

TOO_MANY = "too_many"


def require_fewer(
    held: int, most: int, things: str, holder: str = "You", advice: str = "delete one first"
) -> None:
    """Call it before making one more."""
    if held >= most:
        verb = "have" if holder == "You" else "has"
        raise ConflictError(f"{holder} {verb} {most:,} {things}, the most: {advice}.", TOO_MANY)


def count_rows(tx: Transaction, *where: ColumnElement[bool]) -> int:
    return tx.db.execute(select(func.count()).where(*where)).scalar_one()
