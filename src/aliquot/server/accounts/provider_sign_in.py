"""A browser's trip to a provider and back.

The server keeps nothing meanwhile and sets no cookie. The browser keeps a sealed ticket, without
which the code that it brings back is of no use.
"""

import base64
import hmac
from dataclasses import asdict

from cryptography.exceptions import InvalidTag

from aliquot.model.api.accounts import ProviderButton, SignInOptions
from aliquot.model.api.common import Page, Ref
from aliquot.model.api.providers import Identity, ProviderRedirect, ProviderReturn, ProviderSignIn
from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import ConflictError
from aliquot.model.message import Message
from aliquot.server.accounts import identities
from aliquot.server.accounts.providers import registration
from aliquot.server.accounts.sign_up import get_sign_up_settings
from aliquot.server.accounts.tables import IdentityRow, ProviderRow
from aliquot.server.audit import log as audit
from aliquot.server.db.database import Database
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.links import LinkKind, new_link
from aliquot.server.identity.sign_in import sign_in
from aliquot.server.identity.tables import UserRow
from aliquot.server.identity.two_factor import factor_of
from aliquot.server.notices.outbox import mail_is_configured
from aliquot.server.tenancy import roles
from aliquot.server.tenancy.tree import find_user
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router, read, write

router = Router("accounts")

_TICKET_LIFETIME_MS = 10 * MINUTE


class _Ticket(Message):
    provider_id: str
    challenge: dict[str, str]
    user_id: str | None
    """Set if a user who is signed in is connecting the provider."""
    expires_at: int


@router.get("/sign-in/options", None)
def get_sign_in_options(tx: Transaction) -> SignInOptions:
    rows = sorted(tx.peek_all(ProviderRow), key=lambda row: row.label)
    return SignInOptions(
        providers=[ProviderButton(name=row.name, label=row.label) for row in rows],
        password_reset=mail_is_configured(tx),
        sign_up=get_sign_up_settings(tx).mode,
    )


@router.post("/sign-in/providers/{provider}", None)
async def start_provider_sign_in(database: Database, provider: Ref) -> ProviderRedirect:
    return await _start(database, provider, None)


@router.post("/sign-in/callback", None)
async def finish_provider_sign_in(database: Database, body: ProviderReturn) -> ProviderSignIn:
    provider, claims = await _finish(database, body, None)

    def admit(tx: Transaction) -> ProviderSignIn | None:
        user = identities.admit(tx, peek_named(tx, ProviderRow, provider.id), claims)
        if user is None:
            return None
        if factor_of(tx, user.id):
            return ProviderSignIn(link_token=new_link(tx, user, LinkKind.PROVIDER).split("#")[-1])
        return ProviderSignIn(key=sign_in(tx, user, f"sign-in with {provider.name}"))

    if signed_in := await write(database, admit):
        return signed_in
    raise identities.no_place(provider)


@router.post("/me/providers/{provider}", Permission.ACCOUNT)
async def start_connecting(database: Database, caller: Caller, provider: Ref) -> ProviderRedirect:
    """Lets the caller sign in through this provider, whatever address it has for them."""
    return await _start(database, provider, caller.user_id)


@router.post("/me/identities", Permission.ACCOUNT)
async def finish_connecting(database: Database, caller: Caller, body: ProviderReturn) -> None:
    provider, claims = await _finish(database, body, caller.user_id)

    def connect(tx: Transaction) -> None:
        tx.actor = caller.email
        row = peek_named(tx, ProviderRow, provider.id)
        identities.connect(tx, row, claims, tx.get(UserRow, caller.user_id))

    await write(database, connect)


@router.get("/users/{user}/identities", Permission.VIEW)
def list_identities(tx: Transaction, caller: Caller, user: Ref) -> Page[Identity]:
    """Each provider of the user's organization and whether they are connected, on one page."""
    target = find_user(tx, caller, user)
    connected = {row.provider_id for row in tx.all(IdentityRow, IdentityRow.user_id == target.id)}
    return Page(
        items=[
            Identity(provider=row.name, label=row.label, connected=row.id in connected)
            for row in sorted(tx.peek_all(ProviderRow), key=lambda row: row.name)
            if row.organization_id == target.organization_id
        ]
    )


@router.delete("/users/{user}/identities", Permission.MANAGE_ORGANIZATION)
def disconnect_identities(tx: Transaction, caller: Caller, user: Ref) -> None:
    """For someone whose account at the provider was replaced. Their groups and role stay."""
    target = find_user(tx, caller, user)
    roles.require_no_higher(tx, caller, tx.peek(UserRow, target.id))
    rows = tx.all(IdentityRow, IdentityRow.user_id == target.id)
    for row in rows:
        tx.delete(row)
    audit.record(tx, "user.disconnect", *target.audit_subject)


async def _start(database: Database, ref: str, user_id: str | None) -> ProviderRedirect:
    # Authlib takes memory that an installation with no provider need not spend.
    from aliquot.server.accounts import oidc

    row = await read(database, lambda tx: peek_named(tx, ProviderRow, ref))
    challenge = oidc.Challenge.new()
    ticket = _Ticket(
        provider_id=row.id,
        challenge=asdict(challenge),
        user_id=user_id,
        expires_at=database.context.clock() + _TICKET_LIFETIME_MS,
    )
    sealed = database.context.keyring.seal(ticket.model_dump_json().encode())
    us = await read(database, lambda tx: registration(tx, row))
    url = await oidc.authorization_url(us, challenge)
    return ProviderRedirect(url=url, ticket=base64.urlsafe_b64encode(sealed).decode())


async def _finish(
    database: Database, body: ProviderReturn, user_id: str | None
) -> tuple[ProviderRow, identities.Claims]:
    from aliquot.server.accounts import oidc

    now = database.context.clock()
    stale = ConflictError(
        "This sign-in took too long, or began elsewhere: start again.", "sign_in_expired"
    )
    try:
        plain = database.context.keyring.unseal(base64.urlsafe_b64decode(body.ticket))
        ticket = _Ticket.model_validate_json(plain)
    except (ValueError, InvalidTag):
        raise stale from None
    challenge = oidc.Challenge(**ticket.challenge)
    is_ours = hmac.compare_digest(challenge.state, body.state) and ticket.user_id == user_id
    if not is_ours or now >= ticket.expires_at:
        raise stale
    row = await read(database, lambda tx: peek_named(tx, ProviderRow, ticket.provider_id))
    us = await read(database, lambda tx: registration(tx, row))
    return row, await oidc.redeem(us, challenge, body.code, now // SECOND)
