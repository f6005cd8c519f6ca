"""Which account a provider's claims stand for.

After the first time that is decided by the subject alone, since addresses change hands.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from aliquot.model.api.common import Email, Text
from aliquot.model.errors import ConflictError, ForbiddenError
from aliquot.server.accounts import mapping
from aliquot.server.accounts.domains import require_in_domains
from aliquot.server.accounts.tables import IdentityRow, ProviderRow
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.keys import require_enabled, require_person
from aliquot.server.identity.links import LinkKind, forget_links
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy import members
from aliquot.server.tenancy.tree import target_of

Claims = Mapping[str, Any]


def admit(tx: Transaction, provider: ProviderRow, claims: Claims) -> UserRow | None:
    """Brings the user up to date. None if they have lost every group, which is to be committed."""
    tx.actor = f"provider {provider.name}"
    due = mapping.entitlement(tx, provider, claims)
    identity = _known(tx, provider, claims) or _first_time(tx, provider, claims, due)
    user = tx.get(UserRow, identity.user_id)
    require_enabled(user)
    mapping.apply(tx, user, identity, due)
    return user if mapping.has_a_place(tx, identity, due) else None


def connect(tx: Transaction, provider: ProviderRow, claims: Claims, user: UserRow) -> None:
    """For a user who has proved both accounts theirs, so the addresses need not agree."""
    known = _known(tx, provider, claims)
    if known and known.user_id != user.id:
        raise ConflictError(f"That {provider.label} account is connected to another user here.")
    if known is None and provider.domains:
        _verified_address(provider, claims)
    identity = known or _link(tx, provider, claims, user)
    mapping.apply(tx, user, identity, mapping.entitlement(tx, provider, claims))


def no_place(provider: ProviderRow) -> ForbiddenError:
    return ForbiddenError(
        f"Your {provider.label} account is in no group that may use this: ask an admin.", "no_group"
    )


def _known(tx: Transaction, provider: ProviderRow, claims: Claims) -> IdentityRow | None:
    same = (IdentityRow.provider_id == provider.id, IdentityRow.subject == claims["sub"])
    return tx.first(IdentityRow, *same)


def _first_time(
    tx: Transaction, provider: ProviderRow, claims: Claims, due: mapping.Entitlement
) -> IdentityRow:
    email = _verified_address(provider, claims)
    if user := tx.first(UserRow, UserRow.email == email):
        # Whoever else holds such an account would gain all that the claims give.
        if user.address_in_doubt or user.role == "platform_admin":
            raise ForbiddenError(
                f"{email} has an account already: sign in as before, then connect "
                f"{provider.label} under Account.",
                "connect_first",
            )
        identity = _link(tx, provider, claims, user)
        forget_links(tx, user.id, *LinkKind)
        return identity
    if not provider.create_users:
        raise ForbiddenError(f"{email} has no account here: ask an admin.", "no_account")
    if not due.groups:
        raise no_place(provider)
    group_id = next(iter(due.groups))
    user = members.create_user(tx, email, _name(claims), target_of(tx, group_id), "member")
    identity = _link(tx, provider, claims, user)
    identity.given_groups = [group_id]
    return identity


def _link(tx: Transaction, provider: ProviderRow, claims: Claims, user: UserRow) -> IdentityRow:
    require_person(user)
    if user.organization_id != provider.organization_id:
        raise ForbiddenError(
            f"{user.email} belongs to an organization that does not sign in with {provider.label}.",
            "other_organization",
        )
    if tx.find(IdentityRow, (user.id, provider.id)):
        raise ForbiddenError(
            f"{user.email} is connected to another {provider.label} account: ask an admin.",
            "other_identity",
        )
    subject = target_of(tx, user.id).audit_subject
    audit.record(tx, "user.connect", *subject, provider=provider.name, subject=claims["sub"])
    identity = IdentityRow(
        user_id=user.id,
        provider_id=provider.id,
        subject=claims["sub"],
        given_groups=[],
        given_admin_of=[],
    )
    return tx.add(identity)


def _verified_address(provider: ProviderRow, claims: Claims) -> str:
    try:
        email: str = TypeAdapter(Email).validate_python(claims.get("email"))
    except ValidationError:
        raise ForbiddenError(
            f"{provider.label} gave no e-mail address for you: ask an admin.", "no_address"
        ) from None
    said = claims.get("email_verified")
    is_verified = said is True or said == "true" or (said is None and provider.trust_addresses)
    # A few letters outside ASCII, such as the Kelvin sign, turn into ASCII ones in lower case.
    if not is_verified or email.isascii() != claims["email"].isascii():
        raise ForbiddenError(
            f"{provider.label} has not verified that {email} is yours: verify it there first.",
            "unverified_address",
        )
    require_in_domains(email, provider.domains)
    return email


def _name(claims: Claims) -> str | None:
    try:
        return str(TypeAdapter(Text).validate_python(claims.get("name")))
    except ValidationError:
        return None
