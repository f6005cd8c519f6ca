from sqlalchemy import ColumnElement, or_, select

from aliquot.model.api.allowances import Expiry, ExpiryCreate
from aliquot.model.api.common import Page, Ref
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import end_of_day, last_day_before
from aliquot.server.allowances.tables import ExpiryRow
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import find_target, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

MAX_EXPIRIES = 100

router = Router("credits")


@router.get("/credits/expiries", Permission.VIEW)
def list_expiries(
    tx: Transaction, caller: Caller, paging: Paging, mine: bool = False
) -> Page[Expiry]:
    """Those that lie ahead of the caller's own credits and, unless `mine`, all they administer."""
    own_pools = ExpiryRow.pool_id.in_([caller.organization_id, *caller.group_ids])
    shown: ColumnElement[bool] = own_pools & ExpiryRow.returned.is_(None)
    if not mine:
        shown = or_(shown, caller.administered_rows(ExpiryRow.organization_id, ExpiryRow.pool_id))
    return paging.page(tx, select(ExpiryRow).where(shown), _view, ExpiryRow.at, ExpiryRow.id)


@router.post("/credits/expiries", Permission.MANAGE_CREDITS, status=201)
def create_expiry(tx: Transaction, caller: Caller, body: ExpiryCreate) -> Expiry:
    pool = find_target(tx, caller, body.pool)
    pool.require_admin(caller)
    if pool.level == "user":
        raise InvalidError("Credits expire for a whole group or organization, not for one user.")
    at = end_of_day(body.last_day, body.time_zone)
    if at <= tx.now:
        raise InvalidError(f"{body.last_day} is past.")
    if tx.first(ExpiryRow, ExpiryRow.pool_id == pool.id, ExpiryRow.at == at):
        raise ConflictError(f"The credits of {pool.label} expire then already.", "already_exists")
    ahead = count_rows(tx, ExpiryRow.pool_id == pool.id, ExpiryRow.at > tx.now)
    require_fewer(ahead, MAX_EXPIRIES, "expiry dates ahead", pool.label)
    row = ExpiryRow(
        id=tx.new_id("exp"),
        organization_id=pool.organization_id,
        pool_id=pool.id,
        at=at,
        zone=body.time_zone,
        note=body.note,
        warned=False,
    )
    audit.record(tx, "expiry.create", *pool.audit_subject, last_day=str(body.last_day))
    return _view(tx, tx.add(row))


@router.delete("/credits/expiries/{expiry}", Permission.MANAGE_CREDITS)
def delete_expiry(tx: Transaction, caller: Caller, expiry: Ref) -> None:
    row = tx.find(ExpiryRow, expiry)
    if row is None or not caller.administers(row.organization_id, row.pool_id):
        raise NotFoundError(f"There is no expiry {expiry!r}.")
    if row.returned is not None:
        raise ConflictError("Those credits have expired already: allocate new ones.", "too_late")
    day = str(last_day_before(row.at, row.zone))
    audit.record(tx, "expiry.delete", *target_of(tx, row.pool_id).audit_subject, last_day=day)
    tx.delete(row)


def _view(tx: Transaction, row: ExpiryRow) -> Expiry:
    return Expiry(
        id=row.id,
        pool=label_of(tx, row.pool_id),
        last_day=last_day_before(row.at, row.zone),
        time_zone=row.zone,
        at=to_datetime(row.at),
        note=row.note,
        returned=None if row.returned is None else format_credits(row.returned),
    )
