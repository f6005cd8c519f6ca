"""Asking the level above for credits."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, or_, select

from aliquot.model.api.allowances import Approval, CreditRequest, CreditRequestCreate, Decline
from aliquot.model.api.common import Page, Ref
from aliquot.model.clock import DAY, to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, NotFoundError, RateLimitedError
from aliquot.model.quantities import format_credits
from aliquot.server.allowances.tables import PENDING, CreditRequestRow
from aliquot.server.audit import log as audit
from aliquot.server.credits.allocation import allocate_along, giving_path, path_to, positive_amount
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices import outbox
from aliquot.server.tenancy.admins import admins_of
from aliquot.server.tenancy.tree import PLATFORM, find_target, group_for, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("credits")

# Each one mails the admins.
MAX_REQUESTS_A_DAY = 10

_ALL = "/credits/requests"
_ONE = _ALL + "/{credit_request}"
_Row = CreditRequestRow


@router.get(_ALL, Permission.VIEW)
def list_credit_requests(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    state: Literal["pending", "approved", "declined", "withdrawn"] | None = None,
    mine: bool = False,
) -> Page[CreditRequest]:
    """Newest first: the caller's own and, unless `mine`, those of what they administer."""
    query = select(_Row).where(_Row.requester_id == caller.user_id if mine else _visible(caller))
    if state:
        query = query.where(_Row.state == state)
    rows, cursor = paging.rows(tx, query, _Row.created_at, _Row.id, descending=True)
    return Page(items=[_view(tx, caller, row) for row in rows], next_cursor=cursor)


@router.post(_ALL, Permission.ACCOUNT, status=201)
def create_credit_request(
    tx: Transaction, caller: Caller, body: CreditRequestCreate
) -> CreditRequest:
    target = find_target(tx, caller, body.target or caller.user_id)
    if target.id != caller.user_id:
        target.require_admin(caller)
        caller.require(Permission.MANAGE_CREDITS)
    group = group_for(tx, caller, target, body.group) if target.level == "user" else None
    giver_id = path_to(target, group.id if group else None)[-2]
    amount = positive_amount(body.amount)
    _require_room(tx, caller, target.id, giver_id)
    row = _Row(
        id=tx.new_id("req"),
        organization_id=target.organization_id,
        requester_id=caller.user_id,
        target_id=target.id,
        giver_id=giver_id,
        amount=amount,
        reason=body.reason,
        state=PENDING,
        answer="",
        created_at=tx.now,
    )
    _record(tx, tx.add(row), "request", amount=body.amount, reason=body.reason)
    outbox.notify(
        tx,
        admins_of(tx, giver_id),
        "credits.requested",
        f"{target.label} asks for {body.amount} credits",
        f"{caller.email} asks {label_of(tx, giver_id)} for them. {body.reason}".strip(),
        link="/admin/credits/requests",
        tenant_id=giver_id,
        data={"credit_request_id": row.id, "target": target.label, "amount": body.amount},
    )
    return _view(tx, caller, row)


@router.post(_ONE + "/approve", Permission.MANAGE_CREDITS)
def approve_credit_request(
    tx: Transaction, caller: Caller, credit_request: Ref, body: Approval | None = None
) -> CreditRequest:
    """If the pool cannot cover it, nothing moves and the request stays pending."""
    row, body = _find_to_decide(tx, caller, credit_request), body or Approval()
    target = target_of(tx, row.target_id)
    group = group_for(tx, caller, target, row.giver_id) if target.level == "user" else None
    row.granted = positive_amount(body.amount) if body.amount else row.amount
    path = giving_path(tx, caller, target, group, body.through)
    allocate_along(tx, path, row.granted, row.reason or "Requested")
    return _decide(tx, caller, row, "approved", body.answer)


@router.post(_ONE + "/decline", Permission.MANAGE_CREDITS)
def decline_credit_request(
    tx: Transaction, caller: Caller, credit_request: Ref, body: Decline | None = None
) -> CreditRequest:
    row = _find_to_decide(tx, caller, credit_request)
    return _decide(tx, caller, row, "declined", body.answer if body else "")


@router.post(_ONE + "/withdraw", Permission.ACCOUNT)
def withdraw_credit_request(tx: Transaction, caller: Caller, credit_request: Ref) -> CreditRequest:
    row = _find(tx, caller, credit_request)
    if row.requester_id != caller.user_id:
        raise ForbiddenError("Only its owner can withdraw a request; an admin can decline it.")
    _require_pending(row)
    _close(tx, row, "withdrawn")
    return _view(tx, caller, row)


def withdraw_requests_to(tx: Transaction, group_id: str, user_ids: Sequence[str]) -> None:
    leaving = set(user_ids)
    for row in tx.all(_Row, _Row.state == PENDING, _Row.giver_id == group_id):
        if row.target_id in leaving:
            _close(tx, row, "withdrawn")


def _require_room(tx: Transaction, caller: Caller, target_id: str, giver_id: str) -> None:
    same = (_Row.target_id == target_id, _Row.giver_id == giver_id)
    if waiting := tx.first(_Row, _Row.state == PENDING, *same):
        raise ConflictError(
            f"The request {waiting.id} is still waiting for an answer: withdraw it to ask anew.",
            "request_pending",
        )
    today = tx.all(_Row, _Row.requester_id == caller.user_id, _Row.created_at > tx.now - DAY)
    if len(today) >= MAX_REQUESTS_A_DAY:
        raise RateLimitedError(f"You can ask for credits {MAX_REQUESTS_A_DAY} times in a day.")


def _visible(caller: Caller) -> ColumnElement[bool]:
    return or_(
        _Row.requester_id == caller.user_id,
        caller.administered_rows(_Row.organization_id, _Row.giver_id),
        caller.administered_rows(_Row.organization_id, _Row.target_id),
    )


def _can_decide(caller: Caller, row: _Row) -> bool:
    if not caller.can(Permission.MANAGE_CREDITS):
        return False
    if row.giver_id == PLATFORM:
        return caller.is_platform_admin
    return caller.administers(row.organization_id, row.giver_id)


def _find(tx: Transaction, caller: Caller, id_: str) -> _Row:
    if row := tx.first(_Row, _Row.id == id_, _visible(caller)):
        return row
    raise NotFoundError(f"There is no request {id_!r}.")


def _find_to_decide(tx: Transaction, caller: Caller, id_: str) -> _Row:
    row = _find(tx, caller, id_)
    if not _can_decide(caller, row):
        raise ForbiddenError(f"Only an admin of {label_of(tx, row.giver_id)} can decide on that.")
    _require_pending(row)
    return row


def _require_pending(row: _Row) -> None:
    if row.state != PENDING:
        raise ConflictError(f"That request has been {row.state} already.", "already_decided")


def _decide(tx: Transaction, caller: Caller, row: _Row, state: str, answer: str) -> CreditRequest:
    row.answer, row.decided_by = answer, caller.email
    _close(tx, row, state)
    gave = f"gave {format_credits(row.granted)} credits" if row.granted else "declined it"
    outbox.notify(
        tx,
        [row.requester_id],
        "credits.approved" if state == "approved" else "credits.declined",
        f"Your request for {format_credits(row.amount)} credits was {state}",
        f"{caller.email} {gave}. {answer}".strip(),
        link="/wallet",
    )
    return _view(tx, caller, row)


def _close(tx: Transaction, row: _Row, state: str) -> None:
    row.state, row.decided_at = state, tx.now
    action = {"approved": "approve", "declined": "decline", "withdrawn": "withdraw"}[state]
    _record(tx, row, action, amount=format_credits(row.granted or row.amount), answer=row.answer)


def _record(tx: Transaction, row: _Row, action: str, **details: object) -> None:
    target = target_of(tx, row.target_id)
    group_id = row.giver_id if target.level == "user" else next(iter(target.group_ids), None)
    subject = (target.label, row.id, row.organization_id, group_id)
    # So that consoles of the requester and of the admins, and no others, look again.
    tx.changed(Kind.WALLET, target.id)
    audit.record(tx, f"credits.{action}", *subject, **details)


def _view(tx: Transaction, caller: Caller, row: _Row) -> CreditRequest:
    return CreditRequest(
        id=row.id,
        requester=label_of(tx, row.requester_id),
        target=label_of(tx, row.target_id),
        source=label_of(tx, row.giver_id),
        amount=format_credits(row.amount),
        reason=row.reason,
        state=row.state,
        granted=format_credits(row.granted) if row.granted else None,
        answer=row.answer,
        decided_by=row.decided_by,
        can_decide=row.state == PENDING and _can_decide(caller, row),
        created_at=to_datetime(row.created_at),
        decided_at=to_datetime(row.decided_at),
    )
