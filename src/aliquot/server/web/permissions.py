"""The one table of who may do what. A custom role, and then a key's scope, narrow a role."""

from enum import StrEnum
from typing import Self

_WEAKEST_FIRST = ("member", "group_admin", "organization_admin", "platform_admin")


class Permission(StrEnum):
    """Each is its name, the weakest role that has it, what it allows, and the key scopes besides
    `full` that keep it. It reaches as far as its holder's role does.
    """

    weakest_role: str
    description: str
    scopes: tuple[str, ...]

    def __new__(cls, name: str, role: str = "", description: str = "", *scopes: str) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        member.weakest_role, member.description, member.scopes = role, description, scopes
        return member

    VIEW = "view", "member", "See one's own things, the catalog and the fleet", "read", "sessions"
    USE = "use", "member", "Have sessions and volumes", "sessions"
    ACCOUNT = "account", "member", "Manage one's own keys, secrets and password"

    OVERSEE = "oversee", "group_admin", "See people, sessions, credits and the audit log", "read"
    MANAGE_GROUP = "manage_group", "group_admin", "Add people to a group, and run it"
    MANAGE_SESSIONS = "manage_sessions", "group_admin", "Pause and stop other people's sessions"
    MANAGE_CREDITS = "manage_credits", "group_admin", "Allocate and reclaim credits"
    MANAGE_POLICIES = "manage_policies", "group_admin", "Set limits"

    MANAGE_ORGANIZATION = (
        "manage_organization",
        "organization_admin",
        "Manage an organization's groups, users and roles",
    )

    VIEW_BILLING = "view_billing", "organization_admin", "See subscriptions and invoices", "read"
    BUY = "buy", "organization_admin", "Subscribe, cancel and buy credit packs"

    INSPECT_PLATFORM = "inspect_platform", "platform_admin", "See the platform's state", "read"
    MANAGE_CATALOG = "manage_catalog", "platform_admin", "Manage offerings, presets and images"
    MANAGE_FLEET = "manage_fleet", "platform_admin", "Manage clusters, nodes and node pools"
    MANAGE_BILLING = "manage_billing", "platform_admin", "Manage plans, taxes and credit notes"
    RECORD_PAYMENTS = "record_payments", "platform_admin", "Record payments of invoices"
    MANAGE_PLATFORM = "manage_platform", "platform_admin", "Manage tenants, storage and settings"


ROLES = {
    role: frozenset(p for p in Permission if p.weakest_role in _WEAKEST_FIRST[: rank + 1])
    for rank, role in enumerate(_WEAKEST_FIRST)
}

SCOPES = {
    scope: frozenset(p for p in Permission if scope in (*p.scopes, "full"))
    for scope in ("read", "sessions", "full")
}

WHILE_PENDING = frozenset({Permission.VIEW, Permission.ACCOUNT})
"""All that someone who signed up by themselves has, until they are approved or funded."""
