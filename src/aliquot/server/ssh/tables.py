from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, references


class SshKeyRow(Base):
    """Two users may have the same key, so nobody can take one away by registering it first."""

    __tablename__ = "ssh_keys"
    __table_args__ = (UniqueConstraint("user_id", "fingerprint"),)

    id: Mapped[Id]
    user_id: Mapped[str] = mapped_column(references("users.id"))
    name: Mapped[str]
    fingerprint: Mapped[str]
    public_key: Mapped[str]
    created_at: Mapped[int]
    last_used_at: Mapped[int | None]
