"""Everything that has a wallet, as one list: organizations, then groups, then users."""

from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Select, literal_column, or_, select, union_all

from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.tenancy.tree import find_group, find_organization
from aliquot.server.web.caller import Caller

_LEVELS = ("organization", "group", "user")


def _level(depth: int, id_: Any, name: Any, organization_id: Any) -> Select[int, str, str, str]:
    return select(
        literal_column(str(depth), BigInteger).label("depth"),
        id_.label("id"),
        name.label("name"),
        organization_id.label("organization_id"),
    )


_OWNERS = union_all(
    _level(0, OrganizationRow.id, OrganizationRow.name, OrganizationRow.id),
    _level(1, GroupRow.id, GroupRow.name, GroupRow.organization_id),
    _level(2, UserRow.id, UserRow.email, UserRow.organization_id).where(
        UserRow.removed_at.is_(None)
    ),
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
    return query.where(_OWNERS.c.depth == _LEVELS.index(level)) if level else query


def _within(*group_ids: str) -> ColumnElement[bool]:
    members = select(MembershipRow.user_id).where(MembershipRow.group_id.in_(group_ids))
    return or_(_OWNERS.c.id.in_(group_ids), _OWNERS.c.id.in_(members))
