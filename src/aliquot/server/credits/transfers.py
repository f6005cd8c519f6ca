"""Allocations and reclaims as an admin asks for them, one or thousands at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import select

from aliquot.model.api.credits import Allocation
from aliquot.model.errors import AliquotError
from aliquot.server.credits import allocation
from aliquot.server.credits.tables import AccountRow, GrantRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tree import (
    Target,
    find_group,
    find_target,
    group_for,
    preload_users,
    target_of,
)
from aliquot.server.web.caller import Caller


def allocate(tx: Transaction, caller: Caller, target: Target, asked: Allocation) -> None:
    path = _path_down(tx, caller, target, asked)
    allocation.allocate_along(tx, path, allocation.positive_amount(asked.amount), asked.note)


def reclaim(tx: Transaction, caller: Caller, target: Target, asked: Allocation) -> None:
    group = _reclaiming_group(tx, caller, target, asked.group) if target.level == "user" else None
    path = allocation.giving_path(tx, caller, target, group, asked.through)
    allocation.reclaim_along(tx, path, allocation.positive_amount(asked.amount), asked.note)


def allocate_all(tx: Transaction, caller: Caller, asked: Sequence[Allocation]) -> list[Target]:
    targets = _find_targets(tx, caller, asked)
    amounts, routes = {}, set()
    for number, (target, each) in enumerate(zip(targets, asked, strict=True), 1):
        with _naming(number, each):
            amounts[target] = allocation.positive_amount(each.amount)
            routes.add((each.note, *_path_down(tx, caller, target, each)[:-1]))
    note, *givers = routes.pop()
    # A class that is paid from one pool needs only one movement above it.
    is_one_round = not routes and len(amounts) == len(asked)
    if is_one_round and sum(amounts.values()) <= allocation.available_to(tx, givers[0]):
        allocation.allocate_to_each(tx, givers, amounts, note)
    else:
        _in_order(tx, caller, targets, asked, allocate)
    return targets


def reclaim_all(tx: Transaction, caller: Caller, asked: Sequence[Allocation]) -> list[Target]:
    targets = _find_targets(tx, caller, asked)
    _in_order(tx, caller, targets, asked, reclaim)
    return targets


def _in_order(
    tx: Transaction,
    caller: Caller,
    targets: Sequence[Target],
    asked: Sequence[Allocation],
    move: Callable[[Transaction, Caller, Target, Allocation], None],
) -> None:
    for ids in chunks(target.id for target in targets):
        tx.load(AccountRow, ids)
        tx.all(GrantRow, GrantRow.receiver_id.in_(ids))
    for number, (target, each) in enumerate(zip(targets, asked, strict=True), 1):
        with _naming(number, each):
            move(tx, caller, target, each)


def _find_targets(tx: Transaction, caller: Caller, asked: Sequence[Allocation]) -> list[Target]:
    ids = {
        email: id_
        for emails in chunks(each.target.lower() for each in asked)
        for email, id_ in tx.db.execute(
            select(UserRow.email, UserRow.id).where(UserRow.email.in_(emails))
        )
    }
    preload_users(tx, ids.values())
    targets = []
    for number, each in enumerate(asked, 1):
        user = target_of(tx, id_) if (id_ := ids.get(each.target.lower())) else None
        with _naming(number, each):
            is_known = user is not None and user.is_administered_by(caller)
            targets.append(user if user and is_known else find_target(tx, caller, each.target))
    return targets


@contextmanager
def _naming(number: int, asked: Allocation) -> Iterator[None]:
    try:
        yield
    except AliquotError as error:
        where = f"Nothing was moved, because of entry {number} ({asked.target})"
        raise type(error)(f"{where}: {error.message}", error.code) from None


def _path_down(tx: Transaction, caller: Caller, target: Target, asked: Allocation) -> list[str]:
    group = group_for(tx, caller, target, asked.group) if target.level == "user" else None
    return allocation.giving_path(tx, caller, target, group, asked.through)


def _reclaiming_group(tx: Transaction, caller: Caller, user: Target, ref: str | None) -> Target:
    """It may be one that the user has left. By default, the caller's that gave the most."""
    if ref:
        return find_group(tx, caller, ref)
    grants = tx.all(GrantRow, GrantRow.receiver_id == user.id)
    for grant in sorted(grants, key=lambda grant: -grant.amount):
        if caller.administers(user.organization_id, grant.giver_id):
            return target_of(tx, grant.giver_id)
    return group_for(tx, caller, user, None)
