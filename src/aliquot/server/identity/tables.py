from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Settled, references


class UserRow(Settled):
    __tablename__ = "users"

    id: Mapped[Id]
    email: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    organization_id: Mapped[str] = mapped_column(references("organizations.id"), index=True)
    role: Mapped[str]
    weight: Mapped[int]
    disabled: Mapped[bool]
    password_hash: Mapped[str | None]
    created_at: Mapped[int]


class KeyRow(Settled):
    __tablename__ = "api_keys"

    id: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    user_id: Mapped[str] = mapped_column(references("users.id"), index=True)
    name: Mapped[str]
    scope: Mapped[str]
    from_sign_in: Mapped[bool]
    created_at: Mapped[int]
    expires_at: Mapped[int | None]
    revoked_at: Mapped[int | None]


class SignInLinkRow(Base):
    __tablename__ = "sign_in_links"

    user_id: Mapped[str] = mapped_column(references("users.id"), primary_key=True)
    is_own: Mapped[bool] = mapped_column(primary_key=True)
    """The user made it with an API key, which is not enough to replace their password."""
    digest: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[int]
