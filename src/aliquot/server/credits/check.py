"""Recomputes balances from the ledger alone, and compares."""

from collections import Counter

from sqlalchemy import func, select

from aliquot.model.api.fleet import CheckResult
from aliquot.model.quantities import format_credits
from aliquot.server.credits.allocation import issued
from aliquot.server.credits.ledger import BALANCES
from aliquot.server.credits.tables import AccountRow, EntryRow, GrantRow, HoldRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import PLATFORM, label_of


def check_ledger(tx: Transaction) -> CheckResult:
    expected: Counter[tuple[str, str]] = Counter()
    given: Counter[tuple[str, str]] = Counter()
    entries = 0
    keys = (EntryRow.kind, EntryRow.source_id, EntryRow.target_id)
    sums = select(*keys, func.sum(EntryRow.amount), func.count()).group_by(*keys)
    for kind, source, target, total, count in tx.db.execute(sums):
        amount = int(total)
        leaves, enters = BALANCES[kind]
        expected[source, leaves] -= amount
        expected[target, enters] += amount
        if kind == "allocate":
            given[source, target] += amount
        elif kind == "reclaim":
            given[target, source] -= amount
        entries += count
    del expected[PLATFORM, "available"]

    stored = {
        (account.id, balance): getattr(account, balance)
        for account in tx.db.execute(select(AccountRow.__table__))
        for balance in ("available", "held", "spent")
    }
    granted = select(GrantRow.giver_id, GrantRow.receiver_id, GrantRow.amount)
    grants = {(giver, receiver): amount for giver, receiver, amount in tx.db.execute(granted)}
    problems = [
        f"{label_of(tx, owner)} has {format_credits(stored.get((owner, balance), 0))} {balance}, "
        f"but the ledger says {format_credits(expected[owner, balance])}"
        for owner, balance in sorted({*stored, *expected})
        if stored.get((owner, balance), 0) != expected[owner, balance]
    ]
    problems += [
        f"what {label_of(tx, giver)} gave {label_of(tx, receiver)} differs from the ledger"
        for giver, receiver in sorted({*grants, *given})
        if grants.get((giver, receiver), 0) != given[giver, receiver]
    ]
    if (total := sum(stored.values())) != issued(tx):
        problems.append(
            f"wallets hold {format_credits(total)}, but {format_credits(issued(tx))} were issued"
        )
    return CheckResult(name="ledger", examined=entries, problems=problems)


def unmatched_holds(tx: Transaction) -> list[str]:
    held: Counter[str] = Counter()
    for hold in tx.db.execute(select(HoldRow.user_id, HoldRow.amount)):
        held[hold.user_id] += hold.amount
    accounts = tx.db.execute(select(AccountRow.id, AccountRow.held))
    balances = {account.id: account.held for account in accounts}
    return [
        f"the holds of {label_of(tx, owner)} add up to {format_credits(held[owner])}, but the "
        f"wallet holds {format_credits(balances.get(owner, 0))}"
        for owner in sorted({*held, *balances})
        if held[owner] != balances.get(owner, 0)
    ]
