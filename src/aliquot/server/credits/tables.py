from sqlalchemy import CheckConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Serial


class AccountRow(Base):
    """The balances of an organization, group or user, as the ledger adds them up."""

    __tablename__ = "accounts"
    __table_args__ = (CheckConstraint("available >= 0 AND held >= 0 AND spent >= 0", "no_debt"),)

    id: Mapped[Id]
    available: Mapped[int]
    held: Mapped[int]
    spent: Mapped[int]

    def left_after(self, accrued: int) -> int:
        return self.available + self.held - accrued

    def seconds_left(self, accrued: int, price_per_hour: int) -> int | None:
        return self.left_after(accrued) * 3600 // price_per_hour if price_per_hour else None


class EntryRow(Base):
    """One movement. Its kind says which balance of the source it leaves and which it enters."""

    __tablename__ = "ledger"
    __table_args__ = (CheckConstraint("amount > 0", "positive"),)

    id: Mapped[Serial]
    at: Mapped[int]
    kind: Mapped[str]
    amount: Mapped[int]
    source_id: Mapped[str] = mapped_column(index=True)
    target_id: Mapped[str] = mapped_column(index=True)
    session_id: Mapped[str | None]
    run_id: Mapped[str | None]
    note: Mapped[str]


class GrantRow(Base):
    """What one level has given another and not taken back."""

    __tablename__ = "grants"
    __table_args__ = (CheckConstraint("amount >= 0", "no_debt"),)

    giver_id: Mapped[Id]
    receiver_id: Mapped[Id]
    amount: Mapped[int]


class HoldRow(Base):
    __tablename__ = "holds"
    __table_args__ = (CheckConstraint("amount >= 0", "no_debt"),)

    session_id: Mapped[Id]
    user_id: Mapped[str] = mapped_column(index=True)
    amount: Mapped[int]
    resting: Mapped[bool]
    """Its session has no run, so it yields to whatever else needs the credits."""
