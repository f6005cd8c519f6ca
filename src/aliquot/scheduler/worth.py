"""What a room is worth to the requests that are likely to come."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.mix import Demand
from aliquot.scheduler.table import Array

COLUMNS = 48
STRANDING = 0.3
SCARCITY = 0.1


class Worth:
    def __init__(
        self,
        demands: Mapping[Demand, int],
        card_counts: Mapping[tuple[str, int], int],
        models: Sequence[str | None],
    ) -> None:
        vram = dict(sorted(card_counts))
        cards: Counter[str] = Counter()
        for (model, _), count in card_counts.items():
            cards[model] += count
        sizes: dict[str | None, Counter[tuple[int, int, int, int]]] = {m: Counter() for m in vram}
        tied: dict[str | None, float] = dict.fromkeys(vram, 0.0)
        asked = 1e-9
        for demand, count in demands.items():
            served = {
                m: s for s, ms in reversed(demand) if s.cards for m in vram if ms is None or m in ms
            }
            reachable = sum(cards[model] for model in served)
            for model, size in served.items():
                share = size.occupancy(vram[model])
                sizes[model][size.cpu_milli, size.memory_mib, size.cards, share] += count
                part = count * share * size.cards * cards[model] / reachable
                asked += part
                if len(served) < len(vram):
                    tied[model] += part
        total = max(sum(demands.values()), 1)
        self._columns = np.zeros((5, len(models), COLUMNS), np.float32)
        self._columns[:2] = 1
        self._premium = np.zeros(len(models))
        for index, name in enumerate(models):
            if name is not None and name in sizes:
                for column, (key, count) in enumerate(sizes[name].most_common(COLUMNS)):
                    cpu, memory, number, share = key
                    self._columns[:, index, column] = (
                        max(cpu, 1),
                        max(memory, 1),
                        number,
                        share,
                        count / total,
                    )
                self._premium[index] = SCARCITY * tied[name] / asked * cards.total() / cards[name]

    def of(self, hardware: Array, cpu_milli: Array, memory_mib: Array, shares: Array) -> Array:
        cpu, memory, cards, share, weight = self._columns.take(hardware, axis=1)
        free = shares.astype(np.float32)
        fitting = free[:, :, None] >= share[:, None, :]
        usable = np.einsum("nc,nck->nk", free, fitting)
        copies = np.minimum(cpu_milli[:, None] / cpu, memory_mib[:, None] / memory)
        fed = np.minimum(usable, copies * share * cards)
        value = ((1 - STRANDING) * usable + STRANDING * fed) * (
            (copies >= 1) & (usable >= share * cards)
        )
        worth: Array = (value * weight).sum(axis=1) + self._premium[hardware] * shares.sum(axis=1)
        return worth / WHOLE_CARD
