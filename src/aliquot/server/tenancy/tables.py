from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Settled, references
from aliquot.server.db.named import Named


class OrganizationRow(Named):
    __tablename__ = "organizations"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "organization"

    weight: Mapped[int]
    created_at: Mapped[int]


class GroupRow(Named):
    __tablename__ = "groups"
    __table_args__ = (UniqueConstraint("organization_id", "name"),)
    noun = "group"

    organization_id: Mapped[str] = mapped_column(references("organizations.id"))
    weight: Mapped[int]
    created_at: Mapped[int]


class MembershipRow(Settled):
    __tablename__ = "memberships"

    user_id: Mapped[str] = mapped_column(references("users.id"), primary_key=True)
    group_id: Mapped[str] = mapped_column(references("groups.id"), primary_key=True, index=True)
    role: Mapped[str]
    rank: Mapped[int]
    """A user's lowest is their default group."""
    expires_at: Mapped[int | None] = mapped_column(index=True)
    expiry_announced: Mapped[bool] = mapped_column(default=False)
    roster_credits: Mapped[int] = mapped_column(default=0)
    """What imports have given through it, so that none gives the same again."""
