"""A volume's life: made or registered, grown, shared, deleted, restored, and at last purged."""

import re
from pathlib import PurePosixPath

from sqlalchemy import update

from aliquot.model.clock import DAY
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.ids import is_id
from aliquot.model.quantities import format_size
from aliquot.model.sync import FoundVolume, VolumeReport
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet import strays
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.storage.pools import usable_pools
from aliquot.server.storage.space import require_room, tightest_room
from aliquot.server.storage.tables import HOME, StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tree import Target, target_of
from aliquot.server.web.counts import count_rows, require_fewer
from aliquot.server.workspaces.tables import WorkspaceRow

RESTORABLE_MS = 7 * DAY

_CLAIM_OR_EXPORT = re.compile(r"claim:[a-z0-9]([a-z0-9.-]*[a-z0-9])?|nfs://[A-Za-z0-9.-]+/.*")
MAX_VOLUMES = 200
"""For each owner, deleted ones included until they are purged. A home is always given."""

_LIVE = VolumeRow.deleted_at.is_(None)


@cached
def volumes_of(tx: Transaction, user_id: str) -> list[VolumeRow]:
    """What the user can mount: their own volumes, oldest first, then their groups'."""
    shared = VolumeRow.group_id.in_(target_of(tx, user_id).group_ids)
    rows = tx.copies(VolumeRow, _LIVE, (VolumeRow.owner_id == user_id) | shared)
    return sorted(rows, key=lambda row: (row.owner_id != user_id, row.created_at, row.id))


def homes_of(tx: Transaction, user_id: str) -> dict[str, VolumeRow]:
    """By cluster, oldest first."""
    mine = (row for row in volumes_of(tx, user_id) if row.owner_id == user_id)
    return {row.cluster_id: row for row in mine if row.is_home}


def pool_in(tx: Transaction, user: Target, cluster_id: str | None) -> StoragePoolRow:
    """Where the user's volumes go by default. With no cluster given, beside their others."""
    cluster_id = cluster_id or next((row.cluster_id for row in volumes_of(tx, user.id)), None)
    for pool in usable_pools(tx, user):
        if cluster_id in (None, pool.cluster_id):
            return pool
    where = f" in the cluster {tx.peek(ClusterRow, cluster_id).name}" if cluster_id else ""
    raise ConflictError(
        f"No storage pool{where} is open to {user.label}: ask an admin.", "no_storage"
    )


def create_volume(
    tx: Transaction, owner: Target, name: str, size_mib: int, pool: StoragePoolRow
) -> VolumeRow:
    _require_free_name(tx, owner.id, name, pool.cluster_id)
    if name != HOME:
        theirs = count_rows(tx, VolumeRow.owner_id == owner.id, ~VolumeRow.purging)
        require_fewer(theirs, MAX_VOLUMES, "volumes", owner.label, "delete and purge one first")
    require_room(tx, owner, pool, size_mib)
    return _add(tx, owner, pool, name=name, owner_id=owner.id, read_only=False, size_mib=size_mib)


def adopt_volume(
    tx: Transaction,
    owner: Target,
    name: str,
    size_mib: int | None,
    cluster_id: str,
    found: FoundVolume,
) -> VolumeRow:
    """The data is there already, so no limit on space refuses it."""
    if not is_id(found.id, "vol") or tx.find(VolumeRow, found.id):
        raise ConflictError(f"{found.id} cannot be the id of a new volume.")
    if found.organization_id not in (None, owner.organization_id):
        raise ConflictError(
            f"{found.id} lies in the namespace of {found.organization_id}, and can only go to a "
            "user of that organization."
        )
    _require_free_name(tx, owner.id, name, cluster_id)
    alike = (
        pool
        for pool in usable_pools(tx, owner)
        if (pool.cluster_id, pool.storage_class) == (cluster_id, found.storage_class)
    )
    pool = next(alike, None) or pool_in(tx, owner, cluster_id)
    size_mib = size_mib or max(0, found.size_mib or 0) or tx.context.settings.home_size_mib
    return _add(
        tx, owner, pool, found.id, name=name, owner_id=owner.id, read_only=False, size_mib=size_mib
    )


def home_size(tx: Transaction, user: Target, pool: StoragePoolRow) -> int:
    """Under a tight limit a home takes half of what is left, to leave room for other volumes."""
    size = tx.context.settings.home_size_mib
    room = tightest_room(tx, user, pool)
    if room and room.free_mib < 1:
        raise ConflictError(
            f"A session needs a home volume, but {room.holder} has no room left.",
            "insufficient_space",
        )
    return min(size, max(1, room.free_mib // 2)) if room else size


def ensure_home(tx: Transaction, user_id: str, cluster_id: str) -> VolumeRow:
    if home := homes_of(tx, user_id).get(cluster_id):
        return home
    user = target_of(tx, user_id)
    pool = pool_in(tx, user, cluster_id)
    return create_volume(tx, user, HOME, home_size(tx, user, pool), pool)


def register_volume(
    tx: Transaction, group: Target, name: str, source: str, pool: StoragePoolRow
) -> VolumeRow:
    source = _checked_source(tx.peek(ClusterRow, pool.cluster_id), source)
    _require_free_group_name(tx, group.id, name)
    return _add(
        tx, group, pool, name=name, group_id=group.id, read_only=True, source=source, size_mib=0
    )


def grow_volume(tx: Transaction, volume: VolumeRow, size_mib: int) -> None:
    if volume.owner_id is None or volume.source:
        raise InvalidError(f"{volume.name} is registered data, whose size Aliquot does not set.")
    if size_mib < volume.size_mib:
        raise InvalidError(f"{volume.name} has {format_size(volume.size_mib)}, and can only grow.")
    pool = tx.peek(StoragePoolRow, volume.pool_id)
    if size_mib > volume.size_mib:
        require_room(tx, target_of(tx, volume.owner_id), pool, size_mib - volume.size_mib)
    volume.size_mib = size_mib
    _changed(tx, volume, "volume.grow", size_mib=size_mib)


def share_volume(tx: Transaction, volume: VolumeRow, group: Target | None, read_only: bool) -> None:
    if volume.owner_id is None or volume.is_home:
        raise InvalidError(f"{volume.name} is a home or registered data: its sharing is fixed.")
    if group and group.id not in target_of(tx, volume.owner_id).group_ids:
        raise InvalidError(f"The owner of {volume.name} is not a member of {group.label}.")
    group_id = group.id if group else None
    narrows = group_id != volume.group_id or (read_only and not volume.read_only)
    if volume.group_id and narrows:
        _require_unused(tx, volume)
    if group and group_id != volume.group_id:
        require_free_name(tx.copies(VolumeRow, _LIVE, VolumeRow.group_id == group_id), volume.name)
    tx.changed(Kind.RULES, EVERYONE)
    volume.group_id, volume.read_only = group_id, bool(group) and read_only
    _changed(tx, volume, "volume.share", group=group and group.label, read_only=volume.read_only)


def move_volume(tx: Transaction, volume: VolumeRow, workspace: WorkspaceRow | None) -> None:
    holder = target_of(tx, volume.owner_id or volume.group_id or volume.organization_id)
    if workspace and workspace.group_id not in holder.group_ids:
        raise InvalidError(f"The owner of {volume.name} is not in the group of {workspace.name}.")
    volume.workspace_id = workspace.id if workspace else None
    _changed(tx, volume, "volume.move", workspace=workspace and workspace.name)


def delete_volume(tx: Transaction, volume: VolumeRow) -> None:
    _require_unused(tx, volume)
    volume.deleted_at = tx.now
    _changed(tx, volume, "volume.delete")


def _require_unused(tx: Transaction, volume: VolumeRow) -> None:
    if users := tx.hooks.volume_users(tx, [volume.id]).get(volume.id):
        raise ConflictError(
            f"{volume.name} is in use by {len(users)} session{'s' * (len(users) > 1)} "
            f"({', '.join(users[:3])}{', ...' * (len(users) > 3)}): stop "
            f"{'them' if len(users) > 1 else 'it'} first, even if paused.",
            "volume_in_use",
        )


def restorable_until(volume: VolumeRow) -> int | None:
    """None if it is not deleted, or will never be purged."""
    return None if volume.deleted_at is None or volume.spared else volume.deleted_at + RESTORABLE_MS


def restore_volume(tx: Transaction, volume: VolumeRow, name: str | None) -> None:
    if not volume.spared and tx.now >= (restorable_until(volume) or 0):
        raise ConflictError(f"{volume.name} was deleted over seven days ago.", "too_late")
    name = name or volume.name
    if volume.owner_id:
        _require_free_name(tx, volume.owner_id, name, volume.cluster_id)
        require_room(tx, target_of(tx, volume.owner_id), None, volume.size_mib)
    else:
        _require_free_group_name(tx, volume.group_id, name)
    volume.name, volume.deleted_at, volume.spared = name, None, False
    _changed(tx, volume, "volume.restore")


def purge_expired(tx: Transaction) -> None:
    expired = VolumeRow.deleted_at <= tx.now - RESTORABLE_MS
    for volume in tx.all(VolumeRow, expired, ~VolumeRow.purging, ~VolumeRow.spared):
        if strays.has_runs(tx, volume.cluster_id):
            continue  # nothing says which volumes they have mounted
        volume.purging = True
        _changed(tx, volume, "volume.purge")


def store_reports(tx: Transaction, cluster_id: str, reports: list[VolumeReport]) -> None:
    volumes = tx.load(VolumeRow, [report.id for report in reports])
    for report in reports:
        volume = volumes.get(report.id)
        if volume is None or volume.cluster_id != cluster_id:
            continue
        if report.state == "deleted":
            if volume.purging:
                tx.delete(volumes.pop(report.id))
            continue
        seen = (report.state, report.message, report.node)
        if seen != (volume.state, volume.message, volume.node):
            volume.state, volume.message, volume.node = seen
            tx.changed(Kind.RULES, _affected(volume))
        if report.used_mib is not None:
            measured = update(VolumeRow).where(VolumeRow.id == volume.id)
            tx.db.connection().execute(measured.values(used_mib=report.used_mib))


def store_strays(tx: Transaction, cluster_id: str, found: list[FoundVolume]) -> None:
    """The operator may not have heard yet that one was adopted."""
    known = tx.load(VolumeRow, [volume.id for volume in found])
    strays.store_volumes(tx, cluster_id, [volume for volume in found if volume.id not in known])


def _checked_source(cluster: ClusterRow, source: str) -> str:
    path = PurePosixPath(source)
    if cluster.facts and cluster.facts.runtime == "kubernetes":
        if ".." in path.parts or not _CLAIM_OR_EXPORT.fullmatch(source):
            raise InvalidError(f"On Kubernetes, write {source!r} as claim:NAME or nfs://HOST/PATH.")
        return source
    if not path.is_absolute() or ".." in path.parts:
        raise InvalidError(f"{source!r} is not an absolute path on the cluster's machine.")
    return str(path)


def _require_free_name(tx: Transaction, user_id: str, name: str, cluster_id: str) -> None:
    if name.lower() == HOME and name != HOME:
        raise InvalidError("The name home is kept for the home volume: write it in lower case.")
    mine = [row for row in volumes_of(tx, user_id) if row.owner_id == user_id]
    require_free_name(
        (row for row in mine if not row.is_home or row.cluster_id == cluster_id), name
    )


def _require_free_group_name(tx: Transaction, group_id: str | None, name: str) -> None:
    if name.lower() == HOME:
        raise InvalidError("The name home is kept for users' own home volumes.")
    require_free_name(tx.copies(VolumeRow, _LIVE, VolumeRow.group_id == group_id), name)


def _add(
    tx: Transaction,
    holder: Target,
    pool: StoragePoolRow,
    adopted_id: str | None = None,
    **fields: object,
) -> VolumeRow:
    volume = VolumeRow(
        id=adopted_id or tx.new_id("vol"),
        organization_id=holder.organization_id,
        cluster_id=pool.cluster_id,
        pool_id=pool.id,
        state="pending",
        created_at=tx.now,
        purging=False,
        **fields,
    )
    tx.add(volume)
    action = "adopt" if adopted_id else "register" if volume.source else "create"
    _changed(tx, volume, f"volume.{action}", size_mib=volume.size_mib, source=volume.source)
    return volume


def _affected(volume: VolumeRow) -> str:
    return volume.owner_id if volume.owner_id and not volume.group_id else EVERYONE


def _changed(tx: Transaction, volume: VolumeRow, action: str, **details: object) -> None:
    tx.changed(Kind.VOLUME, volume.id, volume.cluster_id)
    tx.changed(Kind.RULES, _affected(volume))
    holder = target_of(tx, volume.owner_id or volume.group_id or volume.organization_id)
    audit.record(tx, action, volume.name, volume.id, *holder.audit_subject[2:], **details)
