"""Finding a workspace, and whether it takes work."""

from aliquot.model.errors import ConflictError, InvalidError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.model.quantities import format_credits
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.tenancy.tree import find_group, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.workspaces.tables import WorkspaceRow

OVER_BUDGET = "over_budget"


@cached
def workspaces_of(tx: Transaction, group_id: str) -> list[WorkspaceRow]:
    return tx.copies_with(WorkspaceRow, group_id=group_id)


def path_of(tx: Transaction, workspace: WorkspaceRow) -> str:
    return f"{label_of(tx, workspace.group_id)}/{workspace.name}"


def name_of(tx: Transaction, workspace_id: str | None) -> str | None:
    return tx.peek(WorkspaceRow, workspace_id).name if workspace_id else None


def find_workspace(
    tx: Transaction, caller: Caller, ref: str, group: str | None = None
) -> WorkspaceRow:
    """An id, `ORG/GROUP/NAME`, or a name: in `group`, or else in one of the caller's own groups."""
    named_group, _, name = ref.rpartition("/")
    if group := named_group or group:
        found = [matching(workspaces_of(tx, find_group(tx, caller, group).id), name)]
    else:
        found = [matching(workspaces_of(tx, id_), name) for id_ in caller.group_ids]
    rows = [row for row in found if row]
    if not rows and (is_id(ref, "wsp") or not group):
        overseen = (
            row
            for row in tx.peek_all(WorkspaceRow)
            if caller.administers(row.organization_id, row.group_id)
        )
        rows = [row for row in overseen if matching([row], name)]
    if len(rows) > 1:
        paths = " or ".join(sorted(path_of(tx, row) for row in rows)[:4])
        raise InvalidError(f"Several groups have a workspace {name!r}: write {paths}.")
    if not rows:
        raise NotFoundError(f"There is no workspace {ref!r}.")
    return rows[0]


def workspace_to_use(
    tx: Transaction, caller: Caller, ref: str, group: str | None = None
) -> WorkspaceRow:
    """For a new session or volume of the caller's."""
    workspace = find_workspace(tx, caller, ref, group)
    if workspace.group_id not in caller.group_ids:
        raise InvalidError(
            f"{path_of(tx, workspace)} is for the members of its group, and you are not one.",
            "not_a_member",
        )
    if group and find_group(tx, caller, group).id != workspace.group_id:
        raise InvalidError(f"{path_of(tx, workspace)} is not a workspace of {group}.")
    if workspace.archived:
        raise ConflictError(f"The workspace {workspace.name} is archived.", "workspace_archived")
    return workspace


def why_stopped(workspace: WorkspaceRow) -> str:
    period = "" if workspace.period == "total" else f" for this {workspace.period}"
    return (
        f"The workspace {workspace.name} has used its budget of "
        f"{format_credits(workspace.budget or 0)} credits{period}: an admin of its group can "
        "raise it."
    )


def require_within_budget(tx: Transaction, workspace_id: str) -> None:
    if (workspace := tx.peek(WorkspaceRow, workspace_id)).stopped:
        raise ConflictError(why_stopped(workspace), OVER_BUDGET)


def refuse_deleting_with_workspaces(tx: Transaction, tenant_id: str) -> None:
    if workspaces_of(tx, tenant_id):
        raise ConflictError(
            f"{label_of(tx, tenant_id)} still has workspaces: delete them first.", "not_empty"
        )
