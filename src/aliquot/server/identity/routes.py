from fastapi import Request
from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.people import (
    Key,
    KeyCreate,
    LinkSignIn,
    NewKey,
    PasswordChange,
    SignIn,
    SignInLink,
)
from aliquot.model.clock import HOUR, MINUTE, SECOND
from aliquot.model.errors import ForbiddenError, NotFoundError, UnauthenticatedError
from aliquot.server.audit import log as audit
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import keys, links, sign_in, two_factor
from aliquot.server.identity.attempts import Limit, address_of
from aliquot.server.identity.links import LinkKind
from aliquot.server.identity.rights import permissions_of
from aliquot.server.identity.tables import KeyRow, UserRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("identity")

# The lower limit is for one machine, so that a stranger cannot lock a user out so easily.
_FROM_ONE_MACHINE = Limit("wrong passwords", 10, 15 * MINUTE)
_FROM_ANYWHERE = Limit("wrong passwords", 100, HOUR)
# Against one password tried on many accounts. A whole class may mistype behind one address.
_ON_ANY_ACCOUNT = Limit("wrong passwords from this machine", 1000, 15 * MINUTE)


@router.post("/sign-in", None)
def sign_in_with_password(database: Database, request: Request, body: SignIn) -> NewKey:
    """Refused with `code_required` if the password is right and a second factor is missing."""
    known = _check_password(database, request, body.email, body.password)
    if known:
        two_factor.demand_code(database, known.id, body.code)
        with database.write() as tx:
            user = tx.get(UserRow, known.id)
            if user.password_hash == known.password_hash:
                return sign_in.sign_in(tx, user)
    raise UnauthenticatedError("The e-mail address or the password is wrong.", "wrong_password")


@router.post("/sign-in/link", None)
def sign_in_with_link(database: Database, body: LinkSignIn) -> NewKey:
    """A refusal, such as `code_required`, leaves the link unspent."""
    with database.read() as tx:
        link = links.find_link(tx, body.token)
    if link.kind != LinkKind.OWN:
        two_factor.demand_code(database, link.user_id, body.code)
    password_hash = sign_in.hash_password(body.password) if body.password else None
    with database.write() as tx:
        link = links.find_link(tx, body.token)
        user = tx.get(UserRow, link.user_id)
        if password_hash and user.password_hash and link.kind in (LinkKind.OWN, LinkKind.PROVIDER):
            raise ForbiddenError(
                "This link cannot replace your password: sign in without choosing one.",
                "has_password",
            )
        links.spend_link(tx, link)
        key = sign_in.sign_in(tx, user)
        if password_hash:
            sign_in.set_password(tx, user, password_hash, keep_key_id=key.id)
        return key


@router.post("/me/sign-in-link", Permission.ACCOUNT, status=201)
def create_own_sign_in_link(tx: Transaction, caller: Caller) -> SignInLink:
    user = tx.peek(UserRow, caller.user_id)
    audit.record(tx, "user.create_sign_in_link", user.email, user.id, user.organization_id)
    return SignInLink(link=links.new_link(tx, user, LinkKind.OWN))


@router.post("/sign-out", Permission.VIEW)
def sign_out(tx: Transaction, caller: Caller) -> None:
    """Revokes the calling key if signing in made it. A key made for a program stays."""
    key = tx.get(KeyRow, caller.key_id)
    if key.from_sign_in:
        keys.revoke_key(tx, key)


@router.put("/me/password", Permission.ACCOUNT)
def change_password(
    database: Database, request: Request, caller: Caller, body: PasswordChange
) -> None:
    with database.read() as tx:
        old_hash = tx.peek(UserRow, caller.user_id).password_hash
    current = body.current_password or ""
    if old_hash and not _check_password(database, request, caller.email, current):
        raise ForbiddenError("The current password is wrong.", "wrong_current_password")
    new_hash = sign_in.hash_password(body.password)
    with database.write() as tx:
        tx.actor = caller.email
        sign_in.set_password(tx, tx.get(UserRow, caller.user_id), new_hash, caller.key_id)


@router.get("/keys", Permission.VIEW)
def list_keys(
    tx: Transaction, caller: Caller, paging: Paging, user: Ref | None = None
) -> Page[Key]:
    owner = _key_owner(tx, caller, user, Permission.INSPECT_PLATFORM)
    query = select(KeyRow).where(KeyRow.user_id == owner.id, KeyRow.revoked_at.is_(None))
    return paging.page(tx, query, keys.key_view, KeyRow.created_at, KeyRow.id)


@router.post("/keys", Permission.ACCOUNT, status=201)
def create_key(tx: Transaction, caller: Caller, body: KeyCreate) -> NewKey:
    """Only a platform admin can make a key for someone else."""
    owner = _key_owner(tx, caller, body.user, Permission.MANAGE_PLATFORM)
    if owner.id != caller.user_id:
        # Whether they administer a group is not known here, so they are taken to.
        role = "group_admin" if owner.role == "member" else owner.role
        caller.require_holding(permissions_of(tx, owner, role), f"make a key for {owner.email}")
    lifetime = body.expires_in_seconds and body.expires_in_seconds * SECOND
    return keys.create_key(tx, owner, body.name, scope=body.scope, lifetime_ms=lifetime)


@router.delete("/keys/{key}", Permission.ACCOUNT)
def revoke_key(tx: Transaction, caller: Caller, key: Ref) -> None:
    row = tx.find(KeyRow, key)
    if row is None or not (row.user_id == caller.user_id or caller.can(Permission.MANAGE_PLATFORM)):
        raise NotFoundError(f"There is no API key {key!r}: give its id.")
    keys.revoke_key(tx, row)


def _key_owner(tx: Transaction, caller: Caller, ref: str | None, for_others: Permission) -> UserRow:
    if ref is None or ref.lower() in (caller.email, caller.user_id):
        return tx.peek(UserRow, caller.user_id)
    caller.require(for_others)
    if user := tx.first(UserRow, or_(UserRow.email == ref.lower(), UserRow.id == ref)):
        return user
    raise NotFoundError(f"There is no user {ref!r}.")


def _check_password(
    database: Database, request: Request, email: str, password: str
) -> UserRow | None:
    """Counts alike whether or not the address has an account."""
    with database.write() as tx:
        _FROM_ONE_MACHINE.count(tx, email, address_of(request))
        _FROM_ANYWHERE.count(tx, email)
        _ON_ANY_ACCOUNT.count(tx, address_of(request))
        user = tx.first(UserRow, UserRow.email == email)
    if not sign_in.password_matches(user.password_hash if user else None, password):
        return None
    with database.write() as tx:
        _FROM_ONE_MACHINE.clear(tx, email, address_of(request))
        _FROM_ANYWHERE.forgive_one(tx, email)
        _ON_ANY_ACCOUNT.forgive_one(tx, address_of(request))
    return user
