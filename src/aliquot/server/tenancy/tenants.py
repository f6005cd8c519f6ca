"""Making, changing and deleting organizations and groups."""

from aliquot.model.api.people import Group, Organization, TenantCreate, TenantUpdate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tables import GroupRow, MembershipRow, OrganizationRow
from aliquot.server.tenancy.tree import Target, groups_of, target_of
from aliquot.server.web.counts import require_fewer

MAX_GROUPS = 10_000


def create_organization(tx: Transaction, new: TenantCreate) -> OrganizationRow:
    require_free_name(tx.peek_all(OrganizationRow), new.name)
    row = tx.add(OrganizationRow(id=tx.new_id("org"), created_at=tx.now, **dict(new)))
    audit.record(tx, "organization.create", *target_of(tx, row.id).audit_subject)
    return row


def create_group(tx: Transaction, organization_id: str, new: TenantCreate) -> GroupRow:
    require_free_name(others := groups_of(tx, organization_id), new.name)
    require_fewer(len(others), MAX_GROUPS, "groups", "The organization")
    row = tx.add(
        GroupRow(
            id=tx.new_id("grp"), organization_id=organization_id, created_at=tx.now, **dict(new)
        )
    )
    audit.record(tx, "group.create", *target_of(tx, row.id).audit_subject)
    return row


def update_tenant(tx: Transaction, row: OrganizationRow | GroupRow, update: TenantUpdate) -> None:
    subject = target_of(tx, row.id).audit_subject
    if update.name is not None:
        is_group = isinstance(row, GroupRow)
        siblings = groups_of(tx, subject[2]) if is_group else tx.peek_all(OrganizationRow)
        require_free_name(siblings, update.name, row)
        row.name = update.name
    if update.weight is not None:
        row.weight = update.weight
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, f"{row.noun}.update", *subject, **update.model_dump(exclude_none=True))


def delete_tenant(tx: Transaction, tenant: Target) -> None:
    if tenant.level == "organization" and groups_of(tx, tenant.id):
        raise ConflictError(f"{tenant.label} still has groups: delete them first.", "not_empty")
    if tx.first(MembershipRow, MembershipRow.group_id == tenant.id):
        raise ConflictError(f"{tenant.label} still has members: remove them first.", "not_empty")
    for hook in tx.hooks.tenant_deleting:
        hook(tx, tenant.id)
    audit.record(tx, f"{tenant.level}.delete", *tenant.audit_subject)
    tx.delete(tx.get(GroupRow if tenant.level == "group" else OrganizationRow, tenant.id))


def organization_view(_tx: Transaction, row: OrganizationRow) -> Organization:
    return Organization(
        id=row.id, name=row.name, weight=row.weight, created_at=to_datetime(row.created_at)
    )


def group_view(tx: Transaction, row: GroupRow) -> Group:
    return Group(
        id=row.id,
        name=row.name,
        organization=target_of(tx, row.organization_id).label,
        path=target_of(tx, row.id).label,
        weight=row.weight,
        created_at=to_datetime(row.created_at),
    )
