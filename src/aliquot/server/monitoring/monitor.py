"""Samples every source at a steady pace, and is where the rest of the server finds the figures."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, cast

from fastapi import Request
from sqlalchemy.exc import OperationalError

from aliquot.model.errors import NotFoundError, UnavailableError
from aliquot.server.db.database import Database
from aliquot.server.monitoring import fleet_source, tenant_source
from aliquot.server.monitoring.families import OF_TENANTS, OF_THE_FLEET
from aliquot.server.monitoring.series import Family, Labels, Metric, Rate, Ratio, Reading, Source
from aliquot.server.monitoring.store import Sample, Store
from aliquot.server.monitoring.store_tables import TIERS

log = logging.getLogger(__name__)

MANY_SUBJECTS = 20_000
"""Past this, samples are a minute apart."""


class Latest(NamedTuple):
    labels: Labels
    value: float


class Monitor:
    def __init__(self, database: Database, sources: Iterable[Source] = ()) -> None:
        """`sources` are those of later subjects."""
        self._database = database
        self._sources = [
            Source(OF_THE_FLEET, lambda tx: fleet_source.collect(tx, self.store)),
            Source(OF_TENANTS, tenant_source.collect),
            *sources,
        ]
        families = [family for source in self._sources for family in source.families]
        self.store = Store(database, families)
        self.metrics = {m.name: (family, m) for family in families for m in family.metrics}
        self._totals: dict[Hashable, Rate | Ratio] = {}
        self._totalled_at = 0

    def find(self, name: str) -> tuple[Family, Metric]:
        if name not in self.metrics:
            raise NotFoundError(
                f"There is no metric {name!r}: `aliquot metrics list` has them all."
            )
        return self.metrics[name]

    def latest(self, metric: str) -> list[Latest]:
        """Every subject that has a value now, whoever's it is. Any replica can ask."""
        samples = self.samples(self.find(metric)[0].kind)
        return [Latest(labels, values[metric]) for labels, values in samples if metric in values]

    def samples(self, kind: str) -> list[Sample]:
        """As `latest`, with all the metrics of each subject."""
        return self.store.newest(kind, self._database.context.clock())

    def step(self, now: int) -> int:
        tier = TIERS[0]
        is_on = self._database.context.settings.max_metrics_mib > 0
        if is_on and self._database.leadership.is_presumed:
            samples = self._settle(self._collect(), now)
            tier = TIERS[sum(map(len, samples.values())) > MANY_SUBJECTS]
            self.store.add(TIERS[0].floor(now), samples, tier.step)
        return tier.floor(now) + tier.step

    def close(self) -> None:
        self.store.annex.close()

    def _collect(self) -> list[Reading]:
        readings: list[Reading] = []
        for source in self._sources:
            with self._database.read() as tx:
                try:
                    readings += list(source.collect(tx))
                except (UnavailableError, OperationalError):
                    raise  # a sample without them would say that their subjects have gone
                except Exception:  # alerts on the fleet must outlast a fault in another source
                    log.exception("Sampling of each %s failed", source.families[0].kind)
        return readings

    def _settle(self, readings: Iterable[Reading], now: int) -> Mapping[str, list[Sample]]:
        """Drops the gaps, and turns running totals into what happened since the last sample."""
        earlier, self._totals = self._totals, {}
        seconds, self._totalled_at = (now - self._totalled_at) / 1000, now
        samples = defaultdict(list)
        for kind, labels, values in readings:
            settled = {}
            for name, value in values.items():
                if isinstance(value, tuple):
                    key = (name, *labels.values())
                    self._totals[key] = value
                    if (growth := _growth(earlier.get(key), value, seconds)) is not None:
                        settled[name] = growth
                elif value is not None:
                    settled[name] = value
            samples[kind].append(Sample(labels, settled))
        return samples


def monitor_of(request: Request) -> Monitor:
    return cast(Monitor, request.app.state.monitor)


def _growth(before: Rate | Ratio | None, total: Rate | Ratio, seconds: float) -> float | None:
    if before is None:
        return None
    over = total.whole - before[-1] if isinstance(total, Ratio) else seconds
    grown = total[0] - before[0]
    return grown / over if over > 0 and grown >= 0 else None
