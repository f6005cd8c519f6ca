"""Each run's own use of one machine, from its processes."""

import asyncio
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from aliquot.model.quantities import MIB
from aliquot.model.sync import RunSpec
from aliquot.runtimes.cards.interface import Cards, CardUse, Tenant
from aliquot.runtimes.interface import Sample
from aliquot.runtimes.process.supervisor.records import monotonic_ms
from aliquot.runtimes.process.supervisor.tree import Process

_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")


class Usage(NamedTuple):
    spec: RunSpec
    processes: Sequence[Process]
    cpu_ms: int
    """Cumulative."""

    @classmethod
    def of(cls, spec: RunSpec, processes: Sequence[Process]) -> "Usage":
        ticks = sum(process.own_ticks + process.reaped_ticks for process in processes)
        return cls(spec, processes, ticks * 1000 // _TICKS_A_SECOND)


class Sampler:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._cpu_readings: dict[str, tuple[int, int]] = {}

    async def sample(self, usages: Iterable[Usage]) -> dict[str, Sample]:
        now = monotonic_ms()
        earlier, self._cpu_readings = self._cpu_readings, {}
        samples: dict[str, Sample] = {}
        tenants: dict[str, Tenant] = {}
        for spec, processes, cpu_ms in usages:
            if not processes:
                continue
            self._cpu_readings[spec.id] = (now, cpu_ms)
            then, cpu_ms_then = earlier.get(spec.id, (now, 0))
            cpu_milli = max(0, cpu_ms - cpu_ms_then) * 1000 // (now - then) if now > then else None
            memory_mib = sum(process.resident_pages for process in processes) * _PAGE_BYTES // MIB
            samples[spec.id] = Sample(cpu_milli=cpu_milli, memory_mib=memory_mib)
            tenants[spec.id] = Tenant(
                {p.pid for p in processes}, _booked(spec), cpu_milli, memory_mib
            )
        if self._cards.simulated:
            uses = self._cards.use(tenants)
        else:
            uses = await asyncio.to_thread(self._cards.use, tenants)
        for run_id, sample in samples.items():
            use = uses.get(run_id, CardUse())
            samples[run_id] = replace(sample, card_percent=use.percent, vram_mib=use.vram_mib)
        return samples


def tenants_of(usages: Iterable[Usage]) -> dict[str, Tenant]:
    return {
        spec.id: Tenant({process.pid for process in processes}, _booked(spec))
        for spec, processes, _ in usages
    }


def _booked(spec: RunSpec) -> dict[str, int]:
    booked: dict[str, int] = {}
    for member in spec.members:
        for uuid in member.cards:
            booked[uuid] = booked.get(uuid, 0) + member.vram_mib
    return booked
