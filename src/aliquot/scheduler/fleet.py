"""The nodes, and what is booked on them."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from aliquot.scheduler.needs import Need, Reach
from aliquot.scheduler.rooms import NOBODY, UNUSED, CardRoom, Hardware, Load, Room, card_room
from aliquot.scheduler.settling import Settling
from aliquot.scheduler.table import Array, RoomTable
from aliquot.scheduler.values import Booking, Card, Node, Together

_CACHED_ANSWERS = 4096


class Bank(NamedTuple):
    """A node's healthy cards of one model."""

    hardware: int
    cards: tuple[Card, ...]
    idle: tuple[CardRoom, ...]


class Site(NamedTuple):
    """A cluster, or a rack or RDMA domain of one. A node that names none is a site by itself."""

    cluster: str
    part: str | None = None
    node: str | None = None


class Fleet:
    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self.bookings: dict[str, Booking] = {}
        self.bookings_on: dict[str, dict[str, Booking]] = {}
        self.ends: list[tuple[int, str]] = []
        """When each booking with a runtime cap ends, soonest first."""
        self.rooms = RoomTable()
        self.idle = RoomTable()
        """The rooms as they would be with nothing booked: what waiting can bring."""
        self.bare = RoomTable()
        """The same without foreign use of cards, which may also end, but not by our doing."""
        self.hardware: list[Hardware] = []
        self.cluster_of: Array = np.zeros(0, np.int64)
        """For each hardware, a number that stands for its cluster."""
        self.card_counts: Counter[tuple[str, int]] = Counter()
        """The cards that can be booked, by model and VRAM."""
        self.separates_organizations = False
        self.layout_version = 0
        """Changes with the nodes, but not with bookings."""
        self.freed: set[str] = set()
        """Nodes that may have more room than before. The queue's reader empties this."""
        self.wiring: dict[str, dict[str, Card]] = {}
        """The cards by id, of the nodes that say how theirs are joined."""
        self.extra: dict[str, Load] = {}
        """Load that counts as if it were booked: seats that the request in hand must leave free."""
        self.spot_nodes: Counter[str] = Counter()
        """How many members of spot work each node has, as `leaving_nodes` of that which stops."""
        self.leaving_nodes: Counter[str] = Counter()
        self._settling = Settling()
        self._banks: dict[str, list[Bank]] = {}
        self._loads: dict[str, Load] = {}
        self._hardware_ids: dict[Hardware, int] = {}
        self._organizations: dict[str, int] = {}
        self._serving: dict[Reach, Array] = {}
        self._idle_hosts: dict[Need, Array] = {}

    def put_node(self, node: Node) -> None:
        self.remove_node(node.id)
        self.nodes[node.id] = node
        self.separates_organizations |= node.separate_organizations
        if not node.schedulable:
            return
        if any(card.nvlink is not None or card.numa is not None for card in node.cards):
            self.wiring[node.id] = {card.id: card for card in node.cards}
        banks = self._banks[node.id] = self._banks_of(node)
        self.card_counts.update((card.model, card.vram_mib) for b in banks for card in b.cards)
        idle = [
            Room(bank.hardware, node.cpu_milli, node.memory_mib, tuple(sorted(bank.idle)))
            for bank in banks
        ]
        self.idle.put(node.id, idle)
        bare = [
            room._replace(cards=tuple(sorted(_bare_room(node, card) for card in bank.cards)))
            for room, bank in zip(idle, banks, strict=True)
        ]
        self.bare.put(node.id, bare)
        self._refresh(node.id)
        self.freed.add(node.id)

    def remove_node(self, node_id: str) -> None:
        self.nodes.pop(node_id, None)
        self.wiring.pop(node_id, None)
        if banks := self._banks.pop(node_id, None):
            gone = Counter((card.model, card.vram_mib) for bank in banks for card in bank.cards)
            self.card_counts -= gone
            for table in self.rooms, self.idle, self.bare:
                table.put(node_id, ())
        self._idle_hosts.clear()
        self.layout_version += 1

    def add(self, booking: Booking) -> None:
        self.bookings[booking.id] = booking
        if booking.ends_by is not None:
            insort(self.ends, (booking.ends_by, booking.id))
        for placement in booking.placements:
            self.bookings_on.setdefault(placement.node, {})[booking.id] = booking
            self._settling.start(placement.node, booking.started_at)
        self._change(booking, 1)

    def remove(self, booking: Booking) -> None:
        del self.bookings[booking.id]
        if booking.ends_by is not None:
            del self.ends[bisect_left(self.ends, (booking.ends_by, booking.id))]
        nodes = {placement.node for placement in booking.placements}
        for node_id in nodes:
            others = self.bookings_on[node_id]
            del others[booking.id]
            self._settling.reset(
                node_id, min((b.started_at for b in others.values()), default=None)
            )
        self._change(booking, -1)
        self.freed |= nodes
        for node_id in nodes:
            if not self.bookings_on[node_id]:
                del self.bookings_on[node_id], self._loads[node_id]

    def advance(self, now: int) -> None:
        for node_id in self._settling.advance(now):
            self._refresh(node_id)

    def set_extra(self, extra: dict[str, Load]) -> None:
        before, self.extra = self.extra, extra
        for node_id in sorted(before.keys() | extra.keys()):
            if before.get(node_id) is not extra.get(node_id):
                self._refresh(node_id)

    def apply(self, load: Load, node_id: str, booking: Booking, sign: int) -> None:
        """Add a booking's members on one node to a load (`sign` 1), or take them away (-1)."""
        code = self.code_of(booking.tenant.organization)
        for placement in booking.placements:
            if placement.node == node_id:
                load.change(booking.option, placement.cards, code, sign)

    def code_of(self, organization: str | None) -> int:
        if organization is None:
            return NOBODY
        return self._organizations.setdefault(organization, len(self._organizations) + 1)

    def serving(self, reach: Reach) -> Array:
        """For each hardware, whether it is within reach."""
        serving = self._serving.get(reach)
        if serving is None:
            if len(self._serving) >= _CACHED_ANSWERS:
                self._serving.clear()
            serving = np.array([hardware.serves(reach) for hardware in self.hardware], bool)
            self._serving[reach] = serving
        return serving

    def booked_on(self, node_id: str) -> Load:
        return self._loads.get(node_id) or Load()

    def load_of(self, node_id: str) -> Load:
        extra = self.extra.get(node_id)
        return self.booked_on(node_id).plus(extra) if extra else self.booked_on(node_id)

    def site_of(self, node_id: str, together: Together | None) -> Site:
        node = self.nodes[node_id]
        if together is None:
            return Site(node.cluster)
        part = node.rack if together.level == "rack" else node.rdma_domain
        return Site(node.cluster, part, node_id if part is None else None)

    def rooms_now(self, node_id: str) -> list[Room]:
        return [self.rooms.rooms[row] for row in self.rooms.rows_of.get(node_id, ())]

    def rooms_under(self, node_id: str, load: Load) -> list[Room]:
        """The node's rooms if this were its load."""
        if node_id not in self._banks:
            return []
        node, settled = self.nodes[node_id], self._settling.stage_of(node_id)
        return [
            Room(
                bank.hardware,
                node.cpu_milli - load.cpu_milli,
                node.memory_mib - load.memory_mib,
                tuple(sorted(_card_rooms(node, bank, load))),
                idle_row,
                settled,
            )
            for bank, idle_row in zip(self._banks[node_id], self.idle.rows_of[node_id], strict=True)
        ]

    def cards_in(self, node_id: str, hardware: int, load: Load) -> list[tuple[CardRoom, str]]:
        """The cards of a room with their ids, in the room's order."""
        bank = next(bank for bank in self._banks[node_id] if bank.hardware == hardware)
        rooms = _card_rooms(self.nodes[node_id], bank, load)
        pairs = zip(rooms, (card.id for card in bank.cards), strict=True)
        return sorted(pairs, key=lambda pair: pair[0])

    def hosts(self, need: Need, rooms: list[Room]) -> int:
        """How many members fit on a node with these rooms."""
        serving, code = self.serving(need.reach), self.code_of(need.organization)
        most = 0
        for room in rooms:
            if serving[room.hardware]:
                most = max(most, room.hosts(need.size, code))
        return most

    def hosts_by_row(self, table: RoomTable, need: Need, counts: Array) -> tuple[Array, Array]:
        """Rows that count any nodes and may have room, and how many members fit on each node."""
        hopeful = (counts > 0) & (table.cpu_milli >= need.size.cpu_milli)
        if need.size.exclusive:
            hopeful &= table.whole_cards >= need.size.cards
        rows = hopeful.nonzero()[0]
        rows = rows[self.serving(need.reach)[table.hardware[rows]]]
        return rows, table.hosts(rows, need.size, self.code_of(need.organization))

    def hosts_by_cluster(self, table: RoomTable, need: Need, closed: Collection[str] = ()) -> Array:
        counts = table.open_counts(need, closed)
        rows, hosts = self.hosts_by_row(table, need, counts)
        clusters = self.cluster_of[table.hardware[rows]]
        return np.bincount(clusters, hosts * counts[rows], minlength=len(self.hardware) + 1)

    def hosts_by_node(
        self, table: RoomTable, need: Need, closed: Collection[str] = ()
    ) -> dict[str, int]:
        rows, hosts = self.hosts_by_row(table, need, table.count)
        return {
            node_id: members
            for row, members in zip(rows.tolist(), hosts.tolist(), strict=True)
            if members
            for node_id in table.open_nodes(row, need, closed)
        }

    def hosts_by_site(self, table: RoomTable, need: Need, closed: Collection[str] = ()) -> Array:
        """The members that fit in each cluster, or each rack or domain if they must share one."""
        if (together := need.must_share) is None:
            return self.hosts_by_cluster(table, need, closed)
        hosts: Counter[Site] = Counter()
        for node_id, members in self.hosts_by_node(table, need, closed).items():
            hosts[self.site_of(node_id, together)] += members
        return np.array([0, *hosts.values()])

    def idle_hosts(self, need: Need) -> Array:
        """For each idle room, the members it could host. All zero if the need can never fit."""
        hosts = self._idle_hosts.get(need)
        if hosts is None:
            if len(self._idle_hosts) >= _CACHED_ANSWERS:
                self._idle_hosts.clear()
            idle = self.idle
            enough = self.hosts_by_cluster(idle, need) >= need.members
            hosts = idle.hosts(np.arange(len(idle)), need.size, NOBODY)
            hosts *= self.serving(need.reach)[idle.hardware] & (idle.open_counts(need) > 0)
            hosts *= enough[self.cluster_of[idle.hardware]]
            if need.must_share:
                hosts *= self.hosts_by_site(idle, need).max() >= need.members
            self._idle_hosts[need] = hosts
        return hosts

    def could_ever_fit(self, need: Need) -> bool:
        return bool(self.idle_hosts(need).any())

    def card_vram(self, booking: Booking) -> int | None:
        for node_id, card_ids in booking.placements[:1]:
            for card in self.nodes[node_id].cards if node_id in self.nodes else ():
                if card.id in card_ids:
                    return card.vram_mib
        return None

    def _change(self, booking: Booking, sign: int) -> None:
        code = self.code_of(booking.tenant.organization)
        for node_id, cards in booking.placements:
            if node_id not in self._loads:
                self._loads[node_id] = Load()
            self._loads[node_id].change(booking.option, cards, code, sign)
            if booking.spot:
                _count(self.spot_nodes, node_id, sign)
                _count(self.leaving_nodes, node_id, sign * booking.leaving)
        for node_id in dict.fromkeys(placement.node for placement in booking.placements):
            self._refresh(node_id)

    def _refresh(self, node_id: str) -> None:
        self.rooms.put(node_id, self.rooms_under(node_id, self.load_of(node_id)))

    def _banks_of(self, node: Node) -> list[Bank]:
        by_model: dict[str | None, list[Card]] = {}
        for card in node.cards:
            if card.healthy:
                by_model.setdefault(card.model, []).append(card)
        largest_first = sorted(by_model.items(), key=lambda pair: -len(pair[1])) or [(None, [])]
        return [
            Bank(
                self._hardware_id(
                    Hardware(node.cluster, node.pool, node.cuda, model, node.spread, rank == 0)
                ),
                tuple(cards),
                tuple(card_room(node, card, UNUSED) for card in cards),
            )
            for rank, (model, cards) in enumerate(largest_first)
        ]

    def _hardware_id(self, hardware: Hardware) -> int:
        if hardware not in self._hardware_ids:
            self._hardware_ids[hardware] = len(self.hardware)
            self.hardware.append(hardware)
            clusters = [known.cluster for known in self.hardware]
            self.cluster_of = np.append(self.cluster_of, clusters.index(hardware.cluster))
            self._serving.clear()
        return self._hardware_ids[hardware]


def _count(counts: Counter[str], node_id: str, more: int) -> None:
    counts[node_id] += more
    if not counts[node_id]:
        del counts[node_id]


def _bare_room(node: Node, card: Card) -> CardRoom:
    return card_room(node, Card(card.id, card.model, card.vram_mib, card.max_slices), UNUSED)


def _card_rooms(node: Node, bank: Bank, load: Load) -> list[CardRoom]:
    used = load.cards
    return [
        card_room(node, card, used[card.id]) if card.id in used else idle
        for card, idle in zip(bank.cards, bank.idle, strict=True)
    ]
