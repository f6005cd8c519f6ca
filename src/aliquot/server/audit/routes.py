from sqlalchemy import or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.people import AuditEntry
from aliquot.model.clock import to_datetime
from aliquot.server.audit.log import AuditRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.periods import Period
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("audit")


@router.get("/audit", Permission.OVERSEE)
def list_audit_entries(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    period: Period,
    search: Ref | None = None,
    actor: Ref | None = None,
    action: Ref | None = None,
    target: Ref | None = None,
) -> Page[AuditEntry]:
    """Newest first. Every word of `search` must occur; `action` matches by its beginning."""
    query = select(AuditRow).where(
        caller.administered_rows(AuditRow.organization_id, AuditRow.group_id),
        period.holds(AuditRow.at),
    )
    for word in (search or "").casefold().split():
        query = query.where(AuditRow.searchable.contains(word, autoescape=True))
    if actor:
        query = query.where(AuditRow.actor == actor.lower())
    if action:
        query = query.where(AuditRow.action.startswith(action.lower(), autoescape=True))
    if target:
        query = query.where(or_(AuditRow.target == target, AuditRow.target_id == target))
    return paging.page(tx, query, _view, AuditRow.id, descending=True)


def _view(_tx: Transaction, row: AuditRow) -> AuditEntry:
    return AuditEntry(
        id=row.id,
        at=to_datetime(row.at),
        actor=row.actor,
        action=row.action,
        target=row.target,
        target_id=row.target_id,
        details=row.details,
    )
