"""Dashboards that users compose and share."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, or_

from aliquot.model.api.dashboards import (
    EVERYONE,
    MAX_DASHBOARDS,
    Dashboard,
    DashboardCreate,
    DashboardUpdate,
    Widget,
)
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.monitoring.ready_made import READY
from aliquot.server.monitoring.sight import can_see, require_labels
from aliquot.server.monitoring.tables import DashboardRow, Layout
from aliquot.server.tenancy.tables import GroupRow
from aliquot.server.tenancy.tree import find_target, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer
from aliquot.server.web.permissions import Permission


def visible_dashboards(tx: Transaction, caller: Caller) -> ColumnElement[bool]:
    audiences = {EVERYONE, caller.organization_id, *caller.group_ids}
    audiences |= {
        g.id for g in tx.peek_all(GroupRow) if caller.administers(g.organization_id, g.id)
    }
    shared = DashboardRow.audience.in_(audiences)
    if caller.is_platform_admin and caller.can(Permission.OVERSEE):
        shared = DashboardRow.audience.is_not(None)
    return or_(DashboardRow.owner_id == caller.user_id, shared)


def find_dashboard(tx: Transaction, caller: Caller, ref: str) -> DashboardRow:
    """By id or name. Among namesakes, the caller's own."""
    if ref.casefold() in READY:
        raise ForbiddenError("A ready dashboard cannot be changed: make a copy of it.")
    rows = tx.all(DashboardRow, visible_dashboards(tx, caller))
    found = [row for row in rows if ref == row.id or ref.casefold() == row.name.casefold()]
    found = [row for row in found if row.owner_id == caller.user_id] or found
    if len(found) > 1:
        ids = ", ".join(row.id for row in found[:10])
        raise InvalidError(f"Several dashboards are named {ref!r}: give one of the ids {ids}.")
    if not found:
        raise NotFoundError(f"There is no dashboard {ref!r}.")
    return found[0]


def create(
    tx: Transaction, monitor: Monitor, caller: Caller, asked: DashboardCreate
) -> DashboardRow:
    _check_widgets(monitor, caller, asked.widgets)
    own = tx.all(DashboardRow, DashboardRow.owner_id == caller.user_id)
    require_fewer(len(own), MAX_DASHBOARDS, "dashboards")
    _require_free_name(own, asked.name)
    row = DashboardRow(
        id=tx.new_id("dsh"),
        name=asked.name,
        owner_id=caller.user_id,
        audience=_audience(tx, caller, asked.shared_with),
        layout=Layout(widgets=asked.widgets),
        version=1,
        updated_at=tx.now,
    )
    _record(tx, "create", row)
    return tx.add(row)


def update(
    tx: Transaction, monitor: Monitor, caller: Caller, row: DashboardRow, asked: DashboardUpdate
) -> None:
    only_unshares = (
        asked.model_fields_set - {"version"} == {"shared_with"} and not asked.shared_with
    )
    if row.owner_id != caller.user_id and not (only_unshares and _moderates(tx, caller, row)):
        raise ForbiddenError("Only its owner can change a dashboard: make a copy of it.")
    if asked.version not in (None, row.version):
        raise ConflictError(f"{row.name} has changed meanwhile: load it again.", "version_conflict")
    if asked.name is not None:
        own = tx.all(DashboardRow, DashboardRow.owner_id == row.owner_id, DashboardRow.id != row.id)
        _require_free_name(own, asked.name)
        row.name = asked.name
    if asked.widgets is not None:
        # One that its owner could make, in a role since lost, may stay.
        _check_widgets(monitor, caller, [w for w in asked.widgets if w not in row.layout.widgets])
        row.layout = Layout(widgets=asked.widgets)
    if "shared_with" in asked.model_fields_set:
        row.audience = _audience(tx, caller, asked.shared_with)
    row.version, row.updated_at = row.version + 1, tx.now
    _record(tx, "update", row)


def delete(tx: Transaction, caller: Caller, row: DashboardRow) -> None:
    if row.owner_id != caller.user_id:
        raise ForbiddenError("Only its owner can delete a dashboard; admins can stop its sharing.")
    _record(tx, "delete", row)
    tx.delete(row)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    for row in tx.all(DashboardRow, DashboardRow.audience == tenant_id):
        row.audience = None


def view(tx: Transaction, caller: Caller, row: DashboardRow) -> Dashboard:
    return Dashboard(
        id=row.id,
        name=row.name,
        owner=label_of(tx, row.owner_id),
        shared_with=row.audience and label_of(tx, row.audience),
        scope=[],
        widgets=[widget.model_dump() for widget in row.layout.widgets],
        can_edit=row.owner_id == caller.user_id,
        version=row.version,
        updated_at=to_datetime(row.updated_at),
    )


def _check_widgets(monitor: Monitor, caller: Caller, widgets: Sequence[Widget]) -> None:
    for widget in widgets:
        found = [(query, *monitor.find(query.metric)) for query in widget.queries]
        is_hidden = widget.promql and not caller.can(Permission.INSPECT_PLATFORM)
        if is_hidden or not all(can_see(caller, family) for _, family, _ in found):
            raise ForbiddenError(f"The widget {widget.title!r} is only for platform admins.")
        for query, family, _ in found:
            require_labels(family, [*query.where, *query.by])
        units = {metric.unit for _, _, metric in found}
        if len(units) > 1:
            mixed = " and ".join(sorted(units))
            raise InvalidError(f"The widget {widget.title!r} mixes the units {mixed}: split it.")


def _require_free_name(own: Sequence[DashboardRow], name: str) -> None:
    if is_id(name) or name.casefold() in READY:
        raise InvalidError(f"{name!r} is kept for a ready dashboard or an id: choose another name.")
    if any(row.name.casefold() == name.casefold() for row in own):
        raise ConflictError(f"You have a dashboard {name!r} already.", "name_taken")


def _audience(tx: Transaction, caller: Caller, ref: str | None) -> str | None:
    if ref is None:
        return None
    if ref.casefold() in (EVERYONE, "global"):
        caller.require(Permission.MANAGE_PLATFORM)
        return EVERYONE
    if "@" in ref or is_id(ref, "usr"):
        raise InvalidError("A dashboard is shared with a group or an organization, not one user.")
    return find_target(tx, caller, ref).id


def _moderates(tx: Transaction, caller: Caller, row: DashboardRow) -> bool:
    if row.audience in (None, EVERYONE):
        return caller.can(Permission.MANAGE_PLATFORM)
    audience = target_of(tx, row.audience or "")
    return caller.can(Permission.MANAGE_GROUP) and audience.is_administered_by(caller)


def _record(tx: Transaction, action: str, row: DashboardRow) -> None:
    tenancy = target_of(tx, row.owner_id).audit_subject[2:]
    shared_with = row.audience and label_of(tx, row.audience)
    audit.record(tx, f"dashboard.{action}", row.name, row.id, *tenancy, shared_with=shared_with)
