"""Credits set aside for a session, and paying for its time out of them."""

from collections.abc import Iterable

from sqlalchemy import bindparam, func, select

from aliquot.server.credits.ledger import account_of, post
from aliquot.server.credits.tables import AccountRow, HoldRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction, chunks

_RESTING = (
    select(func.coalesce(func.sum(HoldRow.amount), 0))
    .where(HoldRow.user_id == AccountRow.id, HoldRow.resting)
    .scalar_subquery()
)
_FUNDS = select(AccountRow.id, AccountRow.available + _RESTING).where(
    AccountRow.id.in_(bindparam("ids", expanding=True))
)


def funds_of(tx: Transaction, owner_ids: Iterable[str]) -> dict[str, int]:
    """What each could put towards a run: what is available, and what resting holds keep."""
    funds = dict.fromkeys(owner_ids, 0)
    for ids in chunks(funds):
        funds.update((id_, int(amount)) for id_, amount in tx.db.execute(_FUNDS, {"ids": ids}))
    return funds


def can_cover(tx: Transaction, owner_id: str, amount: int) -> bool:
    if account_of(tx, owner_id).available >= amount:
        return True
    return funds_of(tx, [owner_id])[owner_id] >= amount


def free_up(tx: Transaction, owner_id: str, amount: int) -> int:
    """Make `amount` available, from resting holds if need be. Returns how much of it is."""
    account = account_of(tx, owner_id)
    if account.available < amount:
        for hold in tx.all(HoldRow, HoldRow.user_id == owner_id, HoldRow.resting.is_(True)):
            _release(tx, hold, max(0, min(hold.amount, amount - account.available)))
    return min(amount, account.available)


def open_hold(tx: Transaction, session_id: str, user_id: str) -> HoldRow:
    return tx.add(HoldRow(session_id=session_id, user_id=user_id, amount=0, resting=False))


def set_resting(tx: Transaction, hold: HoldRow, resting: bool) -> None:
    hold.resting = resting
    tx.changed(Kind.WALLET, hold.user_id)


def fill(tx: Transaction, hold: HoldRow, amount: int) -> None:
    """Bring a live hold to `amount`, or as near as the wallet allows."""
    if hold.amount >= amount:
        _release(tx, hold, hold.amount - amount)
        return
    added = free_up(tx, hold.user_id, amount - hold.amount)
    post(tx, "hold", added, hold.user_id, hold.user_id, session_id=hold.session_id)
    hold.amount += added


def charge(tx: Transaction, hold: HoldRow, amount: int, run_id: str, at: int) -> int:
    """Pay `amount` as far as hold and wallet allow, or give back a negative one. Returns that."""
    if amount > hold.amount:
        fill(tx, hold, amount)
    paid = min(amount, hold.amount)
    kind = "charge" if paid >= 0 else "correction"
    payer = hold.user_id
    post(tx, kind, abs(paid), payer, payer, session_id=hold.session_id, run_id=run_id, at=at)
    hold.amount -= paid
    return paid


def close_hold(tx: Transaction, hold: HoldRow) -> None:
    _release(tx, hold, hold.amount)
    tx.delete(hold)


def _release(tx: Transaction, hold: HoldRow, amount: int) -> None:
    post(tx, "release", amount, hold.user_id, hold.user_id, session_id=hold.session_id)
    hold.amount -= amount
