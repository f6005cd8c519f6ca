"""What a new installation begins with."""

from aliquot.model.api.people import TenantCreate
from aliquot.model.quantities import MICRO
from aliquot.server.catalog.presets import create_first_presets
from aliquot.server.credits.allocation import allocate_along, path_to
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.keys import create_key
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.members import create_user
from aliquot.server.tenancy.tenants import create_group, create_organization
from aliquot.server.tenancy.tree import target_of

ADMIN_EMAIL = "admin@localhost"

_FIRST_TENANT = "default"
_FIRST_CREDITS = 1000 * MICRO


def is_new(tx: Transaction) -> bool:
    return tx.first(UserRow) is None


def bootstrap(tx: Transaction, admin_key: str) -> None:
    organization = create_organization(tx, TenantCreate(name=_FIRST_TENANT))
    group = create_group(tx, organization.id, TenantCreate(name=_FIRST_TENANT))
    admin = create_user(tx, ADMIN_EMAIL, None, target_of(tx, group.id), "admin")
    admin.role = "platform_admin"
    create_key(tx, admin, "admin.key", token=admin_key)
    allocate_along(tx, path_to(target_of(tx, admin.id), group.id), _FIRST_CREDITS)
    create_first_presets(tx)
