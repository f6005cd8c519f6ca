"""An endpoint's keys, and the tokens that each has used."""

from sqlalchemy import func, select

from aliquot.model.api.endpoints import (
    MAX_KEYS,
    EndpointKey,
    EndpointKeyCreate,
    NewEndpointKey,
    Tokens,
)
from aliquot.model.clock import DAY, HOUR, SECOND, to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.model.serving import KEY_PREFIX
from aliquot.model.tokens import digest, new_token
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction
from aliquot.server.serving.endpoints import record
from aliquot.server.serving.tables import EndpointKeyRow, EndpointRow, KeyUseRow
from aliquot.server.tenancy.tables import GroupRow
from aliquot.server.tenancy.tree import find_user, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer

PLAYGROUND_MS = HOUR
PLAYGROUND_REQUESTS_PER_MINUTE = 30

_REVOKED_KEPT_MS = 90 * DAY
_TOKEN_PREFIX = "aqe"
_PLAYGROUND = "(playground)"
"""No key that a person makes can have this name."""


def keys_of(tx: Transaction, endpoint: EndpointRow) -> list[EndpointKeyRow]:
    its = (EndpointKeyRow.endpoint_id == endpoint.id, EndpointKeyRow.revoked_at.is_(None))
    return sorted(tx.all(EndpointKeyRow, *its), key=lambda key: (key.created_at, key.id))


def find(tx: Transaction, endpoint: EndpointRow, ref: str) -> EndpointKeyRow:
    for key in keys_of(tx, endpoint):
        if ref.lower() in (key.id, key.name.lower()):
            return key
    raise NotFoundError(f"{endpoint.name} has no key {ref!r}.")


def create(
    tx: Transaction, caller: Caller, endpoint: EndpointRow, asked: EndpointKeyCreate
) -> NewEndpointKey:
    keys = keys_of(tx, endpoint)
    if any(key.name.lower() == asked.name.lower() for key in keys):
        raise ConflictError(f"{endpoint.name} has a key called {asked.name!r}.", "name_taken")
    require_fewer(len(keys), MAX_KEYS, "keys", endpoint.name, "revoke one first")
    user = find_user(tx, caller, asked.user or caller.user_id, colleagues=True)
    is_of_the_group = endpoint.group_id in user.group_ids
    group_id = endpoint.group_id if is_of_the_group else next(iter(user.group_ids), user.id)
    token = new_token(_TOKEN_PREFIX)
    key = tx.add(
        EndpointKeyRow(
            id=tx.new_id(KEY_PREFIX),
            endpoint_id=endpoint.id,
            name=asked.name,
            digest=digest(token),
            user_id=user.id,
            tenant=f"={asked.tenant}" if asked.tenant else group_id,
            requests_per_minute=asked.requests_per_minute,
            tokens_per_minute=asked.tokens_per_minute,
            created_at=tx.now,
            expires_at=asked.expires_in_seconds and tx.now + asked.expires_in_seconds * SECOND,
        )
    )
    record(tx, endpoint, "create_key", key=key.name, user=user.label)
    return NewEndpointKey(**dict(views(tx, [key])[0]), key=token)


def for_playground(tx: Transaction, caller: Caller, endpoint: EndpointRow) -> NewEndpointKey:
    """One for each person, and the same while it is in use, so that two tabs can share it."""
    if caller.user_id != endpoint.owner_id and endpoint.group_id not in caller.group_ids:
        raise ForbiddenError(f"Only the members of its group can talk to {endpoint.name}.")
    theirs = (it for it in keys_of(tx, endpoint) if it.user_id == caller.user_id)
    key = next((it for it in theirs if it.name == _PLAYGROUND), None) or tx.add(
        EndpointKeyRow(
            id=tx.new_id(KEY_PREFIX),
            endpoint_id=endpoint.id,
            name=_PLAYGROUND,
            digest="",
            user_id=caller.user_id,
            tenant=endpoint.group_id,
            requests_per_minute=PLAYGROUND_REQUESTS_PER_MINUTE,
            created_at=tx.now,
        )
    )
    if (key.expires_at or 0) <= tx.now:
        key.created_at = tx.now
    secret = tx.context.keyring.secret_for(f"playground {key.id} {key.created_at}")
    token = f"{_TOKEN_PREFIX}_{secret.hex()}"
    key.digest, key.expires_at = digest(token), tx.now + PLAYGROUND_MS
    record(tx, endpoint, "create_playground_key")
    return NewEndpointKey(**dict(views(tx, [key])[0]), key=token)


def revoke(tx: Transaction, endpoint: EndpointRow, key: EndpointKeyRow) -> None:
    key.revoked_at = tx.now
    record(tx, endpoint, "revoke_key", key=key.name)


def forget_unused_keys(batch: Batch) -> None:
    """A revoked key that was ever used stays, since reports of use name it."""
    its_use = select(KeyUseRow.key_id).where(KeyUseRow.key_id == EndpointKeyRow.id)
    is_old = EndpointKeyRow.revoked_at < batch.tx.now - _REVOKED_KEPT_MS
    batch.delete(EndpointKeyRow, is_old, ~its_use.exists())


def views(tx: Transaction, keys: list[EndpointKeyRow]) -> list[EndpointKey]:
    sums = [func.sum(getattr(KeyUseRow, name)) for name in Tokens.model_fields]
    query = select(KeyUseRow.key_id, *sums).where(KeyUseRow.key_id.in_([key.id for key in keys]))
    used = {id_: counts for id_, *counts in tx.db.execute(query.group_by(KeyUseRow.key_id))}
    return [
        EndpointKey(
            **dict(zip(Tokens.model_fields, used.get(key.id, [0] * len(sums)), strict=True)),
            id=key.id,
            name=key.name,
            user=label_of(tx, key.user_id),
            tenant=_tenant_label(tx, key.tenant),
            requests_per_minute=key.requests_per_minute,
            tokens_per_minute=key.tokens_per_minute,
            created_at=to_datetime(key.created_at),
            expires_at=to_datetime(key.expires_at),
        )
        for key in keys
    ]


def _tenant_label(tx: Transaction, tenant: str) -> str:
    is_deleted = is_id(tenant, "grp") and tx.find(GroupRow, tenant) is None
    return tenant.removeprefix("=") if tenant[0] == "=" or is_deleted else label_of(tx, tenant)
