"""Storage pools: who may use which, and how full they are."""

from itertools import count

from sqlalchemy import func, select

from aliquot.model.errors import ConflictError
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tree import Target, label_of


def create_pool(
    tx: Transaction,
    name: str,
    cluster_id: str,
    storage_class: str,
    capacity_mib: int | None = None,
    tenant_id: str | None = None,
) -> StoragePoolRow:
    is_first = not any(pool.cluster_id == cluster_id for pool in tx.peek_all(StoragePoolRow))
    pool = StoragePoolRow(
        id=tx.new_id("spl"),
        name=name,
        cluster_id=cluster_id,
        storage_class=storage_class,
        capacity_mib=capacity_mib,
        tenant_id=tenant_id,
        default=is_first,
    )
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "storage_pool.create", name, pool.id, storage_class=storage_class)
    return tx.add(pool)


def ensure_first_pool(tx: Transaction, cluster: ClusterRow, storage_classes: list[str]) -> None:
    pools = tx.peek_all(StoragePoolRow)
    if storage_classes and not any(pool.cluster_id == cluster.id for pool in pools):
        names = (cluster.name if n == 1 else f"{cluster.name}-{n}" for n in count(1))
        name = next(name for name in names if not matching(pools, name))
        create_pool(tx, name, cluster.id, storage_classes[0])


def make_default(tx: Transaction, chosen: StoragePoolRow) -> None:
    for pool in tx.all(StoragePoolRow, StoragePoolRow.cluster_id == chosen.cluster_id):
        pool.default = pool is chosen


def usable_pools(tx: Transaction, user: Target) -> list[StoragePoolRow]:
    """Those to prefer come first: the user's own tenants', then each cluster's default."""
    tenants = {None, user.organization_id, *user.group_ids}
    pools = [pool for pool in tx.peek_all(StoragePoolRow) if pool.tenant_id in tenants]
    return sorted(pools, key=lambda pool: (pool.tenant_id is None, not pool.default, pool.name))


def booked_mib(tx: Transaction, pool_id: str) -> int:
    """Deleted volumes count, as their data is still there."""
    total = select(func.sum(VolumeRow.size_mib)).where(VolumeRow.pool_id == pool_id)
    return int(tx.db.scalar(total) or 0)


def refuse_deleting_tenant_with_storage(tx: Transaction, tenant_id: str) -> None:
    held = tx.first(StoragePoolRow, StoragePoolRow.tenant_id == tenant_id) or tx.first(
        VolumeRow, (VolumeRow.group_id == tenant_id) | (VolumeRow.organization_id == tenant_id)
    )
    if held:
        raise ConflictError(
            f"{label_of(tx, tenant_id)} still has the {held.noun} {held.name}.", "not_empty"
        )


def forget_cluster(tx: Transaction, cluster_id: str) -> None:
    if volume := tx.first(VolumeRow, VolumeRow.cluster_id == cluster_id):
        raise ConflictError(f"That cluster still holds the volume {volume.name}.", "not_empty")
    for pool in tx.all(StoragePoolRow, StoragePoolRow.cluster_id == cluster_id):
        tx.delete(pool)
