"""Repeating a POST with the same `Idempotency-Key` repeats its reply, not its effect."""

import hashlib
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Header
from pydantic import BaseModel
from sqlalchemy import bindparam, select
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.clock import DAY
from aliquot.model.errors import InvalidError
from aliquot.server.db.base import Base, Id
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction

M = TypeVar("M", bound=BaseModel)

RepeatKey = Annotated[
    str | None, Header(alias="idempotency-key", max_length=200, pattern=r"^[!-~]+$")
]

_KEPT_MS = DAY


class Reply(Base):
    __tablename__ = "replies"

    id: Mapped[Id]
    """The user and their idempotency key."""
    request_digest: Mapped[str]
    body: Mapped[bytes]
    """Sealed, since it may hold a new key."""
    at: Mapped[int] = mapped_column(index=True)


_FIND = select(Reply.request_digest, Reply.body).where(Reply.id == bindparam("id"))


def once(
    tx: Transaction, user_id: str, key: str, request: bytes, act: Callable[[], bytes]
) -> bytes:
    id_, digest = f"{user_id} {key}", hashlib.sha256(request).hexdigest()
    keyring = tx.context.keyring
    if earlier := tx.db.connection().execute(_FIND, {"id": id_}).first():
        if earlier.request_digest != digest:
            raise InvalidError(
                "This Idempotency-Key was used for a different request: make a new one.",
                "idempotency_key_reused",
            )
        return keyring.unseal(earlier.body)
    body = act()
    tx.append(Reply, id=id_, request_digest=digest, body=keyring.seal(body), at=tx.now)
    return body


def once_in_own_transaction(
    tx: Transaction,
    user_id: str,
    key: str | None,
    request: BaseModel,
    reply: type[M],
    act: Callable[[], M],
) -> M:
    """For a handler that takes `database` and a `RepeatKey`, where the router cannot do it."""
    if key is None:
        return act()
    asked = request.model_dump_json().encode()
    stored = once(tx, user_id, key, asked, lambda: act().model_dump_json().encode())
    return reply.model_validate_json(stored)


def forget_old_replies(batch: Batch) -> None:
    batch.delete(Reply, Reply.at < batch.tx.now - _KEPT_MS)
