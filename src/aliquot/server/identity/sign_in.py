"""Passwords. Hashing is slow on purpose, so it happens between transactions."""

import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from aliquot.model.api.people import NewKey
from aliquot.model.clock import DAY
from aliquot.model.tokens import new_token
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.keys import create_key, require_enabled, require_person, revoke_key
from aliquot.server.identity.links import LinkKind, forget_links
from aliquot.server.identity.tables import KeyRow, UserRow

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
    require_person(user)
    user.password_hash = password_hash
    forget_links(tx, user.id, LinkKind.RESET, LinkKind.OWN)
    for key in tx.all(KeyRow, KeyRow.user_id == user.id, KeyRow.from_sign_in.is_(True)):
        if key.id != keep_key_id:
            revoke_key(tx, key)
    audit.record(tx, "user.set_password", user.email, user.id, user.organization_id)


def sign_in(tx: Transaction, user: UserRow, name: str = "sign-in") -> NewKey:
    require_person(user)
    require_enabled(user)
    tx.actor = user.email
    return create_key(tx, user, name, lifetime_ms=_SIGN_IN_LIFETIME_MS, from_sign_in=True)


@cache
def _decoy_hash() -> str:
    return hash_password(new_token("decoy"))
