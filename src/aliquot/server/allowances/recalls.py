"""Calling back what a group gave its members and they have not spent."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sqlalchemy import select

from aliquot.server.allowances.tables import RecallRow
from aliquot.server.credits.allocation import reclaim_along, reclaim_from
from aliquot.server.credits.holds import funds_of
from aliquot.server.credits.ledger import account_of
from aliquot.server.credits.tables import AccountRow, EntryRow, GrantRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tree import Target, target_of


def unspent_from(
    tx: Transaction, group_id: str, user_ids: Sequence[str] | None = None
) -> dict[str, int]:
    """How much of each wallet came from this group. The oldest credits count as spent first."""
    given = select(GrantRow.receiver_id).where(GrantRow.giver_id == group_id, GrantRow.amount > 0)
    ids = list(tx.db.scalars(given)) if user_ids is None else user_ids
    grants: dict[str, dict[str, int]] = defaultdict(dict)
    for some in chunks(ids):
        for grant in tx.all(GrantRow, GrantRow.receiver_id.in_(some), GrantRow.amount > 0):
            grants[grant.receiver_id][grant.giver_id] = grant.amount
    accounts = tx.load(AccountRow, (id_ for id_ in ids if group_id in grants[id_]))
    unspent = {id_: account.available + account.held for id_, account in accounts.items()}
    mixed = {id_: amount for id_, amount in unspent.items() if amount and len(grants[id_]) > 1}
    shares = unspent | _newest_from(tx, group_id, mixed)
    return {id_: min(share, grants[id_][group_id]) for id_, share in shares.items() if share}


def recall(
    tx: Transaction,
    group: Target,
    note: str,
    user_ids: Sequence[str] | None = None,
    *,
    to_organization: bool = False,
) -> int:
    """Returns what came back now. What running sessions hold follows, less what they spend."""
    owed = unspent_from(tx, group.id, user_ids)
    funds, users = funds_of(tx, owed), tx.load(UserRow, owed)
    earlier = {row.user_id: row for row in tx.all(RecallRow, RecallRow.group_id == group.id)}
    returned = 0
    for id_, amount in owed.items():
        user = Target("user", id_, users[id_].email, group.organization_id, (group.id,))
        if now := min(amount, funds[id_]):
            reclaim_from(tx, group, user, now, note, funds[id_])
            returned += now
        if amount > now or id_ in earlier:
            row = earlier.get(id_) or RecallRow(user_id=id_, group_id=group.id)
            row.amount, row.spent = amount - now, account_of(tx, id_).spent
            row.to_organization, row.note = to_organization, note
            tx.add(row)
    return returned


def collect_recalled(tx: Transaction) -> None:
    rows = tx.all(RecallRow)
    tx.load(AccountRow, [row.user_id for row in rows])
    funds = funds_of(tx, [row.user_id for row in rows])
    for row in rows:
        account = account_of(tx, row.user_id)
        owed = min(row.amount - max(0, account.spent - row.spent), account.held + account.available)
        if owed > 0 and not funds[row.user_id]:
            continue
        owed = min(owed, tx.get(GrantRow, (row.group_id, row.user_id)).amount)
        if (now := min(owed, funds[row.user_id])) > 0:
            reclaim_along(tx, [row.group_id, row.user_id], now, row.note)
            funds[row.user_id] -= now
            if row.to_organization:
                return_to_organization(tx, target_of(tx, row.group_id), row.note, now)
        if owed > now:
            row.amount, row.spent = owed - now, account.spent
        else:
            tx.delete(row)


def return_to_organization(
    tx: Transaction, group: Target, note: str, at_most: int | None = None
) -> int:
    amount = account_of(tx, group.id).available if at_most is None else at_most
    if amount:
        reclaim_along(tx, [group.organization_id, group.id], amount, note)
    return amount


def _newest_from(tx: Transaction, group_id: str, unspent: dict[str, int]) -> dict[str, int]:
    """Walks each wallet's allocations backwards, until they account for its balance."""
    left, shares = dict(unspent), dict.fromkeys(unspent, 0)
    taken_back: Counter[tuple[str, str]] = Counter()
    entry = EntryRow
    for some in chunks(unspent):
        moves = select(entry.kind, entry.source_id, entry.target_id, entry.amount).where(
            (entry.kind == "allocate") & entry.target_id.in_(some)
            | (entry.kind == "reclaim") & entry.source_id.in_(some)
        )
        for kind, source, target, amount in tx.db.execute(moves.order_by(entry.id.desc())):
            if kind == "reclaim":
                taken_back[source, target] += amount
                continue
            undone = min(amount, taken_back[target, source])
            taken_back[target, source] -= undone
            part = min(amount - undone, left[target])
            left[target] -= part
            shares[target] += part if source == group_id else 0
    return shares
