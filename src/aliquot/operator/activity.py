"""Turns samples into how long each run has been idle."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from aliquot.model.sync import Measure, RunReport
from aliquot.runtimes.interface import Sample

IDLE_CPU_MILLI = 50
"""Steady use up to this is housekeeping, such as JupyterLab answering a forgotten tab."""

BURST_CPU_MS = 200
"""Use above that counts as work once it adds up to this, which one round of polling does not."""


@dataclass
class _Watch:
    sampled_at: int
    card_idle_since: int
    cpu_idle_since: int
    adopted_at: int | None = None
    """Set if it was running at this operator's first look."""
    excess_cpu_ms: float = 0

    def watched_ms(self, now: int) -> int | None:
        began = self.adopted_at
        is_idle_since = began is not None and began in (self.card_idle_since, self.cpu_idle_since)
        return now - (began or 0) if is_idle_since else None

    def cpu_is_busy(self, cpu_milli: int, now: int) -> bool:
        """A leaky bucket, so that the answer does not depend on how often we sample."""
        excess = self.excess_cpu_ms + (cpu_milli - IDLE_CPU_MILLI) * (now - self.sampled_at) / 1000
        self.excess_cpu_ms = min(max(excess, 0), BURST_CPU_MS)
        return excess >= BURST_CPU_MS


class Activity:
    """Kept in memory only: after a restart the server adds what had been seen before."""

    def __init__(self) -> None:
        self._watches: dict[str, _Watch] = {}
        self._has_looked = False

    def measure(
        self,
        running: Iterable[RunReport],
        samples: Mapping[str, Sample],
        simulated_cards: Set[str],
        now: int,
    ) -> list[Measure]:
        earlier, self._watches = self._watches, {}
        adopted_at, self._has_looked = None if self._has_looked else now, True
        measures = []
        for run in running:
            watch = self._watches[run.id] = earlier.get(run.id) or _Watch(now, now, now, adopted_at)
            cards = {uuid for member in run.holds for uuid in member.cards}
            sample = samples.get(run.id, Sample())
            cpu_busy = (
                None if sample.cpu_milli is None else watch.cpu_is_busy(sample.cpu_milli, now)
            )
            if not cards:
                card_busy: bool | None = False
            elif cards <= simulated_cards:
                card_busy = cpu_busy
            else:
                card_busy = None if sample.card_percent is None else sample.card_percent > 0
            watch.sampled_at = now
            if cpu_busy is not False:
                watch.cpu_idle_since = now
            if card_busy is not False:
                watch.card_idle_since = now
            measures.append(
                Measure(
                    run_id=run.id,
                    running_ms=run.running_ms,
                    card_idle_ms=None if card_busy is None else now - watch.card_idle_since,
                    cpu_idle_ms=None if cpu_busy is None else now - watch.cpu_idle_since,
                    watched_ms=watch.watched_ms(now),
                    card_percent=sample.card_percent,
                    vram_mib=sample.vram_mib,
                    cpu_milli=sample.cpu_milli,
                    memory_mib=sample.memory_mib,
                )
            )
        return measures
