from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, or_, select, tuple_

from aliquot.model.api.allowances import Allowance, AllowanceCreate, AllowanceUpdate, Renewal
from aliquot.model.api.common import Page, Ref
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import Recurrence, end_of_day, last_day_before, start_of_day
from aliquot.server.allowances import renewals
from aliquot.server.allowances.tables import SHORT, AllowanceRow, RenewalRow
from aliquot.server.credits.allocation import (
    administered_part,
    giving_path,
    path_to,
    positive_amount,
)
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import Target, find_target, group_for, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

MAX_ALLOWANCES = 100

router = Router("credits")

_ALL = "/credits/allowances"
_ONE = _ALL + "/{allowance}"


@router.get(_ALL, Permission.VIEW)
def list_allowances(
    tx: Transaction, caller: Caller, paging: Paging, target: Ref | None = None, mine: bool = False
) -> Page[Allowance]:
    """Those that pay the caller and, unless `mine`, those of what they administer."""
    query = select(AllowanceRow).where(_paying(caller) if mine else _visible(caller))
    if target:
        query = query.where(AllowanceRow.target_id == find_target(tx, caller, target).id)
    rows, cursor = paging.rows(tx, query, AllowanceRow.created_at, AllowanceRow.id)
    return Page(items=_views(tx, caller, rows), next_cursor=cursor)


@router.post(_ALL, Permission.MANAGE_CREDITS, status=201)
def create_allowance(tx: Transaction, caller: Caller, body: AllowanceCreate) -> Allowance:
    """The period that has begun is paid at once; earlier ones are not made up for."""
    target = find_target(tx, caller, body.target)
    group = group_for(tx, caller, target, body.group) if target.level == "user" else None
    first = body.starts_at or start_of_day(tx.now, body.time_zone)
    row = AllowanceRow(
        id=tx.new_id("alw"),
        organization_id=target.organization_id,
        group_id=next(iter((group or target).group_ids), None),
        target_id=target.id,
        each=body.each,
        givers=_givers(tx, caller, target, group, body),
        amount=positive_amount(body.amount),
        mode=body.mode,
        recurrence=Recurrence(every=body.every, first=first, zone=body.time_zone),
        ends_at=end_of_day(body.last_day, body.time_zone) if body.last_day else None,
        note=body.note,
        created_at=tx.now,
    )
    renewals.schedule(row, max(0, row.recurrence.number_at(tx.now)))
    if row.due_at is None or (row.ends_at and row.ends_at <= tx.now):
        raise InvalidError(f"Its last day, {body.last_day}, is past or comes before its start.")
    _require_no_twin(tx, row)
    held = count_rows(tx, AllowanceRow.target_id == row.target_id)
    require_fewer(held, MAX_ALLOWANCES, "allowances", body.target, "delete ended ones")
    tx.add(row)
    renewals.record(tx, row, "create", **body.model_dump(mode="json", exclude={"target"}))
    if row.due_at <= tx.now:
        renewals.renew(tx, row)
    return _views(tx, caller, [row])[0]


@router.patch(_ONE, Permission.MANAGE_CREDITS)
def update_allowance(
    tx: Transaction, caller: Caller, allowance: Ref, body: AllowanceUpdate
) -> Allowance:
    row = _find_to_change(tx, caller, allowance)
    row.amount = positive_amount(body.amount) if body.amount else row.amount
    row.mode = body.mode or row.mode
    row.note = row.note if body.note is None else body.note
    if "last_day" in body.model_fields_set:
        row.ends_at = end_of_day(body.last_day, row.recurrence.zone) if body.last_day else None
        if row.ends_at and row.ends_at <= tx.now:
            raise InvalidError(f"{body.last_day} is past: to end it now, delete the allowance.")
        # One that had ended takes up the present period, not those in between.
        present = row.recurrence.number_at(tx.now) if row.due_at is None else 0
        renewals.schedule(row, max(row.number, present))
        _require_no_twin(tx, row)
    renewals.record(tx, row, "update", **body.model_dump(mode="json", exclude_unset=True))
    if row.due_at is not None and row.due_at <= tx.now:
        renewals.renew(tx, row)
    return _views(tx, caller, [row])[0]


@router.delete(_ONE, Permission.MANAGE_CREDITS)
def delete_allowance(tx: Transaction, caller: Caller, allowance: Ref) -> None:
    """What it has given stays where it is."""
    row = _find_to_change(tx, caller, allowance)
    renewals.record(tx, row, "delete")
    tx.db.execute(delete(RenewalRow).where(RenewalRow.allowance_id == row.id))
    tx.delete(row)


@router.get(_ONE + "/renewals", Permission.OVERSEE)
def list_renewals(tx: Transaction, caller: Caller, paging: Paging, allowance: Ref) -> Page[Renewal]:
    """Newest first."""
    query = select(RenewalRow).where(RenewalRow.allowance_id == _find(tx, caller, allowance).id)
    return paging.page(tx, query, lambda _, row: _renewal(row), RenewalRow.number, descending=True)


def _givers(
    tx: Transaction, caller: Caller, target: Target, group: Target | None, body: AllowanceCreate
) -> list[str]:
    if not body.each:
        return giving_path(tx, caller, target, group, body.through)[:-1]
    if group:
        raise InvalidError(f"{target.label} is one person: `each` is for a group or organization.")
    target.require_admin(caller)
    return administered_part(caller, path_to(target)) if body.through else [target.id]


def _require_no_twin(tx: Transaction, row: AllowanceRow) -> None:
    """A command that is run twice should not pay twice."""
    alike = (AllowanceRow.target_id == row.target_id, AllowanceRow.each.is_(row.each))
    for other in tx.all(AllowanceRow, *alike, AllowanceRow.id != row.id):
        if other.due_at is None or row.due_at is None or other.group_id != row.group_id:
            continue
        earlier, later = sorted((row, other), key=lambda it: it.due_at or 0)
        overlap = earlier.ends_at is None or earlier.ends_at > (later.due_at or 0)
        if overlap and other.recurrence.every == row.recurrence.every:
            raise ConflictError(
                f"{label_of(tx, row.target_id)} has such an allowance already: change or delete "
                f"{other.id}.",
                "already_exists",
            )


def _paying(caller: Caller) -> ColumnElement[bool]:
    each_member = AllowanceRow.each & AllowanceRow.target_id.in_(caller.group_ids)
    return or_(AllowanceRow.target_id == caller.user_id, each_member)


def _visible(caller: Caller) -> ColumnElement[bool]:
    overseen = caller.administered_rows(AllowanceRow.organization_id, AllowanceRow.group_id)
    return or_(_paying(caller), overseen)


def _find(tx: Transaction, caller: Caller, id_: str) -> AllowanceRow:
    row = tx.find(AllowanceRow, id_)
    if row is None or not caller.administers(row.organization_id, row.group_id):
        raise NotFoundError(f"There is no allowance {id_!r}.")
    return row


def _find_to_change(tx: Transaction, caller: Caller, id_: str) -> AllowanceRow:
    row = _find(tx, caller, id_)
    path = path_to(target_of(tx, row.target_id), row.group_id)
    if row.givers[0] not in administered_part(caller, path):
        source = label_of(tx, row.givers[0])
        raise ForbiddenError(
            f"Only an admin of {source}, which pays this allowance, can change it."
        )
    return row


def _views(tx: Transaction, caller: Caller, rows: Sequence[AllowanceRow]) -> list[Allowance]:
    keys = [(row.id, number) for row in rows for number in (row.number - 1, row.number)]
    recent = tx.all(RenewalRow, tuple_(RenewalRow.allowance_id, RenewalRow.number).in_(keys))
    latest = {it.allowance_id: it for it in sorted(recent, key=lambda it: it.number)}
    return [_view(tx, caller, row, latest.get(row.id)) for row in rows]


def _view(
    tx: Transaction, caller: Caller, row: AllowanceRow, latest: RenewalRow | None
) -> Allowance:
    is_short = latest is not None and latest.state == SHORT
    # Totals would tell a member about the pool and about other people's wallets.
    shown = latest if caller.administers(row.organization_id, row.group_id) else None
    return Allowance(
        id=row.id,
        target=label_of(tx, row.target_id),
        each=row.each,
        source=label_of(tx, row.givers[0]),
        amount=format_credits(row.amount),
        mode=row.mode,
        every=row.recurrence.every,
        time_zone=row.recurrence.zone,
        last_day=last_day_before(row.ends_at, row.recurrence.zone) if row.ends_at else None,
        note=row.note,
        state="ended" if row.due_at is None else SHORT if is_short else "active",
        message=renewals.why_short(tx, row, shown) if shown and is_short else None,
        next_at=to_datetime(row.due_at),
        latest=_renewal(shown) if shown else None,
        created_at=to_datetime(row.created_at),
    )


def _renewal(row: RenewalRow) -> Renewal:
    return Renewal(
        number=row.number,
        due_at=to_datetime(row.due_at),
        state=row.state,
        paid_at=to_datetime(row.paid_at),
        amount=format_credits(row.amount),
        receivers=row.receivers,
        shortfall=format_credits(row.shortfall),
    )
