"""Folds finished steps into the next tier, and drops what is too old or too much."""

from collections.abc import Iterable, Set
from itertools import groupby, pairwise

from sqlalchemy import Connection, Text, cast, delete, func, insert, select, update

from aliquot.server.monitoring.frames import merge, pack, unpack
from aliquot.server.monitoring.series import Family
from aliquot.server.monitoring.slots import coarsest_tier
from aliquot.server.monitoring.store_tables import TIERS, Tier, frames, subjects

# What a row takes in a table and its index besides its data, roughly.
_ROW_BYTES = 100


def roll_up(connection: Connection, before: int, at: int, brief: Set[str]) -> None:
    """For the steps that held the sample at `before`, and are over by `at`.

    Every tier is thus complete up to the step of the newest sample. `brief` metrics skip the last.
    """
    for finer, tier in pairwise(TIERS):
        start = tier.floor(before)
        if start == tier.floor(at):
            return
        rows = connection.execute(
            select(frames.c.metric, frames.c.shard, frames.c.data)
            .where(frames.c.step == finer.step, frames.c.at >= start)
            .where(frames.c.metric.not_in(brief if tier is TIERS[-1] else ()))
            .order_by(frames.c.metric, frames.c.shard)
        )
        merged = [
            {"metric": metric, "shard": shard, "data": pack(merge([unpack(r.data) for r in run]))}
            for (metric, shard), run in groupby(rows, lambda row: (row.metric, row.shard))
        ]
        if merged:
            connection.execute(insert(frames).values(step=tier.step, at=start), merged)
        _drop_before(connection, finer, at - finer.kept)
    _drop_before(connection, TIERS[-1], at - TIERS[-1].kept)


def trim(connection: Connection, families: Iterable[Family], at: int, limit_bytes: int) -> None:
    """Forgets subjects that have no frames left, then the oldest of whatever takes most room."""
    families = list(families)
    while True:
        spans = {
            step: (oldest, int(size))
            for step, oldest, size in connection.execute(
                select(
                    frames.c.step,
                    func.min(frames.c.at),
                    func.sum(func.length(frames.c.data) + _ROW_BYTES),
                ).group_by(frames.c.step)
            )
        }
        for family in families:
            reach = coarsest_tier(family).step
            oldest = min((span[0] for step, span in spans.items() if step <= reach), default=at)
            connection.execute(
                delete(subjects).where(subjects.c.kind == family.kind, subjects.c.until < oldest)
            )
        labels = func.sum(func.length(cast(subjects.c.labels, Text)) + 2 * _ROW_BYTES)
        total = sum(size for _, size in spans.values()) + (connection.scalar(select(labels)) or 0)
        # What a tier holds of the next one's open step has yet to be rolled up.
        floors = {finer: tier.floor(at) for finer, tier in pairwise(TIERS)} | {TIERS[-1]: at}
        spare = [t for t in TIERS if t.step in spans and spans[t.step][0] < floors[t]]
        if total <= limit_bytes or not spare:
            return
        tier = max(spare, key=lambda tier: spans[tier.step][1])
        oldest = spans[tier.step][0]
        _drop_before(connection, tier, oldest + (floors[tier] - oldest) // 8 + 1)


def forget_after(connection: Connection, at: int) -> None:
    """For a clock that ran ahead and has been put right. Nothing would be recorded till then."""
    for tier in TIERS:
        later = frames.c.step == tier.step, frames.c.at >= tier.floor(at)
        connection.execute(delete(frames).where(*later))
    connection.execute(delete(subjects).where(subjects.c.since > at))
    connection.execute(update(subjects).where(subjects.c.until > at).values(until=at))


def _drop_before(connection: Connection, tier: Tier, at: int) -> None:
    connection.execute(delete(frames).where(frames.c.step == tier.step, frames.c.at < at))
