"""Letting in someone who signed up by themselves."""

from typing import cast

from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices import outbox
from aliquot.server.tenancy.tree import target_of


def approve(tx: Transaction, user: UserRow) -> None:
    user.pending = False
    audit.record(tx, "user.approve", *target_of(tx, user.id).audit_subject)
    text = "You can now start sessions and keep volumes."
    outbox.notify(tx, [user.id], "account.approved", "Your account is ready", text, link="/")


def approve_funded(tx: Transaction, owner_id: str) -> None:
    """Credits have reached a user's wallet, or the organization that they signed up with."""
    if owner_id in _pending_by_wallet(tx):
        for user_id in _pending_by_wallet(tx).pop(owner_id):
            if (user := tx.get(UserRow, user_id)).pending:
                approve(tx, user)


def _pending_by_wallet(tx: Transaction) -> dict[str, list[str]]:
    """Read once, since an allowance funds thousands in one transaction."""
    if _pending_by_wallet not in tx.memo:
        wallets: dict[str, list[str]] = {}
        for user in tx.all(UserRow, UserRow.pending.is_(True), ~UserRow.disabled):
            wallets[user.id] = [user.id]
            if user.role == "organization_admin":
                wallets.setdefault(user.organization_id, []).append(user.id)
        tx.memo[_pending_by_wallet] = wallets
    return cast(dict[str, list[str]], tx.memo[_pending_by_wallet])
