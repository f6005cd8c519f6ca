"""The only code that changes a balance."""

from aliquot.server.credits.tables import AccountRow, EntryRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import PLATFORM

BALANCES = {
    "allocate": ("available", "available"),
    "reclaim": ("available", "available"),
    "hold": ("available", "held"),
    "release": ("held", "available"),
    "charge": ("held", "spent"),
    "correction": ("spent", "held"),
    "refund": ("spent", "available"),
}
"""For each kind of entry, the balance that it leaves and the one that it enters."""


def account_of(tx: Transaction, owner_id: str) -> AccountRow:
    account = tx.find(AccountRow, owner_id)
    if account is None:
        account = AccountRow(id=owner_id, available=0, held=0, spent=0)
        if tx.writes:
            tx.add(account)
    return account


def post(
    tx: Transaction,
    kind: str,
    amount: int,
    source_id: str,
    target_id: str,
    *,
    session_id: str | None = None,
    run_id: str | None = None,
    note: str = "",
    at: int | None = None,
) -> None:
    """The platform issues credits and has no balance; any other source must cover the amount.

    An entry that pays for an earlier day is dated `at` that day.
    """
    if amount < 0:
        raise ValueError(f"a {kind} of {amount}")
    if amount == 0:
        return
    leaves, enters = BALANCES[kind]
    for owner_id, balance, change in ((source_id, leaves, -amount), (target_id, enters, amount)):
        if owner_id == PLATFORM:
            continue
        account = account_of(tx, owner_id)
        after = getattr(account, balance) + change
        if after < 0:
            raise ValueError(f"a {kind} of {amount} would overdraw {balance} of {owner_id}")
        setattr(account, balance, after)
        tx.changed(Kind.WALLET, owner_id)
    tx.append(
        EntryRow,
        at=tx.now if at is None else at,
        kind=kind,
        amount=amount,
        source_id=source_id,
        target_id=target_id,
        session_id=session_id,
        run_id=run_id,
        note=note,
    )
