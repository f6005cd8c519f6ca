"""The figures of sessions, groups and storage."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from sqlalchemy import func, select

from aliquot.model.clock import MINUTE
from aliquot.model.quantities import MICRO
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.monitoring.holdings import Holding, holdings
from aliquot.server.monitoring.series import Labels, Reading, tenant_labels, user_labels
from aliquot.server.sessions.tables import QUEUED, SessionRow
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tables import GroupRow, MembershipRow
from aliquot.server.tenancy.tree import preload_groups

_QUEUES = (
    select(SessionRow.group_id, func.count(), func.min(SessionRow.queued_at))
    .where(SessionRow.state == QUEUED)
    .group_by(SessionRow.group_id)
)
# Admins of a user's first group oversee their own volumes.
_FIRST_GROUP = (
    select(MembershipRow.group_id)
    .where(MembershipRow.user_id == VolumeRow.owner_id)
    .order_by(MembershipRow.rank)
    .limit(1)
    .scalar_subquery()
)
_VOLUMES = (
    select(
        VolumeRow.id,
        VolumeRow.name,
        VolumeRow.owner_id,
        UserRow.email,
        func.coalesce(_FIRST_GROUP, VolumeRow.group_id, VolumeRow.organization_id),
        VolumeRow.pool_id,
        VolumeRow.size_mib,
        VolumeRow.used_mib,
    )
    .outerjoin(UserRow, UserRow.id == VolumeRow.owner_id)
    .where(VolumeRow.used_mib.is_not(None), VolumeRow.deleted_at.is_(None))
)
_POOLS = select(
    VolumeRow.pool_id, func.sum(VolumeRow.size_mib), func.sum(VolumeRow.used_mib)
).group_by(VolumeRow.pool_id)


def collect(tx: Transaction) -> Iterator[Reading]:
    preload_groups(tx, [group.id for group in tx.peek_all(GroupRow)])
    labels_of = cache(partial(tenant_labels, tx))
    by_group = defaultdict(list)
    for run in holdings(tx):
        by_group[run.group_id].append(run)
        labels = {
            "session": run.session_name,
            "session_id": run.session_id,
            "node": run.node_name,
            "node_id": run.node_id,
            **labels_of(run.group_id),
            **user_labels(run.owner_id, run.owner_email),
        }
        yield Reading("session", labels, _session_values(run))
    queues = {group_id: (depth, oldest) for group_id, depth, oldest in tx.db.execute(_QUEUES)}
    for group in tx.peek_all(GroupRow):
        depth, oldest = queues.get(group.id, (0, tx.now))
        queue = {"queue_depth": depth, "queue_wait": max(0, tx.now - oldest) / 1000}
        values = {**_group_values(by_group[group.id], tx.now), **queue}
        yield Reading("group", labels_of(group.id), values)
    yield from _storage(tx, labels_of)


def _session_values(run: Holding) -> dict[str, float | None]:
    values: dict[str, float | None] = {"session_spend": _spend(run)}
    if run.cards:
        values |= {"session_cards_held": run.cards, "session_vram_held": run.vram_mib}
    if measure := run.measure:
        values["session_cards_used"] = _part(measure.card_percent, 100)
        values["session_vram_used"] = measure.vram_mib
        values["session_cpu"] = _part(measure.cpu_milli, 1000)
        values["session_memory"] = measure.memory_mib
    return values


def _group_values(runs: Sequence[Holding], now: int) -> dict[str, float | None]:
    holders = [run for run in runs if run.cards]
    percents = [run.measure.card_percent for run in holders if run.measure]
    known = [percent for percent in percents if percent is not None]
    is_idleness_known = not holders or any(run.idle_ms is not None for run in holders)
    waits = [run.admitted_at - run.queued_at for run in runs if run.admitted_at > now - MINUTE]
    return {
        "group_sessions": len(runs),
        "group_cards_held": sum(run.cards for run in holders),
        "group_cards_used": sum(known) / 100 if known or not holders else None,
        "group_cards_idle": sum(r.cards for r in holders if r.is_idle)
        if is_idleness_known
        else None,
        "group_spend": sum(map(_spend, runs)),
        "start_wait": _part(sum(waits) / 1000, len(waits)),
    }


def _storage(tx: Transaction, labels_of: Callable[[str], Labels]) -> Iterator[Reading]:
    pools = {pool.id: pool for pool in tx.peek_all(StoragePoolRow)}
    reachable = {cluster.id for cluster in tx.peek_all(ClusterRow) if cluster.reachable}
    pool_names = {id_: pool.name for id_, pool in pools.items() if pool.cluster_id in reachable}
    for id_, name, owner_id, email, tenant_id, pool_id, size, used in tx.db.execute(_VOLUMES):
        if pool_id in pool_names:
            labels = {
                "volume": name,
                "volume_id": id_,
                "storage_pool": pool_names[pool_id],
                **labels_of(tenant_id),
                **(user_labels(owner_id, email) if owner_id else {}),
            }
            full = _part(100 * (used or 0), size)
            yield Reading("volume", labels, {"volume_used": used, "volume_full": full})
    sums = {pool_id: (booked, used) for pool_id, booked, used in tx.db.execute(_POOLS)}
    for pool in pools.values():
        booked, used = sums.get(pool.id, (0, 0))
        used = used if pool.cluster_id in reachable else None
        percent = (pool.capacity_mib or 0) / 100
        labels = {
            "storage_pool": pool.name,
            "storage_pool_id": pool.id,
            "cluster": tx.peek(ClusterRow, pool.cluster_id).name,
        }
        values = {
            "storage_pool_booked": _part(booked, percent),
            "storage_pool_full": _part(used, percent),
            "storage_pool_used": _part(used, 1),
        }
        yield Reading("storage_pool", labels, values)


def _spend(run: Holding) -> float:
    return 0 if run.started_at is None else run.price_per_hour / MICRO


def _part(amount: float | None, of: float) -> float | None:
    return float(amount) / of if amount is not None and of else None
