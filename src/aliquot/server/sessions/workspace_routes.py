"""Workspaces are served from here, since what they show and refuse depends on their sessions."""

from collections.abc import Sequence

from sqlalchemy import func, or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.workspaces import Workspace, WorkspaceCreate, WorkspaceUpdate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError
from aliquot.model.quantities import format_credits, parse_credits
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions import budgets
from aliquot.server.sessions.tables import UNFINISHED, SessionRow
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.tenancy.tree import find_group, group_for, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.workspaces.lookup import find_workspace, path_of, workspaces_of
from aliquot.server.workspaces.tables import SpendingRow, WorkspaceRow

router = Router("workspaces")

MAX_WORKSPACES = 1000

_ONE = "/workspaces/{workspace}"
_STATES = {0: "open", budgets.NEAR_PERCENT: "near_budget", 100: "over_budget"}
_BUDGET_FIELDS = {"budget", "period", "time_zone", "at_budget"}


@router.get("/workspaces", Permission.VIEW)
def list_workspaces(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    group: Ref | None = None,
    archived: bool = False,
) -> Page[Workspace]:
    """Of the groups that the caller is in or administers. `archived` adds those."""
    row = WorkspaceRow
    overseen = caller.administered_rows(row.organization_id, row.group_id)
    query = select(row).where(or_(overseen, row.group_id.in_(caller.group_ids)))
    if group:
        query = query.where(row.group_id == find_group(tx, caller, group).id)
    if not archived:
        query = query.where(~row.archived)
    rows, cursor = paging.rows(tx, query, row.name, row.id)
    return Page(items=_views(tx, caller, rows), next_cursor=cursor)


@router.post("/workspaces", Permission.MANAGE_GROUP, status=201)
def create_workspace(tx: Transaction, caller: Caller, body: WorkspaceCreate) -> Workspace:
    if body.group:
        group = find_group(tx, caller, body.group)
    else:
        group = group_for(tx, caller, target_of(tx, caller.user_id), None)
    group.require_admin(caller)
    if body.budget is not None:
        caller.require(Permission.MANAGE_CREDITS)
    require_free_name(others := workspaces_of(tx, group.id), body.name)
    require_fewer(len(others), MAX_WORKSPACES, "workspaces", group.label)
    row = WorkspaceRow(
        id=tx.new_id("wsp"),
        name=body.name,
        group_id=group.id,
        organization_id=group.organization_id,
        description=body.description,
        budget=None if body.budget is None else parse_credits(body.budget),
        period=body.period,
        zone=body.time_zone,
        at_budget=body.at_budget,
        stopped=False,
        archived=False,
        created_at=tx.now,
    )
    tx.add(row)
    counted = SpendingRow(id=row.id, posted=0, before_period=0, told_percent=0)
    spending = budgets.Spending(tx.add(counted), [])
    budgets.record(tx, row, "create", **body.model_dump(exclude={"name", "group"}))
    budgets.begin_period(tx, row, spending)
    budgets.review_budget(tx, row, spending)
    return _views(tx, caller, [row])[0]


@router.get(_ONE, Permission.VIEW)
def get_workspace(
    tx: Transaction, caller: Caller, workspace: Ref, group: Ref | None = None
) -> Workspace:
    return _views(tx, caller, [find_workspace(tx, caller, workspace, group)])[0]


@router.patch(_ONE, Permission.MANAGE_GROUP)
def update_workspace(
    tx: Transaction, caller: Caller, workspace: Ref, body: WorkspaceUpdate, group: Ref | None = None
) -> Workspace:
    """A new budget applies at once: it pauses sessions, or lets the waiting ones start."""
    row = _find_to_change(tx, caller, workspace, group)
    if body.model_fields_set & _BUDGET_FIELDS:
        caller.require(Permission.MANAGE_CREDITS)
    budgets.record(tx, row, "update", **body.model_dump(exclude_unset=True))
    if body.name:
        require_free_name(workspaces_of(tx, row.group_id), body.name, row)
        row.name = body.name
    if body.archived:
        _require_idle(tx, row)
    if "budget" in body.model_fields_set:
        row.budget = None if body.budget is None else parse_credits(body.budget)
    row.description = row.description if body.description is None else body.description
    row.archived = row.archived if body.archived is None else body.archived
    row.at_budget = body.at_budget or row.at_budget
    spending = budgets.spending_of(tx, [row.id])[row.id]
    if (periods := (body.period or row.period, body.time_zone or row.zone)) != (
        row.period,
        row.zone,
    ):
        row.period, row.zone = periods
        budgets.begin_period(tx, row, spending)
    budgets.review_budget(tx, row, spending)
    return _views(tx, caller, [row])[0]


@router.delete(_ONE, Permission.MANAGE_GROUP)
def delete_workspace(
    tx: Transaction, caller: Caller, workspace: Ref, group: Ref | None = None
) -> None:
    """Only one that has never had a session. Its volumes stay with their owners."""
    row = _find_to_change(tx, caller, workspace, group)
    if tx.first(SessionRow, SessionRow.workspace_id == row.id):
        raise ConflictError(
            f"{row.name} has had sessions, whose costs are kept for good: archive it instead.",
            "has_history",
        )
    for volume in tx.all(VolumeRow, VolumeRow.workspace_id == row.id):
        volume.workspace_id = None
    budgets.record(tx, row, "delete")
    tx.delete(tx.get(SpendingRow, row.id))
    tx.delete(row)


def _find_to_change(tx: Transaction, caller: Caller, ref: str, group: str | None) -> WorkspaceRow:
    found = find_workspace(tx, caller, ref, group)
    target_of(tx, found.group_id).require_admin(caller)
    return tx.get(WorkspaceRow, found.id)


def _require_idle(tx: Transaction, row: WorkspaceRow) -> None:
    unfinished = (SessionRow.workspace_id == row.id, SessionRow.state.in_(UNFINISHED))
    if session := tx.first(SessionRow, *unfinished):
        raise ConflictError(
            f"{row.name} still has the session {session.name} ({session.id}): stop it first.",
            "not_empty",
        )


def _views(tx: Transaction, caller: Caller, rows: Sequence[WorkspaceRow]) -> list[Workspace]:
    ids = [row.id for row in rows]
    spending = budgets.spending_of(tx, ids)
    unfinished = select(SessionRow.workspace_id, func.count()).group_by(SessionRow.workspace_id)
    unfinished = unfinished.where(SessionRow.state.in_(UNFINISHED))
    sessions = dict(tx.db.execute(unfinished).all())
    space = select(VolumeRow.workspace_id, func.count(), func.sum(VolumeRow.size_mib))
    space = space.where(VolumeRow.workspace_id.in_(ids), VolumeRow.deleted_at.is_(None))
    volumes = {
        id_: (count, int(mib))
        for id_, count, mib in tx.db.execute(space.group_by(VolumeRow.workspace_id))
    }
    return [
        _view(
            tx, caller, row, spending[row.id], sessions.get(row.id, 0), *volumes.get(row.id, (0, 0))
        )
        for row in rows
    ]


def _view(
    tx: Transaction,
    caller: Caller,
    row: WorkspaceRow,
    spending: budgets.Spending,
    sessions: int,
    volumes: int,
    volume_mib: int,
) -> Workspace:
    state = "stopped" if row.stopped else _STATES[budgets.percent_reached(row, spending.in_period)]
    return Workspace(
        id=row.id,
        name=row.name,
        group=label_of(tx, row.group_id),
        path=path_of(tx, row),
        description=row.description,
        state="archived" if row.archived else state,
        budget=None if row.budget is None else format_credits(row.budget),
        period=row.period,
        time_zone=row.zone,
        at_budget=row.at_budget,
        spent=format_credits(spending.in_period),
        spent_in_all=format_credits(spending.in_all),
        period_ends_at=None if row.archived else to_datetime(spending.row.period_ends_at),
        price_per_hour=format_credits(spending.price_per_hour),
        sessions=sessions,
        volumes=volumes,
        volume_mib=volume_mib,
        can_manage=caller.can(Permission.MANAGE_GROUP)
        and caller.administers(row.organization_id, row.group_id),
        created_at=to_datetime(row.created_at),
    )
