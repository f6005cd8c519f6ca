"""Paying allowances. A renewal commits with its ledger entries, so it is paid exactly once."""

from sqlalchemy import select

from aliquot.model.quantities import format_credits
from aliquot.server.allowances.tables import MISSED, PAID, SHORT, AllowanceRow, RenewalRow
from aliquot.server.audit import log as audit
from aliquot.server.credits.allocation import allocate_to_each, available_to
from aliquot.server.credits.tables import AccountRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices import outbox
from aliquot.server.tenancy.admins import admins_of
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, groups_of, label_of, target_of

PAGE = "/admin/credits/allowances"


def renew(tx: Transaction, allowance: AllowanceRow) -> bool:
    """Deal with the renewal that is due. Returns False if it has to wait for its pool.

    A pool that cannot pay everyone pays nobody, since no order among the receivers is fair.
    """
    amounts = _amounts(tx, allowance)
    total = sum(amounts.values())
    shortfall = max(0, total - available_to(tx, allowance.givers[0]))
    renewal = tx.find(RenewalRow, (allowance.id, allowance.number))
    is_news = renewal is None
    if renewal is None:
        renewal = RenewalRow(
            allowance_id=allowance.id, number=allowance.number, due_at=allowance.due_at
        )
    renewal.amount, renewal.receivers, renewal.shortfall = total, len(amounts), shortfall
    following = allowance.recurrence.at(allowance.number + 1)
    if not shortfall:
        renewal.state, renewal.paid_at = PAID, tx.now
    else:
        renewal.state = (
            MISSED if tx.now >= min(following, allowance.ends_at or following) else SHORT
        )
    tx.add(renewal)
    if renewal.state == PAID:
        allocate_to_each(tx, allowance.givers, amounts, allowance.note or "Allowance")
    elif is_news:
        _tell_admins(tx, allowance, renewal)
    if is_news or renewal.state != SHORT:
        record(tx, allowance, renewal.state, number=renewal.number, total=format_credits(total))
    if renewal.state != SHORT:
        schedule(allowance, allowance.number + 1)
    return renewal.state != SHORT


def schedule(allowance: AllowanceRow, number: int) -> None:
    due_at = allowance.recurrence.at(number)
    has_ended = allowance.ends_at is not None and due_at >= allowance.ends_at
    allowance.number, allowance.due_at = number, None if has_ended else due_at


def depth_of(tx: Transaction, allowance: AllowanceRow) -> int:
    """Of its receivers. Of allowances due together the upper go first, as they fill the pools."""
    levels = ("organization", "group", "user")
    return levels.index(target_of(tx, allowance.target_id).level) + allowance.each


def why_short(tx: Transaction, allowance: AllowanceRow, renewal: RenewalRow) -> str:
    return (
        f"It needs {format_credits(renewal.amount)} credits, which is "
        f"{format_credits(renewal.shortfall)} more than {label_of(tx, allowance.givers[0])} has."
    )


def record(tx: Transaction, allowance: AllowanceRow, action: str, **details: object) -> None:
    subject = (label_of(tx, allowance.target_id), allowance.id, allowance.organization_id)
    audit.record(tx, f"allowance.{action}", *subject, allowance.group_id, **details)


def _amounts(tx: Transaction, allowance: AllowanceRow) -> dict[Target, int]:
    receivers = _receivers(tx, allowance)
    if allowance.mode == "add":
        return dict.fromkeys(receivers, allowance.amount)
    ids = [receiver.id for receiver in receivers]
    unspent = select(AccountRow.id, AccountRow.available + AccountRow.held)
    has = {
        id_: amount
        for some in chunks(ids)
        for id_, amount in tx.db.execute(unspent.where(AccountRow.id.in_(some)))
    }
    costs = tx.hooks.running_costs(tx, ids)
    lacking = (allowance.amount - has.get(id_, 0) + costs[id_].accrued for id_ in ids)
    return {it: amount for it, amount in zip(receivers, lacking, strict=True) if amount > 0}


def _receivers(tx: Transaction, allowance: AllowanceRow) -> list[Target]:
    target = target_of(tx, allowance.target_id)
    if target.level == "organization" and allowance.each:
        return [target_of(tx, group.id) for group in groups_of(tx, target.id)]
    if target.level != "user" and not allowance.each:
        return [target]
    group_id = allowance.givers[-1]
    people = select(UserRow.id, UserRow.email).join(MembershipRow).order_by(UserRow.email)
    people = people.where(MembershipRow.group_id == group_id, ~UserRow.disabled)
    if allowance.each:
        people = people.where(~UserRow.pending, ~UserRow.is_service)
    else:
        people = people.where(UserRow.id == target.id)
    return [
        Target("user", id_, email, target.organization_id, (group_id,))
        for id_, email in tx.db.execute(people)
    ]


def _tell_admins(tx: Transaction, allowance: AllowanceRow, renewal: RenewalRow) -> None:
    outlook = (
        "It is paid as soon as the pool can cover it, until its period is over."
        if renewal.state == SHORT
        else "Its period is over, so it will not be paid."
    )
    outbox.notify(
        tx,
        admins_of(tx, allowance.givers[0]),
        "credits.allowance_short",
        f"The allowance for {label_of(tx, allowance.target_id)} could not be paid",
        f"{why_short(tx, allowance, renewal)} {outlook}",
        link=PAGE,
        tenant_id=allowance.givers[0],
        data={"allowance_id": allowance.id, "shortfall": format_credits(renewal.shortfall)},
    )
