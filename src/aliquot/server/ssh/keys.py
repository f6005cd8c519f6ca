"""Registering SSH keys, telling gateways of them, and noting their use."""

from collections.abc import Collection

from aliquot.model.api.ssh import SshKey, SshKeyCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.model.routing import SshLogin
from aliquot.model.ssh_keys import read_public_keys
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.sessions.history import record
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.ssh.tables import SshKeyRow
from aliquot.server.tenancy.tree import label_of, target_of
from aliquot.server.web.counts import require_fewer

MAX_KEYS = 50


def add_key(tx: Transaction, user_id: str, asked: SshKeyCreate) -> SshKeyRow:
    key, *more = read_public_keys(asked.public_key)
    if more:
        raise InvalidError(f"These are {len(more) + 1} keys: add one at a time.")
    own = tx.all(SshKeyRow, SshKeyRow.user_id == user_id)
    if known := next((row for row in own if row.fingerprint == key.fingerprint), None):
        return known
    require_fewer(len(own), MAX_KEYS, "SSH keys", advice="remove one first")
    row = SshKeyRow(
        id=tx.new_id("ssh"),
        user_id=user_id,
        name=asked.name or key.comment or key.kind,
        fingerprint=key.fingerprint,
        public_key=key.text,
        created_at=tx.now,
    )
    _note_change(tx, tx.add(row), "add")
    return row


def remove_key(tx: Transaction, user_id: str, ref: str) -> None:
    own = tx.all(SshKeyRow, SshKeyRow.user_id == user_id)
    found = [row for row in own if row.id == ref] or [row for row in own if row.name == ref]
    if not found:
        raise NotFoundError(f"You have no SSH key {ref!r}.")
    if len(found) > 1:
        raise ConflictError(f"{len(found)} of your SSH keys are named {ref!r}: give its id.")
    tx.delete(found[0])
    _note_change(tx, found[0], "remove")


def keys_by_user(tx: Transaction, user_ids: Collection[str] | None) -> dict[str, dict[str, str]]:
    """Key ids by fingerprint, for each of these users or else for all who have any."""
    found: dict[str, dict[str, str]] = {user_id: {} for user_id in user_ids or ()}
    batches = [SshKeyRow.user_id.in_(chunk) for chunk in chunks(found)]
    for batch in [SshKeyRow.user_id.is_not(None)] if user_ids is None else batches:
        for row in tx.all(SshKeyRow, batch):
            found.setdefault(row.user_id, {})[row.fingerprint] = row.id
    return found


def note_login(tx: Transaction, cluster_id: str, login: SshLogin) -> None:
    session = tx.find(SessionRow, login.session_id)
    if session is None or session.cluster_id != cluster_id:
        return
    key = tx.find(SshKeyRow, login.key_id)
    if key is not None and key.user_id == session.owner_id:
        key.last_used_at = tx.now
    actor, tx.actor = tx.actor, label_of(tx, session.owner_id)
    record(tx, session, "ssh", key=login.key_id, address=login.address)
    tx.actor = actor


def key_view(_tx: Transaction, row: SshKeyRow) -> SshKey:
    return SshKey(
        id=row.id,
        name=row.name,
        fingerprint=row.fingerprint,
        public_key=row.public_key,
        created_at=to_datetime(row.created_at),
        last_used_at=to_datetime(row.last_used_at),
    )


def _note_change(tx: Transaction, row: SshKeyRow, verb: str) -> None:
    tx.changed(Kind.ACCESS, row.user_id)
    user = target_of(tx, row.user_id)
    details = {"name": row.name, "fingerprint": row.fingerprint}
    audit.record(tx, f"ssh_key.{verb}", user.label, row.id, user.organization_id, **details)
