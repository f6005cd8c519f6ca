from collections.abc import Sequence

from sqlalchemy import ColumnElement, or_, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.storage import (
    StoragePool,
    StoragePoolCreate,
    StoragePoolUpdate,
    Volume,
    VolumeCreate,
    VolumeRegister,
    VolumeRestore,
    VolumeUpdate,
)
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import choose, get_named, matching, peek_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.storage import pools, volumes
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import (
    find_group,
    find_target,
    find_user,
    label_of,
    preload_users,
    target_of,
)
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.workspaces.lookup import find_workspace, name_of, workspace_to_use

router = Router("storage")


@router.get("/storage-pools", Permission.VIEW)
def list_storage_pools(tx: Transaction, caller: Caller, paging: Paging) -> Page[StoragePool]:
    query = select(StoragePoolRow)
    if not caller.is_platform_admin:
        usable = pools.usable_pools(tx, target_of(tx, caller.user_id))
        query = query.where(StoragePoolRow.id.in_(pool.id for pool in usable))
    return paging.page(tx, query, _pool_view, StoragePoolRow.name)


@router.post("/storage-pools", Permission.MANAGE_PLATFORM, status=201)
def create_storage_pool(tx: Transaction, caller: Caller, body: StoragePoolCreate) -> StoragePool:
    require_free_name(tx.peek_all(StoragePoolRow), body.name)
    cluster = _cluster(tx, body.cluster)
    classes = cluster.facts.storage_classes if cluster.facts else []
    storage_class = body.storage_class or next(iter(classes), "")
    if storage_class not in classes:
        offered = f"it has {', '.join(classes)}" if classes else "it has reported none"
        raise InvalidError(f"{cluster.name} has no storage class {storage_class!r}: {offered}.")
    tenant_id = _tenant_id(tx, caller, body.tenant)
    pool = pools.create_pool(tx, body.name, cluster.id, storage_class, body.capacity_mib, tenant_id)
    if body.default:
        pools.make_default(tx, pool)
    return _pool_view(tx, pool)


@router.patch("/storage-pools/{pool}", Permission.MANAGE_PLATFORM)
def update_storage_pool(
    tx: Transaction, caller: Caller, pool: Ref, body: StoragePoolUpdate
) -> StoragePool:
    row = get_named(tx, StoragePoolRow, pool)
    if "capacity_mib" in body.model_fields_set:
        row.capacity_mib = body.capacity_mib
    if "tenant" in body.model_fields_set:
        row.tenant_id = _tenant_id(tx, caller, body.tenant)
    if body.default:
        pools.make_default(tx, row)
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "storage_pool.update", row.name, row.id, **body.model_dump(exclude_unset=True))
    return _pool_view(tx, row)


@router.delete("/storage-pools/{pool}", Permission.MANAGE_PLATFORM)
def delete_storage_pool(tx: Transaction, pool: Ref) -> None:
    row = get_named(tx, StoragePoolRow, pool)
    if tx.first(VolumeRow, VolumeRow.pool_id == row.id):
        raise ConflictError(f"{row.name} still holds volumes, or deleted ones.", "not_empty")
    tx.delete(row)
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "storage_pool.delete", row.name, row.id)


@router.get("/volumes", Permission.VIEW)
def list_volumes(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    owner: Ref | None = None,
    all_users: bool = False,
    deleted: bool = False,
    workspace: Ref | None = None,
) -> Page[Volume]:
    """The caller's own and their groups'. `deleted` adds those that can still be restored."""
    query = select(VolumeRow).where(~VolumeRow.purging)
    if owner:
        query = query.where(VolumeRow.owner_id == find_user(tx, caller, owner).id)
    else:
        query = query.where(_visible(caller) if all_users else _mountable(caller))
    if workspace:
        query = query.where(VolumeRow.workspace_id == find_workspace(tx, caller, workspace).id)
    if not deleted:
        query = query.where(VolumeRow.deleted_at.is_(None))
    rows, cursor = paging.rows(tx, query, VolumeRow.name, VolumeRow.id)
    return Page(items=_views(tx, rows), next_cursor=cursor)


@router.post("/volumes", Permission.USE, status=201)
def create_volume(tx: Transaction, caller: Caller, body: VolumeCreate) -> Volume:
    owner = target_of(tx, caller.user_id)
    cluster_id = peek_named(tx, ClusterRow, body.cluster).id if body.cluster else None
    if body.pool:
        usable = pools.usable_pools(tx, owner)
        here = [pool for pool in usable if cluster_id in (None, pool.cluster_id)]
        pool = choose(StoragePoolRow, here, body.pool)
    else:
        pool = volumes.pool_in(tx, owner, cluster_id)
    row = volumes.create_volume(tx, owner, body.name, body.size_mib, pool)
    if body.workspace:
        volumes.move_volume(tx, row, workspace_to_use(tx, caller, body.workspace))
    return _views(tx, [row])[0]


@router.post("/volumes/register", Permission.MANAGE_PLATFORM, status=201)
def register_volume(tx: Transaction, caller: Caller, body: VolumeRegister) -> Volume:
    group = find_group(tx, caller, body.group)
    pool = volumes.pool_in(tx, group, _cluster(tx, body.cluster).id)
    return _views(tx, [volumes.register_volume(tx, group, body.name, body.source, pool)])[0]


@router.get("/volumes/{volume}", Permission.VIEW)
def get_volume(tx: Transaction, caller: Caller, volume: Ref) -> Volume:
    return _views(tx, [find_volume(tx, caller, volume)])[0]


@router.patch("/volumes/{volume}", Permission.USE)
def update_volume(tx: Transaction, caller: Caller, volume: Ref, body: VolumeUpdate) -> Volume:
    row = find_own_volume(tx, caller, volume)
    if body.size_mib:
        volumes.grow_volume(tx, row, body.size_mib)
    if "group" in body.model_fields_set or body.read_only is not None:
        ref = body.group if "group" in body.model_fields_set else row.group_id
        group = find_group(tx, caller, ref) if ref else None
        volumes.share_volume(tx, row, group, body.read_only is not False)
    if "workspace" in body.model_fields_set:
        workspace = workspace_to_use(tx, caller, body.workspace) if body.workspace else None
        volumes.move_volume(tx, row, workspace)
    return _views(tx, [row])[0]


@router.delete("/volumes/{volume}", Permission.USE)
def delete_volume(tx: Transaction, caller: Caller, volume: Ref) -> Volume:
    """It can be restored for seven days. Registered data is only forgotten."""
    row = find_own_volume(tx, caller, volume)
    volumes.delete_volume(tx, row)
    return _views(tx, [row])[0]


@router.post("/volumes/{volume}/restore", Permission.USE)
def restore_volume(
    tx: Transaction, caller: Caller, volume: Ref, body: VolumeRestore | None = None
) -> Volume:
    """A name means the volume of that name that was deleted last."""
    row = find_own_volume(tx, caller, volume, deleted=True)
    volumes.restore_volume(tx, row, body.name if body else None)
    return _views(tx, [row])[0]


def find_volume(tx: Transaction, caller: Caller, ref: str, deleted: bool = False) -> VolumeRow:
    """Other people's volumes are found only by id."""
    by_name = _mountable(caller)
    if caller.is_platform_admin:
        by_name |= VolumeRow.owner_id.is_(None)
    rows = tx.all(
        VolumeRow,
        or_(by_name, _visible(caller) & (VolumeRow.id == ref)),
        VolumeRow.deleted_at.is_not(None) if deleted else VolumeRow.deleted_at.is_(None),
        ~VolumeRow.purging,
    )
    best_first = sorted(
        rows,
        key=lambda row: (row.owner_id != caller.user_id, -(row.deleted_at or 0), row.created_at),
    )
    if row := matching(best_first, ref):
        return row
    raise NotFoundError(f"There is no {'deleted ' * deleted}volume {ref!r}.")


def find_own_volume(tx: Transaction, caller: Caller, ref: str, deleted: bool = False) -> VolumeRow:
    row = find_volume(tx, caller, ref, deleted)
    if row.owner_id != caller.user_id and not caller.can(Permission.MANAGE_PLATFORM):
        raise ForbiddenError(f"Only its owner or a platform admin can change {row.name}.")
    return row


def _mountable(caller: Caller) -> ColumnElement[bool]:
    return or_(VolumeRow.owner_id == caller.user_id, VolumeRow.group_id.in_(caller.group_ids))


def _visible(caller: Caller) -> ColumnElement[bool]:
    administered = caller.administered_rows(VolumeRow.organization_id, VolumeRow.group_id)
    if caller.administers(caller.organization_id):
        return administered
    visible = _mountable(caller) | administered
    if caller.can(Permission.OVERSEE):
        in_my_groups = MembershipRow.group_id.in_(caller.administered_group_ids)
        visible |= VolumeRow.owner_id.in_(select(MembershipRow.user_id).where(in_my_groups))
    return visible


def _cluster(tx: Transaction, ref: str | None) -> ClusterRow:
    if ref:
        return peek_named(tx, ClusterRow, ref)
    clusters = tx.peek_all(ClusterRow)
    if len(clusters) != 1:
        raise InvalidError(f"There are {len(clusters)} clusters: say which one.")
    return clusters[0]


def _tenant_id(tx: Transaction, caller: Caller, ref: str | None) -> str | None:
    tenant = find_target(tx, caller, ref) if ref else None
    if tenant and tenant.level == "user":
        raise InvalidError("A storage pool can be kept for an organization or a group, not a user.")
    return tenant.id if tenant else None


def _pool_view(tx: Transaction, row: StoragePoolRow) -> StoragePool:
    return StoragePool(
        id=row.id,
        name=row.name,
        cluster=tx.peek(ClusterRow, row.cluster_id).name,
        storage_class=row.storage_class,
        capacity_mib=row.capacity_mib,
        booked_mib=pools.booked_mib(tx, row.id),
        tenant=row.tenant_id and label_of(tx, row.tenant_id),
        default=row.default,
    )


def _views(tx: Transaction, rows: Sequence[VolumeRow]) -> list[Volume]:
    users = tx.hooks.volume_users(tx, [row.id for row in rows])
    preload_users(tx, [id_ for row in rows for id_ in (row.owner_id, row.group_id) if id_])
    return [
        Volume(
            id=row.id,
            name=row.name,
            owner=row.owner_id and label_of(tx, row.owner_id),
            group=row.group_id and label_of(tx, row.group_id),
            read_only=row.read_only,
            workspace=name_of(tx, row.workspace_id),
            workspace_id=row.workspace_id,
            home=row.is_home,
            source=row.source,
            cluster=tx.peek(ClusterRow, row.cluster_id).name,
            pool=tx.peek(StoragePoolRow, row.pool_id).name,
            state=row.state if row.deleted_at is None else "deleted",
            message=row.message,
            size_mib=row.size_mib,
            used_mib=row.used_mib,
            used_by=users.get(row.id, []),
            created_at=to_datetime(row.created_at),
            restorable_until=to_datetime(volumes.restorable_until(row)),
        )
        for row in rows
    ]
