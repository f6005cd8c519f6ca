"""The cost of putting a member in each room, computed once for each need and state."""

from collections import OrderedDict
from typing import Literal

import numpy as np

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.mix import WINDOW, Mix
from aliquot.scheduler.needs import Need, Reach, Size
from aliquot.scheduler.table import CORES, SHARE, SLICES, TOTAL_VRAM, VRAM, Array, usable_cards
from aliquot.scheduler.worth import Worth

Packing = Literal["learned", "best-fit"]

CACHED_NEEDS = 256
RELEARN_GROWTH = 0.5
"""Scores are thrown away, and the mix read again, once arrivals have grown by this part."""

SETTLED_BONUS = 0.05
"""In cards, for each stage that a node has settled, and half as much if its cards are free.

New work then joins old work, and the other nodes can empty for requests that need a whole one.
"""

_FEW_ROWS = 24
"""Up to this many rows, a loop is quicker than arrays."""
_UNKNOWN = -np.inf
_TIE = 1e-5
_LOT = 1e-13


class Scorer:
    def __init__(self, fleet: Fleet, mix: Mix, packing: Packing) -> None:
        self._fleet = fleet
        self._mix = mix
        self._packing = packing
        self._slots: OrderedDict[tuple[Size, Reach, str | None], int] = OrderedDict()
        self._costs: Array = np.full((16, 0), _UNKNOWN)
        self._positions: Array = np.zeros((16, 0), np.int16)
        self._worths: Array = np.zeros(0)
        self._worth = Worth({}, {}, [])
        self._spread: Array = np.zeros(0, bool)
        self._any_spread = False
        self._relearn_at = 0
        self._hardware_seen = 0

    def best(self, need: Need, open_rows: Array) -> tuple[float, int, int] | None:
        """The lowest cost among the open rows, that row, and the position of the first card."""
        if not len(open_rows):
            return None
        slot = self._slot_for(need)
        known = self._costs[slot, : len(open_rows)]
        costs = np.where(open_rows, known, np.inf)
        row = int(costs.argmin())
        if costs[row] == _UNKNOWN:
            rows = (costs == _UNKNOWN).nonzero()[0]
            self._score(need, slot, rows)
            costs[rows] = known[rows]
            row = int(costs.argmin())
        if costs[row] == np.inf:
            return None
        return float(costs[row]), row, int(self._positions[slot, row])

    def ranked(self, need: Need, open_rows: Array) -> Array:
        """The open rows that have room, lowest cost first."""
        if self.best(need, open_rows) is None:
            return np.zeros(0, np.int64)
        costs = self._costs[self._slot_for(need), : len(open_rows)]
        rows = (open_rows & (costs < np.inf)).nonzero()[0]
        in_order: Array = rows[costs[rows].argsort(kind="stable")]
        return in_order

    def follow_mix(self) -> None:
        """Read the mix again if enough has arrived, or new hardware, since the last time."""
        arrivals = self._mix.arrivals
        new_hardware = self._hardware_seen != len(self._fleet.hardware)
        if new_hardware or (self._packing == "learned" and arrivals >= self._relearn_at):
            self._hardware_seen = len(self._fleet.hardware)
            # A large fleet relearns more rarely, so that rescoring costs the same per arrival.
            longest = max(RELEARN_GROWTH * WINDOW, len(self._fleet.rooms))
            self._relearn_at = arrivals + 1 + int(min(RELEARN_GROWTH * arrivals, longest))
            self._relearn()

    def _relearn(self) -> None:
        fleet = self._fleet
        models = [hardware.model for hardware in fleet.hardware]
        self._worth = Worth(self._mix.counts, fleet.card_counts, models)
        self._spread = np.array([hardware.spread for hardware in fleet.hardware], bool)
        self._any_spread = bool(self._spread.any())
        self._costs.fill(_UNKNOWN)
        self._worths.fill(_UNKNOWN)

    def _slot_for(self, need: Need) -> int:
        table = self._fleet.rooms
        if len(self._spread) != len(self._fleet.hardware):
            # A preview has come before the next plan.
            self._relearn()
        if self._costs.shape[1] < table.capacity:
            self._grow(0, table.capacity - self._costs.shape[1])
        while table.rewritten:
            row = table.rewritten.pop()
            self._costs[:, row] = self._worths[row] = _UNKNOWN
        key = (need.size, need.reach, need.organization)
        slot = self._slots.get(key)
        if slot is not None:
            self._slots.move_to_end(key)
            return slot
        slot = len(self._slots)
        if slot == CACHED_NEEDS:
            _, slot = self._slots.popitem(last=False)
            self._costs[slot] = _UNKNOWN
        elif slot == len(self._costs):
            self._grow(slot, 0)
        self._slots[key] = slot
        return slot

    def _grow(self, slots: int, rows: int) -> None:
        self._costs = np.pad(self._costs, ((0, slots), (0, rows)), constant_values=_UNKNOWN)
        self._positions = np.pad(self._positions, ((0, slots), (0, rows)))
        self._worths = np.pad(self._worths, (0, rows), constant_values=_UNKNOWN)

    def _score(self, need: Need, slot: int, rows: Array) -> None:
        organization = self._fleet.code_of(need.organization)
        self._costs[slot][rows] = np.inf
        rows = self._hopeful(need, rows, organization)
        if not len(rows):
            return
        cards = self._fleet.rooms.cards.take(rows, axis=1)
        which, positions, shares = _ways(cards, need.size, organization)
        if not len(which):
            return
        rows = rows[which]
        costs = self._cost(rows, need.size, shares, positions)
        # Of several ways into one row the last written stays, so the cheapest goes last.
        order = costs.argsort(kind="stable")[::-1]
        rows = rows[order]
        self._costs[slot][rows] = costs[order]
        self._positions[slot][rows] = positions[order]

    def _hopeful(self, need: Need, rows: Array, organization: int) -> Array:
        """The rows within reach that have the CPU and memory, and perhaps the cards."""
        table, serving, size = self._fleet.rooms, self._fleet.serving(need.reach), need.size
        rows = rows[serving[table.hardware[rows]]]
        if len(rows) <= _FEW_ROWS:
            rooms = table.rooms
            return np.array([row for row in rows.tolist() if rooms[row].fits(size, organization)])
        enough = table.cpu_milli[rows] >= size.cpu_milli
        enough &= table.memory_mib[rows] >= size.memory_mib
        if size.exclusive:
            enough &= table.whole_cards[rows] >= size.cards
        hopeful: Array = rows[enough]
        return hopeful

    def _cost(self, rows: Array, size: Size, shares_left: Array, positions: Array) -> Array:
        table, idle = self._fleet.rooms, self._fleet.idle
        cpu, free, idle_rows = table.cpu_milli[rows], table.free_share[rows], table.idle_row[rows]
        free_part = free / np.maximum(idle.free_share[idle_rows], 1)
        # Cards and CPU left on the node, weighed alike at a usual 16 CPU a card.
        left = free / WHOLE_CARD + cpu / 16_000
        costs: Array
        if self._packing == "best-fit":
            costs = left + _TIE * positions
        else:
            costs = self._worth_lost(rows, size, shares_left)
            costs -= SETTLED_BONUS * table.settled[rows] * (1 - free_part / 2)
            costs += _TIE * left + _LOT * table.lot[rows]
        if self._any_spread:
            empty = cpu / np.maximum(idle.cpu_milli[idle_rows], 1)
            if size.cards:
                card = table.cards[SHARE, rows, positions] / WHOLE_CARD
                empty = (card + free_part + _TIE * empty) / 2
            spread = self._spread[table.hardware[rows]]
            costs = np.where(spread, 1 - empty + _LOT * table.lot[rows], costs)
        return costs

    def _worth_lost(self, rows: Array, size: Size, shares_left: Array) -> Array:
        table, ways = self._fleet.rooms, len(rows)
        # Rooms that have no worth yet are valued in the same call, as they stand.
        new = rows[self._worths[rows] == _UNKNOWN]
        both = np.concatenate((rows, new))
        cpu, memory = table.cpu_milli[both], table.memory_mib[both]
        cpu[:ways] -= size.cpu_milli
        memory[:ways] -= size.memory_mib
        shares = np.concatenate((shares_left, table.cards[SHARE][new]))
        worths = self._worth.of(table.hardware[both], cpu, memory, shares)
        self._worths[new] = worths[ways:]
        lost: Array = self._worths[rows] - worths[:ways]
        return lost


def _ways(cards: Array, size: Size, organization: int) -> tuple[Array, Array, Array]:
    """Each way in: the index of its room, its first card, and the shares that it leaves."""
    shares = cards[SHARE]
    if not size.cards:
        return np.arange(len(shares)), np.zeros(len(shares), np.int64), shares
    usable = usable_cards(cards, size, organization)
    if size.exclusive or size.cards > 1:
        rank = usable.cumsum(axis=1)
        which = (rank[:, -1] >= size.cards).nonzero()[0]
        taken = (usable & (rank <= size.cards))[which]
        left = 0 if size.exclusive else _share_left(cards[:, which], size)
        return which, taken.argmax(axis=1), np.where(taken, left, shares[which])
    # Whole cards are alike, so only the first of them is tried.
    usable[:, 1:] &= ~(usable[:, :-1] & (shares[:, :-1] == WHOLE_CARD))
    which, positions = usable.nonzero()
    after = shares[which]
    after[np.arange(len(which)), positions] = _share_left(cards[:, which, positions], size)
    return which, positions, after


def _share_left(cards: Array, size: Size) -> Array:
    vram = (cards[VRAM] - size.vram_mib) * WHOLE_CARD // np.maximum(cards[TOTAL_VRAM], 1)
    share = np.minimum(np.minimum(vram, cards[CORES] - size.cores), WHOLE_CARD - 1)
    left: Array = share * (cards[SLICES] > 1)
    return left
