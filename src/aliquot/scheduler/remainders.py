"""What the free part of a card is worth, given the slices that are being asked for.

Each slice size gets a price: the part of a card that it really uses up. A 60% slice that nothing
complements costs a whole card, and a 10% slice that fits in others' leftovers costs nothing. These
are the dual prices of the bin-packing linear program, found here in a smoothed form.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import gcd

import numpy as np

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.table import Array

SMOOTHING = 0.012
"""Ways to fill a card whose prices differ by about this part of a card are used alike."""
ROUNDS = 60
STEP = 0.3


def remainder_worth(slices: Mapping[int, float]) -> Array:
    """For each free share up to `WHOLE_CARD`, the highest price of slices that fit in it.

    `slices` says how often each share of a card is asked for.
    """
    worth = np.zeros(WHOLE_CARD + 1, np.float32)
    if slices:
        unit = gcd(WHOLE_CARD, *slices)
        unit = unit if unit >= WHOLE_CARD // 100 else WHOLE_CARD // 100
        levels = WHOLE_CARD // unit
        asked: dict[int, float] = defaultdict(float)
        for share, count in slices.items():
            asked[max(round(share / unit), 1)] += count
        sizes = np.array(list(asked))
        best = _best_fills(sizes, _prices(sizes, np.array(list(asked.values())), levels), levels)
        level_of = (np.arange(WHOLE_CARD + 1) + unit // 4) // unit
        worth[:] = best[level_of] * (WHOLE_CARD / max(best[-1], 1e-9))
    worth[WHOLE_CARD] = WHOLE_CARD
    return worth


def _prices(sizes: Array, asked: Array, levels: int) -> Array:
    """Prices at which the best ways to fill a card use each size as often as it is asked for."""
    copies, spare = np.divmod(np.arange(levels + 1), sizes[:, None])
    exact = spare == 0
    copies *= exact
    wanted = asked / asked.sum()
    prices: Array = sizes / levels
    # A small size comes many times in a card, which magnifies each change of its price.
    steps = np.minimum(STEP, 1.5 * prices) * SMOOTHING
    highest = 1 / (levels // sizes)
    for _ in range(ROUNDS):
        # A way to fill a card weighs exp(its price / SMOOTHING). Row s of `runs` holds the weights
        # of the ways made of size s alone, by their length, and `ways` those of all ways.
        runs = np.exp(copies * (prices / SMOOTHING)[:, None]) * exact
        ways = runs[0]
        for run in runs[1:]:
            ways = np.convolve(ways, run)[: levels + 1]
        used = (runs[:, 1:] * ways.cumsum()[-2::-1]).sum(axis=1) * np.exp(-1 / SMOOTHING)
        prices = np.minimum(np.maximum(prices + steps * np.log(wanted / used), 0), highest)
    return prices


def _best_fills(sizes: Array, prices: Array, levels: int) -> Array:
    best = np.zeros(levels + 1)
    for free in range(1, levels + 1):
        fits = sizes <= free
        best[free] = (best[free - sizes[fits]] + prices[fits]).max(initial=best[free - 1])
    return best
