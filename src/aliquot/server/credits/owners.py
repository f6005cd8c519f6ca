"""Everything that has a wallet, as one list: organizations, then groups, then users."""

from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Select, literal, or_, select, union_all

from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.tenancy.tree import find_group, find_organization
from aliquot.server.web.caller import Caller

_LEVELS = ("organization", "group", "user")

_OWNERS = union_all(
    *(
        select(
            literal(depth, BigInteger).label("depth"),
            id_.label("id"),
            name.label("name"),
            organization_id.label("organization_id"),
        )
        for depth, (id_, name, organization_id) in enumerate(
            (
                (OrganizationRow.id, OrganizationRow.name, OrganizationRow.id),
                (GroupRow.id, GroupRow.name, GroupRow.organization_id),
                (UserRow.id, UserRow.email, UserRow.organization_id),
            )
        )
    )
).subquery()

OWNER_ORDER: tuple[Any, ...] = (_OWNERS.c.depth, _OWNERS.c.name, _OWNERS.c.id)


def administered_owners(
    tx: Transaction,
    caller: Caller,
    organization: str | None,
    group: str | None,
    level: str | None,
) -> Select[str]:
    """Their ids."""
    query = select(_OWNERS.c.id)
    if not caller.is_platform_admin:
        query = query.where(_OWNERS.c.organization_id == caller.organization_id)
    if not caller.administers(caller.organization_id):
        query = query.where(_within(*caller.administered_group_ids))
    if organization:
        found = find_organization(tx, caller, organization)
        query = query.where(_OWNERS.c.organization_id == found.id)
    if group:
        found = find_group(tx, caller, group)
        found.require_admin(caller)
        query = query.where(_within(found.id))
    removed = select(UserRow.id).where(UserRow.removed_at.is_not(None))
    query = query.where(_OWNERS.c.id.not_in(removed))
    return query.where(_OWNERS.c.depth == _LEVELS.index(level)) if level else query


def _within(*group_ids: str) -> ColumnElement[bool]:
    members = select(MembershipRow.user_id).where(MembershipRow.group_id.in_(group_ids))
    return or_(_OWNERS.c.id.in_(group_ids), _OWNERS.c.id.in_(members))
