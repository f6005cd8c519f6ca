"""What has fallen due, in the order in which it would have happened had the server never paused."""

import heapq

from sqlalchemy import delete, or_, select

from aliquot.server.allowances import expiry, renewals
from aliquot.server.allowances.recalls import collect_recalled
from aliquot.server.allowances.tables import (
    AllowanceRow,
    CreditRequestRow,
    ExpiryRow,
    RenewalRow,
)
from aliquot.server.db.transaction import Transaction

# At one midnight the old term's credits go before the new term's come.
_EXPIRY_FIRST = -1


def settle_due(tx: Transaction) -> None:
    collect_recalled(tx)
    rows: dict[str, AllowanceRow | ExpiryRow] = {}
    due: list[tuple[int, int, int, str]] = []
    for term in tx.all(ExpiryRow, ExpiryRow.returned.is_(None)):
        if term.at <= tx.now:
            rows[term.id] = term
            due.append((term.at, _EXPIRY_FIRST, 0, term.id))
        elif term.at - expiry.NOTICE_MS <= tx.now and not term.warned:
            expiry.warn_holders(tx, term)
    for it in tx.all(AllowanceRow, AllowanceRow.due_at <= tx.now):
        rows[it.id] = it
        due.append((it.due_at or 0, renewals.depth_of(tx, it), it.created_at, it.id))
    heapq.heapify(due)
    while due:
        _, depth, created_at, id_ = heapq.heappop(due)
        row = rows[id_]
        if isinstance(row, ExpiryRow):
            expiry.expire(tx, row)
        elif renewals.renew(tx, row) and row.due_at is not None and row.due_at <= tx.now:
            heapq.heappush(due, (row.due_at, depth, created_at, id_))


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    theirs = or_(AllowanceRow.organization_id == tenant_id, AllowanceRow.group_id == tenant_id)
    ids = select(AllowanceRow.id).where(theirs)
    tx.db.execute(delete(RenewalRow).where(RenewalRow.allowance_id.in_(ids)))
    tx.db.execute(delete(AllowanceRow).where(theirs))
    tx.db.execute(delete(ExpiryRow).where(ExpiryRow.pool_id == tenant_id))
    asked = or_(CreditRequestRow.giver_id == tenant_id, CreditRequestRow.target_id == tenant_id)
    tx.db.execute(delete(CreditRequestRow).where(asked))
