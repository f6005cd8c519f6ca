from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, references


class SecretRow(Base):
    __tablename__ = "secrets"

    user_id: Mapped[str] = mapped_column(references("users.id"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    sealed: Mapped[bytes]
    updated_at: Mapped[int]
