from collections.abc import Sequence
from typing import Literal

from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.credits import Allocation, Allocations, LedgerEntry, Wallet
from aliquot.model.clock import to_datetime
from aliquot.model.quantities import format_credits
from aliquot.server.credits import transfers
from aliquot.server.credits.owners import OWNER_ORDER, administered_owners
from aliquot.server.credits.tables import AccountRow, EntryRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.hooks import RunningCosts
from aliquot.server.tenancy.tree import (
    Target,
    find_target,
    label_of,
    preload_users,
    target_of,
)
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.periods import Period
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("credits")


@router.get("/wallet", Permission.VIEW)
def get_wallet(tx: Transaction, caller: Caller, owner: Ref | None = None) -> Wallet:
    """It includes running time that has been reported but not yet posted to the ledger."""
    return _wallet(tx, _owner(tx, caller, owner))


@router.get("/wallet/statement", Permission.VIEW)
def list_ledger_entries(
    tx: Transaction, caller: Caller, paging: Paging, period: Period, owner: Ref | None = None
) -> Page[LedgerEntry]:
    """Newest first."""
    id_ = _owner(tx, caller, owner).id
    involved = or_(EntryRow.source_id == id_, EntryRow.target_id == id_)
    query = select(EntryRow).where(involved, period.holds(EntryRow.at))
    return paging.page(tx, query, _entry, EntryRow.id, descending=True)


@router.post("/credits/allocations", Permission.MANAGE_CREDITS)
def allocate_credits(tx: Transaction, caller: Caller, body: Allocation) -> Wallet:
    target = find_target(tx, caller, body.target)
    transfers.allocate(tx, caller, target, body)
    return _wallet(tx, target)


@router.post("/credits/reclaims", Permission.MANAGE_CREDITS)
def reclaim_credits(tx: Transaction, caller: Caller, body: Allocation) -> Wallet:
    target = find_target(tx, caller, body.target)
    transfers.reclaim(tx, caller, target, body)
    return _wallet(tx, target)


@router.post("/credits/allocations/bulk", Permission.MANAGE_CREDITS)
def allocate_credits_in_bulk(tx: Transaction, caller: Caller, body: Allocations) -> Page[Wallet]:
    """Answers with each target's wallet, as it is after all of them."""
    return Page(items=_wallets(tx, transfers.allocate_all(tx, caller, body.allocations)))


@router.post("/credits/reclaims/bulk", Permission.MANAGE_CREDITS)
def reclaim_credits_in_bulk(tx: Transaction, caller: Caller, body: Allocations) -> Page[Wallet]:
    return Page(items=_wallets(tx, transfers.reclaim_all(tx, caller, body.allocations)))


@router.get("/credits/wallets", Permission.OVERSEE)
def list_wallets(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    organization: Ref | None = None,
    group: Ref | None = None,
    level: Literal["organization", "group", "user"] | None = None,
) -> Page[Wallet]:
    """Of all that the caller administers; or of one tenant, and of everyone within it."""
    query = administered_owners(tx, caller, organization, group, level)
    ids, cursor = paging.rows(tx, query, *OWNER_ORDER)
    preload_users(tx, ids)
    return Page(items=_wallets(tx, [target_of(tx, id_) for id_ in ids]), next_cursor=cursor)


def _owner(tx: Transaction, caller: Caller, ref: str | None) -> Target:
    owner = find_target(tx, caller, ref or caller.user_id)
    if owner.id != caller.user_id:
        owner.require_admin(caller)
    return owner


def _wallet(tx: Transaction, owner: Target) -> Wallet:
    return _wallets(tx, [owner])[0]


def _wallets(tx: Transaction, owners: Sequence[Target]) -> list[Wallet]:
    ids = [owner.id for owner in owners]
    accounts, costs = tx.load(AccountRow, ids), tx.hooks.running_costs(tx, ids)
    empty = AccountRow(available=0, held=0, spent=0)
    return [_view(it, accounts.get(it.id, empty), costs[it.id]) for it in owners]


def _view(owner: Target, account: AccountRow, costs: RunningCosts) -> Wallet:
    accrued, price = costs
    return Wallet(
        owner=owner.label,
        available=format_credits(account.available),
        held=format_credits(account.held - accrued),
        spent=format_credits(account.spent + accrued),
        price_per_hour=format_credits(price),
        seconds_left=account.seconds_left(accrued, price),
    )


def _entry(tx: Transaction, row: EntryRow) -> LedgerEntry:
    return LedgerEntry(
        id=row.id,
        at=to_datetime(row.at),
        kind=row.kind,
        amount=format_credits(row.amount),
        source=label_of(tx, row.source_id),
        target=label_of(tx, row.target_id),
        session_id=row.session_id,
        note=row.note,
    )
