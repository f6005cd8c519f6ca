"""Moving credits down the tenancy tree, one level at a time, and back up."""

from itertools import pairwise

from sqlalchemy import func, select

from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import MAX_CREDITS, MICRO, format_credits
from aliquot.server.audit import log as audit
from aliquot.server.credits.holds import free_up, funds_of
from aliquot.server.credits.ledger import account_of, post
from aliquot.server.credits.tables import AccountRow, GrantRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import PLATFORM, Target, label_of, target_of
from aliquot.server.web.caller import Caller


def path_to(target: Target, group_id: str | None = None) -> list[str]:
    """From the platform down to `target`. A user is reached through `group_id`."""
    path = [PLATFORM, target.organization_id, group_id or target.id, target.id]
    return list(dict.fromkeys(path))


def administered_part(caller: Caller, path: list[str]) -> list[str]:
    """`path` from the highest level that the caller administers."""
    if caller.is_platform_admin:
        return path
    return path[1:] if caller.role == "organization_admin" else path[2:]


def allocate_along(tx: Transaction, path: list[str], amount: int, note: str = "") -> None:
    for giver_id, receiver_id in pairwise(path):
        _allocate(tx, giver_id, target_of(tx, receiver_id), amount, note)


def fund_new_user(
    tx: Transaction, caller: Caller, user_id: str, group_id: str, amount: int
) -> None:
    allocate_along(tx, administered_part(caller, path_to(target_of(tx, user_id), group_id)), amount)


def reclaim_along(tx: Transaction, path: list[str], amount: int, note: str = "") -> None:
    for receiver_id, giver_id in pairwise(reversed(path)):
        _reclaim(tx, giver_id, target_of(tx, receiver_id), amount, note)


def issued(tx: Transaction) -> int:
    total = select(func.sum(GrantRow.amount)).where(GrantRow.giver_id == PLATFORM)
    return int(tx.db.scalar(total) or 0)


def refuse_deleting_with_history(tx: Transaction, tenant_id: str) -> None:
    if tx.find(AccountRow, tenant_id):
        raise ConflictError(
            f"{label_of(tx, tenant_id)} has entries in the ledger, which is kept for good; it can "
            "be renamed but not deleted.",
            "has_history",
        )


def _allocate(tx: Transaction, giver_id: str, receiver: Target, amount: int, note: str) -> None:
    giver = label_of(tx, giver_id)
    if giver_id == PLATFORM:
        if issued(tx) + amount > MAX_CREDITS * MICRO:
            raise InvalidError(f"The platform can issue at most {MAX_CREDITS:,} credits in all.")
    elif (available := account_of(tx, giver_id).available) < amount:
        raise ConflictError(
            f"{giver} has {format_credits(available)} credits available, not "
            f"{format_credits(amount)}: allocate more to it first (an admin above it can do both "
            "steps with --through).",
            "insufficient_credits",
        )
    grant = tx.find(GrantRow, (giver_id, receiver.id))
    grant = grant or tx.add(GrantRow(giver_id=giver_id, receiver_id=receiver.id, amount=0))
    grant.amount += amount
    post(tx, "allocate", amount, giver_id, receiver.id, note=note)
    _record(tx, "credits.allocate", giver_id, receiver, amount, note)


def _reclaim(tx: Transaction, giver_id: str, receiver: Target, amount: int, note: str) -> None:
    grant = tx.find(GrantRow, (giver_id, receiver.id))
    if grant is None or grant.amount < amount:
        raise ConflictError(
            f"{label_of(tx, giver_id)} gave {receiver.label} "
            f"{format_credits(grant.amount if grant else 0)} credits, and cannot reclaim more "
            "than that.",
            "more_than_given",
        )
    if (funds := funds_of(tx, [receiver.id])[receiver.id]) < amount:
        raise ConflictError(
            f"{receiver.label} has only {format_credits(funds)} credits to reclaim: the rest is "
            "spent, passed on, or held by running sessions.",
            "insufficient_credits",
        )
    free_up(tx, receiver.id, amount)
    grant.amount -= amount
    post(tx, "reclaim", amount, receiver.id, giver_id, note=note)
    _record(tx, "credits.reclaim", giver_id, receiver, amount, note)


def _record(
    tx: Transaction, action: str, giver_id: str, receiver: Target, amount: int, note: str
) -> None:
    label, id_, organization_id, group_id = receiver.audit_subject
    audit.record(
        tx,
        action,
        label,
        id_,
        organization_id,
        giver_id if receiver.level == "user" else group_id,
        amount=format_credits(amount),
        giver=label_of(tx, giver_id),
        note=note,
    )
