"""Passwords and one-time links. Hashing is slow on purpose, so it happens between transactions."""

import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete

from aliquot.model.api.people import NewKey
from aliquot.model.clock import DAY, MINUTE
from aliquot.model.errors import UnauthenticatedError
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.keys import create_key, require_enabled, revoke_key
from aliquot.server.identity.tables import KeyRow, SignInLinkRow, UserRow
from aliquot.server.identity.tokens import digest, new_token

LINK_PATH = "/sign-in"

_LINK_LIFETIME_MS = 7 * DAY
_OWN_LINK_LIFETIME_MS = 10 * MINUTE
_SIGN_IN_LIFETIME_MS = 30 * DAY

_hasher = PasswordHasher()
# Each hash takes 64 MiB.
_hashing = threading.Semaphore(2)


def hash_password(password: str) -> str:
    with _hashing:
        return _hasher.hash(password)


def password_matches(password_hash: str | None, password: str) -> bool:
    """Takes as long for a user who has no password, or does not exist."""
    against = password_hash or _decoy_hash()
    try:
        with _hashing:
            _hasher.verify(against, password)
    except VerificationError:
        return False
    return password_hash is not None


def set_password(tx: Transaction, user: UserRow, password_hash: str, keep_key_id: str = "") -> None:
    """Signs the user out everywhere else. Keys that they made for programs stay."""
    user.password_hash = password_hash
    for key in tx.all(KeyRow, KeyRow.user_id == user.id, KeyRow.from_sign_in.is_(True)):
        if key.id != keep_key_id:
            revoke_key(tx, key)
    audit.record(tx, "user.set_password", user.email, user.id, user.organization_id)


def sign_in(tx: Transaction, user: UserRow) -> NewKey:
    require_enabled(user)
    tx.actor = user.email
    return create_key(tx, user, "sign-in", lifetime_ms=_SIGN_IN_LIFETIME_MS, from_sign_in=True)


def new_link(tx: Transaction, user: UserRow, is_own: bool = False) -> str:
    """Replaces any earlier link of the user's of the same sort."""
    token = new_token("aql")
    tx.db.execute(delete(SignInLinkRow).filter_by(user_id=user.id, is_own=is_own))
    expires_at = tx.now + (_OWN_LINK_LIFETIME_MS if is_own else _LINK_LIFETIME_MS)
    tx.add(
        SignInLinkRow(user_id=user.id, is_own=is_own, digest=digest(token), expires_at=expires_at)
    )
    # Browsers do not send a fragment, so the token stays out of every log.
    return f"{tx.context.settings.public_url.rstrip('/')}{LINK_PATH}#{token}"


def find_link(tx: Transaction, token: str) -> SignInLinkRow:
    link = tx.first(SignInLinkRow, SignInLinkRow.digest == digest(token))
    if link is None or tx.now >= link.expires_at:
        raise UnauthenticatedError(
            "This sign-in link has been used or has expired: ask an admin for a new one.",
            "link_expired",
        )
    return link


@cache
def _decoy_hash() -> str:
    return hash_password(new_token("decoy"))
