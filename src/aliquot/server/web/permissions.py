"""The one table of who may do what. A key's scope narrows what its owner's role allows."""

from enum import StrEnum


class Permission(StrEnum):
    VIEW = "view"
    """One's own things, the catalog and the fleet."""
    USE = "use"
    """One's own sessions and volumes."""
    ACCOUNT = "account"
    """One's own keys and password."""
    OVERSEE = "oversee"
    """Look at the people, sessions and audit log of what one administers."""
    MANAGE_GROUP = "manage_group"
    MANAGE_ORGANIZATION = "manage_organization"
    INSPECT_PLATFORM = "inspect_platform"
    MANAGE_PLATFORM = "manage_platform"


_MEMBER = frozenset({Permission.VIEW, Permission.USE, Permission.ACCOUNT})
_GROUP_ADMIN = _MEMBER | {Permission.OVERSEE, Permission.MANAGE_GROUP}

ROLES = {
    "member": _MEMBER,
    "group_admin": _GROUP_ADMIN,
    "organization_admin": _GROUP_ADMIN | {Permission.MANAGE_ORGANIZATION},
    "platform_admin": frozenset(Permission),
}

SCOPES = {
    "read": frozenset({Permission.VIEW, Permission.OVERSEE, Permission.INSPECT_PLATFORM}),
    "sessions": frozenset({Permission.VIEW, Permission.USE}),
    "full": frozenset(Permission),
}


def weakest_role_with(permission: Permission) -> str:
    return next(role for role, granted in ROLES.items() if permission in granted)
