"""Rooms as rows of arrays. Nodes in the same state share a row, so work grows with states."""

from bisect import bisect_left, insort
from collections import OrderedDict
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.needs import Need, Size
from aliquot.scheduler.rooms import NOBODY, PLENTY, CardRoom, Room

Array = NDArray[Any]

SPARE_ROWS = 256
"""Rows without nodes are kept for a while: states come back, and their scores with them."""

SHARE, VRAM, CORES, SLICES, TOTAL_VRAM, OWNER = range(len(CardRoom._fields))
_NO_CARD = CardRoom(share=0, vram_mib=0, cores=0, slices=0, total_vram_mib=0, owner=NOBODY)


class RoomTable:
    def __init__(self) -> None:
        self.rooms: list[Room] = []
        self.nodes: list[list[str]] = []
        """For each row its nodes, sorted so that choices do not depend on history."""
        self.rows_of: dict[str, list[int]] = {}
        self.rewritten: set[int] = set()
        """Rows that were given to another room. Whoever caches by row empties this."""
        self._row_of: dict[Room, int] = {}
        self._spare: OrderedDict[int, None] = OrderedDict()
        self._facts = np.zeros((10, 64), np.int64)
        self.cards: Array = np.zeros((len(CardRoom._fields), 64, 1), np.int64)
        """Indexed by field of `CardRoom`, row and position."""
        self._name_facts()

    def __len__(self) -> int:
        return len(self.rooms)

    @property
    def capacity(self) -> int:
        return int(self._facts.shape[1])

    def put(self, node_id: str, rooms: Collection[Room]) -> list[int]:
        """Replace a node's rooms, and return their rows."""
        for row in self.rows_of.pop(node_id, ()):
            nodes = self.nodes[row]
            del nodes[bisect_left(nodes, node_id)]
            self.count[row] = len(nodes)
            if not nodes:
                self._spare[row] = None
        rows = []
        for room in rooms:
            row = self._row_for(room)
            insort(self.nodes[row], node_id)
            self.count[row] = len(self.nodes[row])
            rows.append(row)
        if rows:
            self.rows_of[node_id] = rows
        return rows

    def open_counts(self, need: Need, closed: Collection[str] = ()) -> Array:
        """For each row, the nodes that are not closed and that the shape allows by name."""
        shape = need.shape
        if shape.nodes is not None:
            counts = np.zeros(len(self), np.int64)
            for node_id in shape.nodes - shape.avoid_nodes:
                if node_id not in closed:
                    counts[self.rows_of.get(node_id, [])] += 1
            return counts
        if not closed and not shape.avoid_nodes:
            return self.count
        rows_of = self.rows_of
        shut = [row for node in shape.avoid_nodes.union(closed) for row in rows_of.get(node, ())]
        counts = self.count.copy()
        np.subtract.at(counts, np.array(shut, np.int64), 1)
        return counts

    def open_nodes(self, row: int, need: Need, closed: Collection[str] = ()) -> Iterator[str]:
        nodes, named = self.nodes[row], need.shape.nodes
        if named is not None and len(named) < len(nodes):
            nodes = sorted(node for node in named if row in self.rows_of.get(node, ()))
        return (node for node in nodes if node not in closed and need.allows_node(node))

    def hosts(self, rows: Array, size: Size, organization: int) -> Array:
        """`Room.hosts` for many rows."""
        most: Array = np.minimum(
            _times(self.cpu_milli[rows], size.cpu_milli),
            _times(self.memory_mib[rows], size.memory_mib),
        )
        if size.cards > self.cards.shape[2]:
            return np.zeros_like(most)
        if not size.cards:
            return most
        cards = self.cards.take(rows, axis=1)
        slots = usable_cards(cards, size, organization).astype(np.int64)
        if size.exclusive:
            return most.clip(max=slots.sum(axis=1) // size.cards)
        slots *= np.minimum(
            cards[SLICES],
            np.minimum(_times(cards[VRAM], size.vram_mib), _times(cards[CORES], size.cores)),
        )
        totals = np.sort(slots, axis=1).cumsum(axis=1)
        for roomiest in range(size.cards):
            most = np.minimum(most, totals[:, -1 - roomiest] // (size.cards - roomiest))
        return most

    def _row_for(self, room: Room) -> int:
        row = self._row_of.get(room)
        if row is not None:
            self._spare.pop(row, None)
            return row
        if len(self._spare) > SPARE_ROWS:
            row, _ = self._spare.popitem(last=False)
            del self._row_of[self.rooms[row]]
            self.rooms[row] = room
            self.rewritten.add(row)
        else:
            row = len(self.rooms)
            self.rooms.append(room)
            self.nodes.append([])
            if row == self.capacity:
                self._facts = np.pad(self._facts, ((0, 0), (0, row)))
                self.cards = np.pad(self.cards, ((0, 0), (0, row), (0, 0)))
            self._name_facts()
        self._row_of[room] = row
        self._write(row, room)
        return row

    def _write(self, row: int, room: Room) -> None:
        missing = self.cards.shape[2] - len(room.cards)
        if missing < 0:
            self.cards = np.pad(self.cards, ((0, 0), (0, 0), (0, -missing)))
        fields = tuple(zip(*room.cards, *[_NO_CARD] * missing, strict=True))
        self.cards[:, row] = fields
        shares = fields[SHARE]
        self._facts[1:, row] = (
            room.hardware,
            room.cpu_milli,
            room.memory_mib,
            room.idle_row,
            sum(shares),
            max(shares),
            shares.count(WHOLE_CARD),
            room.settled,
            hash(room) % 1000,
        )

    def _name_facts(self) -> None:
        facts = self._facts[:, : len(self.rooms)]
        self.count: Array = facts[0]
        self.hardware: Array = facts[1]
        self.cpu_milli: Array = facts[2]
        self.memory_mib: Array = facts[3]
        self.idle_row: Array = facts[4]
        self.free_share: Array = facts[5]
        self.largest_share: Array = facts[6]
        self.whole_cards: Array = facts[7]
        self.settled: Array = facts[8]
        self.lot: Array = facts[9]
        """Breaks ties by what a room is, where its row would break them by history."""


def usable_cards(cards: Array, size: Size, organization: int) -> Array:
    """Where `CardRoom.slots` is not zero, for a part of `RoomTable.cards`."""
    if size.exclusive:
        whole: Array = (cards[SHARE] == WHOLE_CARD) & (cards[TOTAL_VRAM] >= size.vram_mib)
        return whole
    usable: Array = (
        (cards[VRAM] >= size.vram_mib) & (cards[CORES] >= size.cores) & (cards[SLICES] > 0)
    )
    if organization != NOBODY:
        usable &= (cards[OWNER] == NOBODY) | (cards[OWNER] == organization)
    return usable


def _times(free: Array, each: int) -> Array:
    if each > 0:
        count: Array = np.minimum(np.maximum(free, 0) // each, PLENTY)
        return count
    return np.where(free >= 0, PLENTY, 0)
