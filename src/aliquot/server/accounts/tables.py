from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Settled, references
from aliquot.server.db.named import Named


class ProviderRow(Named):
    __tablename__ = "providers"
    noun = "provider"

    label: Mapped[str]
    issuer: Mapped[str]
    client_id: Mapped[str]
    sealed_secret: Mapped[bytes | None]
    scopes: Mapped[str]
    organization_id: Mapped[str] = mapped_column(references("organizations.id"))
    default_group_id: Mapped[str | None] = mapped_column(references("groups.id"))
    domains: Mapped[list[str]]
    trust_addresses: Mapped[bool]
    create_users: Mapped[bool]


class RuleRow(Base):
    __tablename__ = "provider_rules"

    provider_id: Mapped[str] = mapped_column(references("providers.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    claim: Mapped[str]
    value: Mapped[str]
    group_id: Mapped[str | None] = mapped_column(references("groups.id"))
    group_role: Mapped[str]
    role: Mapped[str | None]
    """A built-in role's name, or a custom one's id."""


class IdentityRow(Base):
    """Who a user is at a provider, and what its rules gave them and so may take away."""

    __tablename__ = "identities"
    __table_args__ = (UniqueConstraint("provider_id", "subject"),)

    user_id: Mapped[str] = mapped_column(references("users.id"), primary_key=True)
    provider_id: Mapped[str] = mapped_column(references("providers.id"), primary_key=True)
    subject: Mapped[str]
    given_groups: Mapped[list[str]]
    given_admin_of: Mapped[list[str]]
    given_role: Mapped[str | None]


class DeviceRequestRow(Base):
    __tablename__ = "device_requests"

    code: Mapped[Id]
    digest: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    address: Mapped[str]
    expires_at: Mapped[int] = mapped_column(index=True)
    approved_by: Mapped[str | None] = mapped_column(references("users.id"))


class SignUpSettingsRow(Settled):
    """One row while sign-up is on."""

    __tablename__ = "sign_up_settings"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    group_id: Mapped[str | None] = mapped_column(references("groups.id"))
    """Null gives each an organization of their own."""
    domains: Mapped[list[str]]


class SignUpRow(Base):
    """Until it is confirmed it is not a user, so nobody can reserve another's address."""

    __tablename__ = "sign_ups"

    id: Mapped[Id]
    email: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    group_id: Mapped[str | None] = mapped_column(references("groups.id"))
    organization_name: Mapped[str]
    digest: Mapped[str | None] = mapped_column(unique=True)
    """Of the token in their mail."""
    user_id: Mapped[str | None] = mapped_column(references("users.id"))
    created_at: Mapped[int] = mapped_column(index=True)
