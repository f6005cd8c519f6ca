"""Limits on guessing. Counts are in the database, so that replicas and restarts share them."""

from dataclasses import dataclass

from fastapi import Request
from sqlalchemy import delete

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import RateLimitedError
from aliquot.model.tokens import digest
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import AttemptsRow
from aliquot.server.web import parties


@dataclass(frozen=True)
class Limit:
    """So many attempts, counted from the first, for each `who`."""

    what: str
    most: int
    window_ms: int

    def count(self, tx: Transaction, *who: str) -> None:
        """Count before trying, and commit, or attempts made at once would all get through."""
        tx.db.execute(delete(AttemptsRow).where(AttemptsRow.resets_at <= tx.now))
        id_ = self._id(who)
        row = tx.find(AttemptsRow, id_) or tx.add(
            AttemptsRow(id=id_, made=0, resets_at=tx.now + self.window_ms)
        )
        if row.made >= self.most:
            minutes = -((tx.now - row.resets_at) // MINUTE)
            wait = "a minute" if minutes == 1 else f"{minutes} minutes"
            raise RateLimitedError(
                f"Too many {self.what}: try again in {wait}.",
                retry_after=-((tx.now - row.resets_at) // SECOND),
            )
        row.made += 1

    def forgive_one(self, tx: Transaction, *who: str) -> None:
        if (row := tx.find(AttemptsRow, self._id(who))) and row.made:
            row.made -= 1

    def clear(self, tx: Transaction, *who: str) -> None:
        tx.db.execute(delete(AttemptsRow).where(AttemptsRow.id == self._id(who)))

    def _id(self, who: tuple[str, ...]) -> str:
        return digest("\n".join((self.what, *who)))


def address_of(request: Request) -> str:
    return parties.address_of(request.scope)
