"""Takes in samples, and gives back the newest."""

import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from aliquot.model.clock import HOUR, MINUTE
from aliquot.model.quantities import MIB
from aliquot.server.db.annex import Annex
from aliquot.server.db.database import Database
from aliquot.server.monitoring import rollup
from aliquot.server.monitoring.frames import MEAN, WIDTH, pack_samples, unpack
from aliquot.server.monitoring.series import Family, Labels
from aliquot.server.monitoring.slots import Slots
from aliquot.server.monitoring.store_tables import (
    TICKS,
    TIERS,
    frames,
    head,
    inbox,
    metadata,
    subjects,
)

_STALE_AFTER_MS = 2 * MINUTE
_TRIM_EVERY_MS = 6 * HOUR
_LARGEST = 1e30


class Sample(NamedTuple):
    """One subject at one moment."""

    labels: Labels
    values: Mapping[str, float]
    """By metric. What was not measured is absent."""


class Store:
    def __init__(self, database: Database, families: Iterable[Family]) -> None:
        self.annex = Annex(database, "metrics", metadata)
        self.families = {family.kind: family for family in families}
        self._limit_bytes = database.context.settings.max_metrics_mib * MIB
        self._brief = {m.name for f in self.families.values() if f.is_brief for m in f.metrics}
        self._slots: dict[str, Slots] = {}
        self._sampled_at: int | None = None
        self._newest: dict[str, tuple[int, list[Sample]]] = {}

    def add(self, at: int, samples: Mapping[str, Sequence[Sample]], pace: int) -> None:
        """`samples` are by kind. Nothing happens if there is one as new already."""
        ours, self._sampled_at = self._sampled_at, None
        with self.annex.write() as connection:
            before = connection.execute(select(head).with_for_update()).one().sampled_at
            if before > at + HOUR:
                rollup.forget_after(connection, at)
                before = at
            elif at <= before:
                self._sampled_at = ours
                return
            if before != ours:
                self._slots = {k: Slots(connection, f, before) for k, f in self.families.items()}
            rollup.roll_up(connection, before, at, self._brief)
            rows = _frames_of(TICKS, [0], [1])
            for kind, family in self.families.items():
                present = samples.get(kind, ())
                slots = self._slots[kind].assign(connection, [s.labels for s in present], at)
                for metric in family.metrics if present else ():
                    values = [sample.values.get(metric.name, np.nan) for sample in present]
                    rows += _frames_of(metric.name, slots, values)
            connection.execute(insert(frames).values(step=TIERS[0].step, at=at), rows)
            connection.execute(update(head).values(sampled_at=at, pace=pace))
            if at // _TRIM_EVERY_MS != before // _TRIM_EVERY_MS:
                rollup.trim(connection, self.families.values(), at, self._limit_bytes)
                connection.execute(delete(inbox).where(inbox.c.received_at < at - HOUR))
        self._sampled_at = at

    def newest(self, kind: str, now: int, among: ColumnElement[bool] | None = None) -> list[Sample]:
        """Of all subjects, or of those `among`. Empty if sampling has stopped."""
        with self.annex.read() as connection:
            at = connection.execute(select(head)).one().sampled_at
            if abs(now - at) > _STALE_AFTER_MS:
                return []
            if among is not None:
                return _samples_at(connection, self.families[kind], at, among)
            if self._newest.get(kind, (None,))[0] != at:
                self._newest[kind] = at, _samples_at(connection, self.families[kind], at)
            return self._newest[kind][1]

    def receive(self, cluster_id: str, readings: bytes, now: int) -> None:
        with self.annex.write() as connection:
            connection.execute(delete(inbox).where(inbox.c.cluster_id == cluster_id))
            connection.execute(
                insert(inbox).values(cluster_id=cluster_id, received_at=now, readings=readings)
            )

    def received_since(self, at: int) -> dict[str, bytes]:
        with self.annex.read() as connection:
            rows = connection.execute(
                select(inbox).where(inbox.c.received_at.between(at, at + HOUR))
            )
            return {row.cluster_id: row.readings for row in rows}


def _frames_of(
    metric: str, slots: Sequence[int], values: Sequence[float]
) -> list[dict[str, object]]:
    given = np.array(values, np.float64)
    columns = np.full((max(slots) // WIDTH + 1) * WIDTH, np.nan, np.float32)
    columns[slots] = np.where(np.abs(given) <= _LARGEST, given, np.nan)
    return [
        {"metric": metric, "shard": shard, "data": pack_samples(part)}
        for shard, part in enumerate(columns.reshape(-1, WIDTH))
        if not np.isnan(part).all()
    ]


def _samples_at(
    connection: Connection, family: Family, at: int, *among: ColumnElement[bool]
) -> list[Sample]:
    held = select(subjects.c.slot, subjects.c.labels).where(
        subjects.c.kind == family.kind, subjects.c.until.is_(None), *among
    )
    by_shard: dict[int, dict[int, Labels]] = defaultdict(dict)
    for slot, labels in connection.execute(held):
        # Subjects have the same names and mostly the same values, which each row parses anew.
        by_shard[slot // WIDTH][slot] = {sys.intern(k): sys.intern(v) for k, v in labels.items()}
    values: dict[int, dict[str, float]] = defaultdict(dict)
    for metric, shard, data in connection.execute(
        select(frames.c.metric, frames.c.shard, frames.c.data).where(
            frames.c.step == TIERS[0].step,
            frames.c.at == at,
            frames.c.metric.in_([metric.name for metric in family.metrics]),
            frames.c.shard.in_(by_shard),
        )
    ):
        means = unpack(data)[MEAN].astype(np.float64).round(4).tolist()
        for slot in by_shard[shard]:
            if not math.isnan(value := means[slot % WIDTH]):
                values[slot][metric] = value
    return [Sample(by_shard[slot // WIDTH][slot], values[slot]) for slot in sorted(values)]
