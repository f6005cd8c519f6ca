from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import references
from aliquot.server.db.named import Named


class WorkspaceRow(Named):
    """One that has had a session is archived, never deleted, since reports name it."""

    __tablename__ = "workspaces"
    __table_args__ = (UniqueConstraint("group_id", "name"),)
    noun = "workspace"

    group_id: Mapped[str] = mapped_column(references("groups.id"))
    organization_id: Mapped[str]
    description: Mapped[str]
    archived: Mapped[bool]
    created_at: Mapped[int]
