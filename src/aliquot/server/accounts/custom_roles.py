"""Custom roles: a built-in role with only some of its permissions."""

from aliquot.model.api.accounts import PermissionInfo, Role, RoleCreate, RoleUpdate
from aliquot.model.api.common import Page, Ref
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from aliquot.server.accounts.tables import ProviderRow, RuleRow
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.rights import custom_permissions
from aliquot.server.identity.tables import RoleRow, UserRow
from aliquot.server.tenancy.roles import custom_roles_in
from aliquot.server.tenancy.tree import find_organization, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import ROLES, Permission
from aliquot.server.web.routing import Router
from aliquot.server.web.updates import apply_update

router = Router("accounts")

_MAX_ROLES = 100
_NEED_NO_OVERSIGHT = ROLES["member"] | {Permission.VIEW_BILLING, Permission.RECORD_PAYMENTS}
_BUILT_IN = {
    "member": "Uses the platform",
    "group_admin": "Runs the groups that they are an admin of",
    "organization_admin": "Runs their organization",
    "platform_admin": "Runs everything",
}


@router.get("/permissions", Permission.VIEW)
def list_permissions() -> Page[PermissionInfo]:
    """Always on one page."""
    return Page(
        items=[
            PermissionInfo(name=one, description=one.description, weakest_role=one.weakest_role)
            for one in Permission
        ]
    )


@router.get("/roles", Permission.OVERSEE)
def list_roles(tx: Transaction, caller: Caller, paging: Paging) -> Page[Role]:
    """The built-in ones first."""
    built_in = {
        f"0 {rank}": Role(
            id=name,
            name=name,
            built_in=True,
            based_on=name,
            permissions=_in_order(permissions),
            description=_BUILT_IN[name],
        )
        for rank, (name, permissions) in enumerate(ROLES.items())
    }
    custom = {f"1 {row.name.casefold()} {row.id}": _view(tx, row) for row in _visible(tx, caller)}
    return paging.among(built_in | custom)


@router.post("/roles", Permission.MANAGE_ORGANIZATION, status=201)
def create_role(tx: Transaction, caller: Caller, body: RoleCreate) -> Role:
    organization_id = None if caller.is_platform_admin else caller.organization_id
    if body.organization:
        organization_id = find_organization(tx, caller, body.organization).id
    if body.based_on == "platform_admin" and organization_id:
        raise InvalidError("A role based on platform_admin cannot belong to an organization.")
    held = sum(row.organization_id == organization_id for row in tx.peek_all(RoleRow))
    require_fewer(
        held, _MAX_ROLES, "roles", "The organization" if organization_id else "The platform"
    )
    row = RoleRow(
        id=tx.new_id("rol"),
        name=body.name,
        organization_id=organization_id,
        based_on=body.based_on,
        permissions=_grantable(caller, body.based_on, body.permissions),
        description=body.description,
    )
    _require_owner(caller, row)
    _require_free_name(tx, row, body.name)
    _record(tx, "role.create", tx.add(row))
    return _view(tx, row)


@router.patch("/roles/{custom_role}", Permission.MANAGE_ORGANIZATION)
def update_role(tx: Transaction, caller: Caller, custom_role: Ref, body: RoleUpdate) -> Role:
    """Takes effect at once for everyone who has it."""
    row = _changeable(tx, caller, custom_role)
    if body.name:
        _require_free_name(tx, row, body.name)
    apply_update(row, body, permissions=lambda names: _grantable(caller, row.based_on, names))
    tx.changed(Kind.RULES, EVERYONE)
    _record(tx, "role.update", row)
    return _view(tx, row)


@router.delete("/roles/{custom_role}", Permission.MANAGE_ORGANIZATION)
def delete_role(tx: Transaction, caller: Caller, custom_role: Ref) -> None:
    """Only one that nobody has, and no provider gives."""
    row = _changeable(tx, caller, custom_role)
    if user := tx.first(UserRow, UserRow.custom_role_id == row.id):
        raise ConflictError(f"{user.email} has this role: give them another first.", "in_use")
    if rule := tx.first(RuleRow, RuleRow.role == row.id):
        provider = tx.peek(ProviderRow, rule.provider_id).name
        raise ConflictError(f"A rule of {provider} gives this role: remove it first.", "in_use")
    _record(tx, "role.delete", row)
    tx.delete(row)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    for row in tx.all(RoleRow, RoleRow.organization_id == tenant_id):
        tx.delete(row)


def _visible(tx: Transaction, caller: Caller) -> list[RoleRow]:
    if caller.is_platform_admin:
        return tx.peek_all(RoleRow)
    return custom_roles_in(tx, caller.organization_id)


def _changeable(tx: Transaction, caller: Caller, ref: str) -> RoleRow:
    if ref in ROLES:
        raise InvalidError(f"{ref} is built in: make a role that is based on it.")
    found = [row for row in _visible(tx, caller) if ref.lower() in (row.id, row.name.lower())]
    if not found:
        raise NotFoundError(f"There is no role {ref!r}.")
    if len(found) > 1:
        raise InvalidError(f"Several organizations have a role {ref!r}: give its id.")
    _require_owner(caller, found[0])
    caller.require_holding(custom_permissions(tx, found[0].id), f"change the role {ref}")
    return tx.get(RoleRow, found[0].id)


def _require_owner(caller: Caller, row: RoleRow) -> None:
    if row.organization_id is None and not caller.can(Permission.MANAGE_PLATFORM):
        raise ForbiddenError("Only a platform admin can make or change a role that all can use.")


def _require_free_name(tx: Transaction, row: RoleRow, name: str) -> None:
    if name.lower() in (*ROLES, "admin"):
        raise ConflictError(f"The role {name!r} is built in: choose another name.", "name_taken")
    owner = row.organization_id
    require_free_name(custom_roles_in(tx, owner) if owner else tx.peek_all(RoleRow), name, row)


def _grantable(caller: Caller, based_on: str, names: list[str]) -> list[str]:
    most = ROLES[based_on]
    if unknown := [name for name in names if name not in most]:
        raise InvalidError(
            f"{based_on} has no permission {unknown[0]!r}: choose from "
            f"{', '.join(_in_order(most))}."
        )
    chosen = {Permission.VIEW, *map(Permission, names)}
    # What an admin cannot see they cannot name, and sessions are stopped by the owner's calls.
    if chosen - _NEED_NO_OVERSIGHT:
        chosen.add(Permission.OVERSEE)
    if Permission.MANAGE_SESSIONS in chosen:
        chosen.add(Permission.USE)
    caller.require_holding(frozenset(chosen), "make such a role")
    return _in_order(frozenset(chosen))


def _in_order(permissions: frozenset[Permission]) -> list[str]:
    return [one.value for one in Permission if one in permissions]


def _record(tx: Transaction, action: str, row: RoleRow) -> None:
    details = {"based_on": row.based_on, "permissions": row.permissions}
    audit.record(tx, action, row.name, row.id, row.organization_id, **details)


def _view(tx: Transaction, row: RoleRow) -> Role:
    return Role(
        id=row.id,
        name=row.name,
        built_in=False,
        based_on=row.based_on,
        organization=row.organization_id and label_of(tx, row.organization_id),
        permissions=row.permissions,
        description=row.description,
    )
