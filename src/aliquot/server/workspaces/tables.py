from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, references
from aliquot.server.db.named import Named


class WorkspaceRow(Named):
    """One that has had a session is archived, never deleted, since reports name it."""

    __tablename__ = "workspaces"
    __table_args__ = (UniqueConstraint("group_id", "name"),)
    noun = "workspace"

    group_id: Mapped[str] = mapped_column(references("groups.id"))
    organization_id: Mapped[str]
    description: Mapped[str]
    budget: Mapped[int | None]
    period: Mapped[str]
    zone: Mapped[str]
    at_budget: Mapped[str]
    stopped: Mapped[bool]
    """By its budget. It is kept here so that admission finds it cached, and adds up nothing."""
    archived: Mapped[bool]
    created_at: Mapped[int]


class SpendingRow(Base):
    __tablename__ = "workspace_spending"

    id: Mapped[str] = mapped_column(references("workspaces.id"), primary_key=True)
    posted: Mapped[int]
    """All that its runs were ever charged, less refunds."""
    before_period: Mapped[int]
    """What it had cost, posted or not, when the present period began."""
    period_ends_at: Mapped[int | None]
    told_percent: Mapped[int]
    """The highest share of the budget that people have been told of."""
