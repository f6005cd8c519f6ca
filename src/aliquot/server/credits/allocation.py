"""Moving credits down the tenancy tree, one level at a time, and back up."""

from collections.abc import Mapping
from itertools import pairwise

from sqlalchemy import func, select

from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError
from aliquot.model.quantities import MAX_CREDITS, MICRO, format_credits, parse_credits
from aliquot.server.audit import log as audit
from aliquot.server.credits.holds import free_up, funds_of
from aliquot.server.credits.ledger import account_of, post
from aliquot.server.credits.tables import AccountRow, GrantRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.tenancy.approval import approve_funded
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


def giving_path(
    tx: Transaction, caller: Caller, target: Target, group: Target | None, through: bool
) -> list[str]:
    """The levels that the caller's credits pass on their way to `target`, which is the last."""
    whole = path_to(target, group.id if group else None)
    path = administered_part(caller, whole)
    if len(path) < 2 or (group and not group.is_administered_by(caller)):
        giver = label_of(tx, whole[-2])
        raise ForbiddenError(
            f"Only an admin of {giver} can move credits to or from {target.label}."
        )
    return path if through else path[-2:]


def positive_amount(text: str) -> int:
    if amount := parse_credits(text):
        return amount
    raise InvalidError("The amount must be more than 0.")


def available_to(tx: Transaction, giver_id: str) -> int:
    if giver_id == PLATFORM:
        return MAX_CREDITS * MICRO - issued(tx)
    return account_of(tx, giver_id).available


def allocate_along(tx: Transaction, path: list[str], amount: int, note: str = "") -> None:
    for giver_id, receiver_id in pairwise(path):
        _allocate(tx, giver_id, label_of(tx, giver_id), target_of(tx, receiver_id), amount, note)


def allocate_to_each(
    tx: Transaction, givers: list[str], amounts: Mapping[Target, int], note: str = ""
) -> None:
    """The sum comes down `givers`, and the last shares it out, with no query for each receiver."""
    if not amounts:
        return
    allocate_along(tx, givers, sum(amounts.values()), note)
    giver_id, giver = givers[-1], label_of(tx, givers[-1])
    ids = [receiver.id for receiver in amounts]
    accounts = tx.load(AccountRow, ids)
    granted = {
        grant.receiver_id
        for some in chunks(ids)
        for grant in tx.all(GrantRow, GrantRow.giver_id == giver_id, GrantRow.receiver_id.in_(some))
    }
    for id_ in ids:
        if id_ not in accounts:
            tx.add(AccountRow(id=id_, available=0, held=0, spent=0))
        if id_ not in granted:
            tx.add(GrantRow(giver_id=giver_id, receiver_id=id_, amount=0))
    tx.db.flush()
    for receiver, amount in amounts.items():
        _allocate(tx, giver_id, giver, receiver, amount, note)


def fund_new_user(
    tx: Transaction, caller: Caller, user_id: str, group_id: str, amount: int
) -> None:
    allocate_along(tx, administered_part(caller, path_to(target_of(tx, user_id), group_id)), amount)


def reclaim_along(tx: Transaction, path: list[str], amount: int, note: str = "") -> None:
    for receiver_id, giver_id in pairwise(reversed(path)):
        if (funds := account_of(tx, receiver_id).available) < amount:
            funds = funds_of(tx, [receiver_id])[receiver_id]
        giver = label_of(tx, giver_id)
        _reclaim(tx, giver_id, giver, target_of(tx, receiver_id), amount, note, funds)


def reclaim_from(
    tx: Transaction, giver: Target, receiver: Target, amount: int, note: str, funds: int
) -> None:
    """For a caller that has loaded many wallets, and their `funds_of`, at once."""
    _reclaim(tx, giver.id, giver.label, receiver, amount, note, funds)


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


def _allocate(
    tx: Transaction, giver_id: str, giver: str, receiver: Target, amount: int, note: str
) -> None:
    if (available := available_to(tx, giver_id)) < amount:
        if giver_id == PLATFORM:
            raise InvalidError(f"The platform can issue at most {MAX_CREDITS:,} credits in all.")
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
    _record(tx, "credits.allocate", giver_id, giver, receiver, amount, note)
    if amount:
        approve_funded(tx, receiver.id)


def _reclaim(
    tx: Transaction, giver_id: str, giver: str, receiver: Target, amount: int, note: str, funds: int
) -> None:
    grant = tx.find(GrantRow, (giver_id, receiver.id))
    if grant is None or grant.amount < amount:
        raise ConflictError(
            f"{giver} gave {receiver.label} "
            f"{format_credits(grant.amount if grant else 0)} credits, and cannot reclaim more "
            "than that.",
            "more_than_given",
        )
    if funds < amount:
        raise ConflictError(
            f"{receiver.label} has only {format_credits(funds)} credits to reclaim: the rest is "
            "spent, passed on, or held by running sessions.",
            "insufficient_credits",
        )
    free_up(tx, receiver.id, amount)
    grant.amount -= amount
    post(tx, "reclaim", amount, receiver.id, giver_id, note=note)
    _record(tx, "credits.reclaim", giver_id, giver, receiver, amount, note)


def _record(
    tx: Transaction,
    action: str,
    giver_id: str,
    giver: str,
    receiver: Target,
    amount: int,
    note: str,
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
        giver=giver,
        note=note,
    )
