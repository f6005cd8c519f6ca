"""The figures of sessions, groups and storage."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from sqlalchemy import func, select

from aliquot.model.clock import MINUTE
from aliquot.model.quantities import MICRO
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.monitoring.holdings import Holding, holdings
from aliquot.server.monitoring.series import Reading, tenant_labels
from aliquot.server.sessions.tables import QUEUED, SessionRow
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow
from aliquot.server.tenancy.tables import GroupRow
from aliquot.server.tenancy.tree import target_of

_QUEUES = (
    select(SessionRow.group_id, func.count(), func.min(SessionRow.queued_at))
    .where(SessionRow.state == QUEUED)
    .group_by(SessionRow.group_id)
)
_VOLUMES = select(
    VolumeRow.id,
    VolumeRow.name,
    VolumeRow.owner_id,
    func.coalesce(VolumeRow.group_id, VolumeRow.organization_id).label("tenant_id"),
    VolumeRow.pool_id,
    VolumeRow.size_mib,
    VolumeRow.used_mib,
).where(VolumeRow.used_mib.is_not(None), VolumeRow.deleted_at.is_(None))
_POOLS = select(
    VolumeRow.pool_id, func.sum(VolumeRow.size_mib), func.sum(VolumeRow.used_mib)
).group_by(VolumeRow.pool_id)


def collect(tx: Transaction) -> Iterator[Reading]:
    owned_by = cache(lambda group_id, user_id: tenant_labels(tx, group_id, user_id))
    by_group = defaultdict(list)
    for run in holdings(tx):
        by_group[run.group_id].append(run)
        labels = {
            "session": run.session_name,
            "session_id": run.session_id,
            "node": run.node_name,
            "node_id": run.node_id,
            **owned_by(run.group_id, run.owner_id),
        }
        yield Reading("session", labels, _session_values(run))
    queues = {group_id: (depth, oldest) for group_id, depth, oldest in tx.db.execute(_QUEUES)}
    for group in tx.peek_all(GroupRow):
        depth, oldest = queues.get(group.id, (0, tx.now))
        queue = {"queue_depth": depth, "queue_wait": max(0, tx.now - oldest) / 1000}
        values = {**_group_values(by_group[group.id], tx.now), **queue}
        yield Reading("group", tenant_labels(tx, group.id), values)
    yield from _storage(tx)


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


def _storage(tx: Transaction) -> Iterator[Reading]:
    pools = {pool.id: pool for pool in tx.peek_all(StoragePoolRow)}
    reachable = {cluster.id for cluster in tx.peek_all(ClusterRow) if cluster.reachable}
    for row in tx.db.execute(_VOLUMES):
        if pools[row.pool_id].cluster_id in reachable:
            # Admins of a user's first group oversee their own volumes.
            groups = target_of(tx, row.owner_id).group_ids if row.owner_id else ()
            labels = {
                "volume": row.name,
                "volume_id": row.id,
                "storage_pool": pools[row.pool_id].name,
                **tenant_labels(tx, groups[0] if groups else row.tenant_id, row.owner_id),
            }
            full = _part(100 * row.used_mib, row.size_mib)
            yield Reading("volume", labels, {"volume_used": row.used_mib, "volume_full": full})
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
