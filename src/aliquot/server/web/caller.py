"""Who makes a request, and how far their role reaches."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, SQLColumnExpression, false, true

from aliquot.model.errors import ForbiddenError
from aliquot.server.web.permissions import ROLES, SCOPES, Permission


@dataclass(frozen=True)
class Caller:
    user_id: str
    email: str
    organization_id: str
    role: str
    """A built-in one. It says how far `permissions` reach, not which they are."""
    permissions: frozenset[Permission]
    pending: bool
    group_ids: tuple[str, ...]
    administered_group_ids: frozenset[str]
    key_id: str
    scope: str
    key_expires_at: int | None

    @property
    def is_platform_admin(self) -> bool:
        return self.role == "platform_admin"

    def can(self, permission: Permission) -> bool:
        return permission in self.permissions and permission in SCOPES[self.scope]

    def require(self, permission: Permission) -> None:
        if permission not in ROLES[self.role]:
            role = permission.weakest_role.replace("_", " ")
            raise ForbiddenError(f"This needs the role of {role}: ask one to do it.")
        if permission not in self.permissions:
            if self.pending:
                raise ForbiddenError(
                    "Your account waits for an admin to approve or fund it.", "account_pending"
                )
            raise ForbiddenError(f"This needs the permission {permission}, which your role lacks.")
        if permission not in SCOPES[self.scope]:
            raise ForbiddenError(
                f"This API key has the scope {self.scope!r}, which does not allow that.",
                "key_scope",
            )

    def require_holding(self, permissions: frozenset[Permission], to: str) -> None:
        """Nobody hands out, or takes over, more of an admin's powers than they have."""
        if lacking := permissions - ROLES["member"] - self.permissions:
            raise ForbiddenError(
                f"You cannot {to}: that takes {', '.join(sorted(lacking))}, which your role lacks.",
                "missing_permissions",
            )

    def administers(self, organization_id: str, *group_ids: str | None) -> bool:
        """Whether they are an admin of the organization, or of any of these groups in it."""
        if not self.can(Permission.OVERSEE):
            return False
        if self.is_platform_admin:
            return True
        if organization_id != self.organization_id:
            return False
        return self.role == "organization_admin" or not self.administered_group_ids.isdisjoint(
            group_ids
        )

    def administered_rows(
        self, organization: SQLColumnExpression[str | None], group: SQLColumnExpression[str | None]
    ) -> ColumnElement[bool]:
        """`administers` as a condition on rows."""
        if not self.can(Permission.OVERSEE):
            return false()
        if self.is_platform_admin:
            return true()
        if self.role == "organization_admin":
            return organization == self.organization_id
        return group.in_(self.administered_group_ids)
