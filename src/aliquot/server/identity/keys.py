"""API keys: making, checking and revoking them."""

from sqlalchemy import or_, select
from sqlalchemy.orm import aliased

from aliquot.model.api.people import Key, NewKey
from aliquot.model.clock import DAY, to_datetime
from aliquot.model.errors import ConflictError, RateLimitedError, UnauthenticatedError
from aliquot.model.tokens import digest, new_token
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.identity.tables import KeyRow, UserRow
from aliquot.server.web.counts import count_rows, require_fewer

# Gateways are told of a revoked key for longer than anything it opened can last unnoticed.
_REVOKED_KEYS_LISTED_MS = 30 * DAY
_DEAD_KEYS_KEPT_MS = 90 * DAY

MAX_KEYS = 1000
"""That work, of those that a user has made for programs."""
MAX_KEYS_A_DAY = 2000
"""Sign-ins too. It bounds the revoked keys, which every gateway has to know."""


def create_key(
    tx: Transaction,
    user: UserRow,
    name: str,
    *,
    scope: str = "full",
    lifetime_ms: int | None = None,
    from_sign_in: bool = False,
    token: str | None = None,
) -> NewKey:
    _require_room(tx, user, from_sign_in)
    token = token or new_token("aq")
    key = tx.add(
        KeyRow(
            id=tx.new_id("key"),
            digest=digest(token),
            user_id=user.id,
            name=name,
            scope=scope,
            from_sign_in=from_sign_in,
            created_at=tx.now,
            expires_at=None if lifetime_ms is None else tx.now + lifetime_ms,
        )
    )
    action = "user.sign_in" if from_sign_in else "key.create"
    audit.record(tx, action, user.email, key.id, user.organization_id, name=name, scope=scope)
    return NewKey(**dict(key_view(tx, key)), key=token)


def _require_room(tx: Transaction, user: UserRow, from_sign_in: bool) -> None:
    theirs = KeyRow.user_id == user.id
    if count_rows(tx, theirs) < min(MAX_KEYS, MAX_KEYS_A_DAY):
        return
    if count_rows(tx, theirs, KeyRow.created_at > tx.now - DAY) >= MAX_KEYS_A_DAY:
        raise RateLimitedError(
            f"{user.email} has had {MAX_KEYS_A_DAY:,} new keys and sign-ins in a day, the most: "
            "use one again, or try tomorrow."
        )
    if not from_sign_in:
        unexpired = or_(KeyRow.expires_at.is_(None), KeyRow.expires_at > tx.now)
        held = count_rows(tx, theirs, ~KeyRow.from_sign_in, KeyRow.revoked_at.is_(None), unexpired)
        require_fewer(held, MAX_KEYS, "API keys", user.email, "revoke one first")


def forget_dead_keys(batch: Batch) -> None:
    """A user's newest stays: it shows that the account has been used, which bars an invitation."""
    cutoff, other = batch.tx.now - _DEAD_KEYS_KEPT_MS, aliased(KeyRow)
    newer = select(other.id).where(
        other.user_id == KeyRow.user_id, other.created_at > KeyRow.created_at
    )
    batch.delete(
        KeyRow, or_(KeyRow.revoked_at < cutoff, KeyRow.expires_at < cutoff), newer.exists()
    )


def revoke_key(tx: Transaction, key: KeyRow) -> None:
    if key.revoked_at is not None:
        return
    key.revoked_at = tx.now
    tx.changed(Kind.ACCESS, key.id)
    user = tx.peek(UserRow, key.user_id)
    audit.record(tx, "key.revoke", user.email, key.id, user.organization_id, name=key.name)


def check_key(tx: Transaction, token: str) -> tuple[KeyRow, UserRow]:
    key = _key_with(tx, digest(token))
    if key.revoked_at is not None:
        raise UnauthenticatedError("This API key was revoked: run `aliquot login`.", "key_revoked")
    if key.expires_at is not None and tx.now >= key.expires_at:
        raise UnauthenticatedError("This API key has expired: run `aliquot login`.", "key_expired")
    user = tx.peek(UserRow, key.user_id)
    require_enabled(user)
    return key, user


def require_enabled(user: UserRow) -> None:
    if user.disabled:
        raise UnauthenticatedError(f"{user.email} is disabled: ask an admin.", "user_disabled")


def require_person(user: UserRow) -> None:
    if user.is_service:
        raise ConflictError(
            f"{user.email} is a service account: it has keys, and never signs in.",
            "service_account",
        )


def revoked_ids(tx: Transaction) -> list[str]:
    """The users and keys whose access gateways must cut."""
    users = select(UserRow.id).where(UserRow.disabled)
    keys = select(KeyRow.id).where(KeyRow.revoked_at > tx.now - _REVOKED_KEYS_LISTED_MS)
    return [*tx.db.scalars(users), *tx.db.scalars(keys)]


def key_view(tx: Transaction, key: KeyRow) -> Key:
    return Key(
        id=key.id,
        name=key.name,
        user=tx.peek(UserRow, key.user_id).email,
        scope=key.scope,
        created_at=to_datetime(key.created_at),
        expires_at=to_datetime(key.expires_at),
    )


@cached
def _key_with(tx: Transaction, token_digest: str) -> KeyRow:
    # Raising here keeps wrong keys, which anyone can send, out of the cache.
    for key in tx.copies_with(KeyRow, digest=token_digest):
        return key
    raise UnauthenticatedError("This API key is not known here: run `aliquot login`.")
