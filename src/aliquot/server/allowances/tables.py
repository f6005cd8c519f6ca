from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.recurrence import Recurrence
from aliquot.server.db.base import Base, Id, JsonOf, references

PAID = "paid"
SHORT = "short"
MISSED = "missed"

PENDING = "pending"


class AllowanceRow(Base):
    __tablename__ = "allowances"

    id: Mapped[Id]
    organization_id: Mapped[str]
    group_id: Mapped[str | None]
    """The group that it goes to or through."""
    target_id: Mapped[str] = mapped_column(index=True)
    each: Mapped[bool]
    givers: Mapped[list[str]]
    """From the pool that pays down to the level just above the receivers."""
    amount: Mapped[int]
    mode: Mapped[str]
    recurrence: Mapped[Recurrence] = mapped_column(JsonOf(Recurrence))
    ends_at: Mapped[int | None]
    number: Mapped[int]
    """Of the first renewal that is neither paid nor missed."""
    due_at: Mapped[int | None] = mapped_column(index=True)
    """Of that renewal. Null once the allowance has ended."""
    note: Mapped[str]
    created_at: Mapped[int]


class RenewalRow(Base):
    """Its key is what keeps a period from being paid twice."""

    __tablename__ = "renewals"

    allowance_id: Mapped[str] = mapped_column(references("allowances.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    due_at: Mapped[int]
    state: Mapped[str]
    paid_at: Mapped[int | None]
    amount: Mapped[int]
    receivers: Mapped[int]
    shortfall: Mapped[int]


class CreditRequestRow(Base):
    __tablename__ = "credit_requests"
    __table_args__ = (Index(None, "state", "target_id"),)

    id: Mapped[Id]
    organization_id: Mapped[str]
    requester_id: Mapped[str] = mapped_column(references("users.id"), index=True)
    target_id: Mapped[str]
    giver_id: Mapped[str]
    amount: Mapped[int]
    reason: Mapped[str]
    state: Mapped[str]
    granted: Mapped[int | None]
    answer: Mapped[str]
    decided_by: Mapped[str | None]
    created_at: Mapped[int]
    decided_at: Mapped[int | None]


class ExpiryRow(Base):
    __tablename__ = "expiries"

    id: Mapped[Id]
    organization_id: Mapped[str]
    pool_id: Mapped[str]
    at: Mapped[int]
    zone: Mapped[str]
    note: Mapped[str]
    warned: Mapped[bool]
    returned: Mapped[int | None] = mapped_column(index=True)


class RecallRow(Base):
    """Credits that were called back while a running session held them."""

    __tablename__ = "recalls"

    user_id: Mapped[Id]
    group_id: Mapped[Id]
    to_organization: Mapped[bool]
    """They go on from the group."""
    amount: Mapped[int]
    spent: Mapped[int]
    """The wallet's when `amount` was set. What is spent afterwards comes off the amount."""
    note: Mapped[str]
