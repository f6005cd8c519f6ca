"""Whom to tell when a level of the tree has something to decide."""

from sqlalchemy import select

from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import PLATFORM, target_of


def admins_of(tx: Transaction, tenant_id: str) -> list[str]:
    """Of a group, an organization or the platform. If it has none, of the nearest level above."""
    levels = [UserRow.role == "platform_admin"]
    if tenant_id != PLATFORM:
        in_organization = UserRow.organization_id == target_of(tx, tenant_id).organization_id
        in_group = select(MembershipRow.user_id).filter_by(group_id=tenant_id, role="admin")
        levels[:0] = [UserRow.id.in_(in_group), in_organization & (UserRow.role != "member")]
    people = select(UserRow.id).where(~UserRow.disabled, ~UserRow.is_service).order_by(UserRow.id)
    found = (list(tx.db.scalars(people.where(level))) for level in levels)
    return next(filter(None, found), [])
