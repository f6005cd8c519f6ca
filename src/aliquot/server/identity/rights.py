"""What a user's role comes to."""

from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.identity.tables import RoleRow, UserRow
from aliquot.server.web.permissions import ROLES, WHILE_PENDING, Permission


def permissions_of(tx: Transaction, user: UserRow, role: str) -> frozenset[Permission]:
    """`role` is the user's built-in one, with their groups taken into account."""
    permissions = ROLES[role]
    if user.custom_role_id:
        permissions &= custom_permissions(tx, user.custom_role_id)
    return permissions & WHILE_PENDING if user.pending else permissions


@cached
def custom_permissions(tx: Transaction, role_id: str) -> frozenset[Permission]:
    names = tx.peek(RoleRow, role_id).permissions
    return frozenset(permission for permission in Permission if permission in names)
