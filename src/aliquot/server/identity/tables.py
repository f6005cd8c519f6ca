from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Settled, references
from aliquot.server.db.named import Named


class RoleRow(Named):
    """A built-in role with some of its permissions taken away."""

    __tablename__ = "roles"
    noun = "role"

    organization_id: Mapped[str | None] = mapped_column(references("organizations.id"))
    """Null if every organization can use it."""
    based_on: Mapped[str]
    permissions: Mapped[list[str]]
    description: Mapped[str]


class UserRow(Settled):
    __tablename__ = "users"

    id: Mapped[Id]
    email: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    organization_id: Mapped[str] = mapped_column(references("organizations.id"), index=True)
    role: Mapped[str]
    weight: Mapped[int]
    disabled: Mapped[bool]
    custom_role_id: Mapped[str | None] = mapped_column(references("roles.id"))
    is_service: Mapped[bool] = mapped_column(default=False)
    """A program's account: it has keys, and never signs in."""
    pending: Mapped[bool] = mapped_column(default=False, index=True)
    """Signed up by themselves, and is neither approved nor funded yet."""
    address_in_doubt: Mapped[bool] = mapped_column(default=False)
    """Signed in by a link that a tenant's admin saw, so may not be who the address says."""
    removed_at: Mapped[int | None]
    """A removed user is disabled too."""
    volumes_kept_until: Mapped[int | None] = mapped_column(index=True)
    password_hash: Mapped[str | None]
    created_at: Mapped[int]

    @property
    def has_every_permission(self) -> bool:
        return self.role == "platform_admin" and self.custom_role_id is None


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
    kind: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[int]


class SecondFactorRow(Base):
    __tablename__ = "second_factors"

    user_id: Mapped[str] = mapped_column(references("users.id"), primary_key=True)
    sealed_secret: Mapped[bytes]
    enabled: Mapped[bool]
    last_step: Mapped[int]
    """The half-minute of the last code taken. None from then or before works again."""
    recovery_digests: Mapped[list[str]]


class AttemptsRow(Base):
    __tablename__ = "attempts"

    id: Mapped[Id]
    """A digest, since people type passwords where the address belongs."""
    made: Mapped[int]
    resets_at: Mapped[int] = mapped_column(index=True)
