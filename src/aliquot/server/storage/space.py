"""How much more volume space a user can take, and which limit says so."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from aliquot.model.errors import ConflictError
from aliquot.model.quantities import format_size
from aliquot.server.db.transaction import Transaction
from aliquot.server.policies.resolution import rules_for
from aliquot.server.storage.pools import booked_mib
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, label_of


class Room(NamedTuple):
    free_mib: int
    limit_mib: int
    holder: str


def tightest_room(tx: Transaction, user: Target, pool: StoragePoolRow | None) -> Room | None:
    """None if nothing limits them. A user's own limit is that of their first group."""
    rules = rules_for(tx, user.id, user.group_ids[0])
    limits = [
        (rules.limit("max_volume_mib"), VolumeRow.owner_id == user.id, user.id),
        (
            rules.total(user.organization_id, "total_volume_mib"),
            VolumeRow.organization_id == user.organization_id,
            user.organization_id,
        ),
    ]
    for group_id in user.group_ids:
        members = select(MembershipRow.user_id).where(MembershipRow.group_id == group_id)
        limit = rules_for(tx, user.id, group_id).total(group_id, "total_volume_mib")
        limits.append((limit, VolumeRow.owner_id.in_(members), group_id))
    rooms = [
        Room(limit - _taken_mib(tx, among), limit, f"the volume quota of {label_of(tx, holder)}")
        for limit, among, holder in limits
        if limit is not None
    ]
    if pool and pool.capacity_mib is not None:
        free = pool.capacity_mib - booked_mib(tx, pool.id)
        rooms.append(Room(free, pool.capacity_mib, f"the storage pool {pool.name}"))
    return min(rooms, default=None)


def require_room(tx: Transaction, user: Target, pool: StoragePoolRow | None, mib: int) -> None:
    room = tightest_room(tx, user, pool)
    if room and mib > room.free_mib:
        raise ConflictError(
            f"That needs {format_size(mib)}, but {room.holder} has "
            f"{format_size(max(0, room.free_mib))} of {format_size(room.limit_mib)} left.",
            "insufficient_space",
        )


def _taken_mib(tx: Transaction, among: ColumnElement[bool]) -> int:
    total = select(func.sum(VolumeRow.size_mib)).where(among, VolumeRow.deleted_at.is_(None))
    return int(tx.db.scalar(total) or 0)
