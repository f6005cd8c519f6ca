"""What a room is worth to the requests that are likely to come, in cards."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

import numpy as np

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.mix import Demand
from aliquot.scheduler.remainders import remainder_worth
from aliquot.scheduler.table import Array

REMAINDERS = 1.2
"""The weight of what could still be packed into each card."""
USABLE = 0.12
"""The weight of the free share that each learned shape could use."""
FED = 0.19
"""The weight of the part of that for which the shape would also find CPU and memory."""
FED_ON_AVERAGE = ((0.12, 0.88), (0.15, 0.53))
"""Weights of the free share that CPU and memory could feed at these parts of the mean appetite."""
SCARCITY = 0.9
"""A request that can use only 1/n of the cards counts n to this power times on them."""

COLUMNS = 48
"""The most shapes that are learned for one card model."""
COVERAGE = 0.8
"""Similar shapes are merged until the learned ones stand for this part of the arrivals."""


class _Column(NamedTuple):
    cpu_milli: float
    memory_mib: float
    cards: float
    share: float


class Worth:
    def __init__(
        self,
        demands: Mapping[Demand, int],
        card_counts: Mapping[tuple[str, int], int],
        models: Sequence[str | None],
    ) -> None:
        """`models` gives the card model of each hardware."""
        vram_of = {model: vram for (model, vram), _ in reversed(Counter(card_counts).most_common())}
        columns, slices = _tally(demands, card_counts, vram_of)
        remainders = {vram: remainder_worth(slices[vram]) for vram in set(vram_of.values())}
        learned = {model: _most_common(columns[model]) for model in vram_of}
        width = max(map(len, learned.values()), default=0)
        self._model_of = np.array([[*vram_of, m].index(m) for m in models], np.int64)
        # The last of each stands for nodes without cards, which are worth nothing.
        self._columns = np.zeros((5, len(vram_of) + 1, width), np.float32)
        self._supply = np.zeros((2, len(vram_of) + 1), np.float32)
        self._remainders = np.zeros((len(vram_of) + 1, WHOLE_CARD + 1), np.float32)
        for index, (model, vram) in enumerate(vram_of.items()):
            self._remainders[index] = REMAINDERS * remainders[vram]
            if not learned[model]:
                continue
            cpu, memory, cards, share, weight = np.array(learned[model]).T
            fields = 1 / np.maximum(cpu, 1), 1 / np.maximum(memory, 1), share, cards * share, weight
            self._columns[:, index, : len(weight)] = fields
            cpu, memory, cards, share = np.array(list(columns[model])).T
            weight = np.array(list(columns[model].values()))
            appetite = np.maximum([(weight * cpu).sum(), (weight * memory).sum()], 1e-3)
            self._supply[:, index] = (weight * cards * share).sum() / appetite

    def of(self, hardware: Array, cpu_milli: Array, memory_mib: Array, shares: Array) -> Array:
        """For each room, given its free CPU and memory and the free share of each of its cards."""
        model = self._model_of[hardware]
        free = shares.astype(np.float32)
        cpu, memory = cpu_milli.astype(np.float32), memory_mib.astype(np.float32)

        per_cpu, per_memory, share, total, weight = self._columns.take(model, axis=1)
        usable = np.einsum("rc,rck->rk", free, free[:, :, None] >= share[:, None, :])
        copies = np.minimum(cpu[:, None] * per_cpu, memory[:, None] * per_memory)
        weight *= (copies > 0.99999) & (usable >= total)
        by_shape = USABLE * usable + FED * np.minimum(usable, copies * total)
        worth: Array = np.einsum("rk,rk->r", by_shape, weight).astype(np.float64)

        worth += self._remainders[model[:, None], shares].sum(axis=1)

        fed = np.minimum(cpu * self._supply[0][model], memory * self._supply[1][model])
        all_free = free.sum(axis=1)
        for importance, appetite in FED_ON_AVERAGE:
            worth += importance * np.minimum(all_free, fed / appetite)
        return worth / WHOLE_CARD


def _tally(
    demands: Mapping[Demand, int],
    card_counts: Mapping[tuple[str, int], int],
    vram_of: Mapping[str, int],
) -> tuple[dict[str, dict[_Column, float]], dict[int, dict[int, float]]]:
    """The weight of each shape on each model, and of each slice on each size of card."""
    cards: Counter[str] = Counter()
    for (model, _), count in card_counts.items():
        cards[model] += count
    columns: dict[str, dict[_Column, float]] = defaultdict(lambda: defaultdict(float))
    slices: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    arrivals = sum(count for demand, count in demands.items() if any(s.cards for s, _ in demand))
    for demand, count in demands.items():
        sizes = {
            model: size
            for size, models in reversed(demand)
            for model, vram in vram_of.items()
            if size.cards and size.vram_mib <= vram and (models is None or model in models)
        }
        reachable = sum(cards[model] for model in sizes)
        for model, size in sizes.items():
            share = min(size.occupancy(vram_of[model]), WHOLE_CARD)
            column = _Column(size.cpu_milli, size.memory_mib, size.cards, share)
            columns[model][column] += count / arrivals * (cards.total() / reachable) ** SCARCITY
            if share < WHOLE_CARD:
                slices[vram_of[model]][share] += count * size.cards * cards[model] / reachable
    return columns, slices


def _most_common(weights: Mapping[_Column, float]) -> list[tuple[float, ...]]:
    """Up to `COLUMNS` shapes, each followed by its weight."""
    merged, step = weights, 0.1
    while True:
        common = sorted(merged.items(), key=lambda pair: -pair[1])[:COLUMNS]
        if sum(weight for _, weight in common) >= COVERAGE * sum(weights.values()):
            return [(*column, weight) for column, weight in common]
        merged, step = _merged(weights, step), step * 1.6


def _merged(weights: Mapping[_Column, float], step: float) -> dict[_Column, float]:
    """Shapes within about `step` of each other in logarithm, each group as its median."""
    groups: dict[tuple[int, ...], list[_Column]] = defaultdict(list)
    for column in weights:
        groups[tuple(int(log(amount + 1) / step) for amount in column)].append(column)
    middle = (sorted(group)[len(group) // 2] for group in groups.values())
    totals = (sum(weights[column] for column in group) for group in groups.values())
    return dict(zip(middle, totals, strict=True))
