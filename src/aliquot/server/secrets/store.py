"""Keeping secrets. Only `reveal` unseals one, and only for a run on its way to its operator."""

from collections.abc import Sequence

from sqlalchemy import select

from aliquot.model.api.secrets import MAX_SECRETS
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.secrets.tables import SecretRow
from aliquot.server.tenancy.tree import target_of
from aliquot.server.web.counts import require_fewer


def set_secret(tx: Transaction, user_id: str, name: str, value: str) -> SecretRow:
    row = tx.find(SecretRow, (user_id, name))
    if row is None:
        require_fewer(len(_names_of(tx, user_id)), MAX_SECRETS, "secrets")
        row = tx.add(SecretRow(user_id=user_id, name=name))
    row.sealed, row.updated_at = tx.context.keyring.seal(value.encode()), tx.now
    audit.record(tx, "secret.set", *target_of(tx, user_id).audit_subject)
    return row


def delete_secret(tx: Transaction, user_id: str, name: str) -> None:
    row = tx.find(SecretRow, (user_id, name))
    if row is None:
        raise NotFoundError(f"You have no secret {name!r}.")
    if sessions := tx.hooks.secret_users(tx, user_id, name):
        raise ConflictError(
            f"The session {sessions[0]} uses {name}: stop it first, or set another value.",
            "in_use",
        )
    tx.delete(row)
    audit.record(tx, "secret.delete", *target_of(tx, user_id).audit_subject)


def require_all(tx: Transaction, user_id: str, names: Sequence[str]) -> None:
    if names and (missing := set(names) - _names_of(tx, user_id)):
        name = min(missing)
        raise InvalidError(
            f"You have no secret {name}: make it with `aliquot secret set {name}`.", "no_secret"
        )


def reveal(tx: Transaction, user_id: str, names: Sequence[str]) -> dict[str, str]:
    if not names:
        return {}
    rows = tx.all(SecretRow, SecretRow.user_id == user_id, SecretRow.name.in_(names))
    return {row.name: tx.context.keyring.unseal(row.sealed).decode() for row in rows}


def _names_of(tx: Transaction, user_id: str) -> set[str]:
    return set(tx.db.scalars(select(SecretRow.name).where(SecretRow.user_id == user_id)))
