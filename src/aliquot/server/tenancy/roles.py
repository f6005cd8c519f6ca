"""Giving people roles, built-in or custom. Nobody grants more than they hold."""

from dataclasses import dataclass

from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.rights import custom_permissions, permissions_of
from aliquot.server.identity.tables import RoleRow, UserRow
from aliquot.server.tenancy.tree import label_of, memberships_of, role_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import ROLES, Permission

_ASSIGNABLE = ("member", "organization_admin", "platform_admin")


@dataclass(frozen=True)
class Role:
    name: str
    based_on: str
    permissions: frozenset[Permission]
    custom_id: str | None = None

    @property
    def stored_as(self) -> str:
        """A group admin is a member whose membership says so."""
        return "member" if self.based_on == "group_admin" else self.based_on


def custom_roles_in(tx: Transaction, organization_id: str | None) -> list[RoleRow]:
    return [row for row in tx.peek_all(RoleRow) if row.organization_id in (None, organization_id)]


def find_role(tx: Transaction, organization_id: str, ref: str) -> Role:
    if ref in _ASSIGNABLE:
        return Role(ref, ref, ROLES[ref])
    custom = custom_roles_in(tx, organization_id)
    if row := matching(custom, ref):
        return Role(row.name, row.based_on, custom_permissions(tx, row.id), row.id)
    if ref == "group_admin":
        raise InvalidError("A group admin is made in a group: add them to it as an admin.")
    names = [*_ASSIGNABLE, *sorted(row.name for row in custom)]
    raise InvalidError(f"There is no role {ref!r}: choose from {', '.join(names)}.")


def require_can_grant(caller: Caller, role: Role) -> None:
    if role.based_on == "platform_admin":
        _require_platform_admin(caller)
    caller.require_holding(role.permissions, f"give the role {role.name}")


def require_can_grant_in_group(caller: Caller, group_role: str) -> None:
    if group_role == "admin":
        caller.require_holding(ROLES["group_admin"], "make someone an admin of a group")


def require_no_higher(tx: Transaction, caller: Caller, user: UserRow) -> None:
    """Before changing a user, or getting a way to act as them."""
    if user.role == "platform_admin":
        _require_platform_admin(caller)
    if user.role == "organization_admin" and caller.role in ("member", "group_admin"):
        raise ForbiddenError(f"{user.email} is an organization admin: ask another to do that.")
    held = permissions_of(tx, user, role_of(tx, user))
    caller.require_holding(held, f"do that to {user.email}")


def require_in_charge_of(tx: Transaction, caller: Caller, user: UserRow) -> None:
    """Before getting a key or link of theirs. Any admin can add a colleague to their own group."""
    for membership in memberships_of(tx, user.id):
        if not caller.administers(user.organization_id, membership.group_id):
            group = label_of(tx, membership.group_id)
            raise ForbiddenError(f"{user.email} is also in {group}: ask an admin above both.")
    require_no_higher(tx, caller, user)


def set_role(tx: Transaction, user: UserRow, role: Role) -> None:
    if role.name != "platform_admin":
        require_not_last_admin(tx, user)
    user.role, user.custom_role_id = role.stored_as, role.custom_id


def is_last_admin(tx: Transaction, user: UserRow) -> bool:
    """Only a person with every permission counts: anyone else could not put things right."""
    if not user.has_every_permission or user.is_service:
        return False
    whole = (UserRow.role == "platform_admin", UserRow.custom_role_id.is_(None))
    others = (~UserRow.disabled, ~UserRow.is_service, UserRow.id != user.id)
    return tx.first(UserRow, *whole, *others) is None


def require_not_last_admin(tx: Transaction, user: UserRow) -> None:
    if is_last_admin(tx, user):
        raise ConflictError(
            f"{user.email} is the only platform admin: make another first.", "last_admin"
        )


def _require_platform_admin(caller: Caller) -> None:
    if not caller.is_platform_admin:
        raise ForbiddenError("Only a platform admin can make or change a platform admin.")
