"""Estimated starts: the queue played forward, with each run lasting to its runtime cap."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.placing import pick_cards
from aliquot.scheduler.reservations import Reservation, closed_nodes
from aliquot.scheduler.rooms import Load
from aliquot.scheduler.values import Booking, Placement, Request

MOST_REQUESTS = 100
MOST_ENDS = 1000
"""How far down the queue, and how many ends of runs ahead, a forecast looks."""


class Forecast:
    """It plays only as far as it is asked to, and is void once the fleet changes."""

    def __init__(
        self,
        fleet: Fleet,
        waiting: Sequence[tuple[Request, Sequence[Need]]],
        reservations: Sequence[Reservation],
    ) -> None:
        self._fleet = fleet
        self._waiting = list(waiting)
        self._reservations = reservations
        self._turns = count()
        self._ends = [
            (ends_by, next(self._turns), fleet.bookings[booking_id])
            for ends_by, booking_id in fleet.ends[:MOST_ENDS]
        ]
        self._ends_left = MOST_ENDS
        self._starts: dict[str, int] = {}
        self._loads: dict[str, Load] = {}
        self._hosts = {need: self._hosts_now(need) for _, needs in waiting for need in needs}
        """For each need, the nodes with room for members, and for how many."""

    def start_of(self, request_id: str, now: int) -> int | None:
        """When runtime caps make room for it, if nothing else arrives."""
        while request_id not in self._starts and self._ends and self._ends_left:
            self._ends_left -= 1
            ends_by, _, booking = heappop(self._ends)
            if self._change(booking, -1):
                at = max(now, ends_by)
                self._starts.update(dict.fromkeys(self._start_what_fits(at), at))
        return self._starts.get(request_id)

    def _start_what_fits(self, now: int) -> list[str]:
        started, still_waiting = [], []
        ahead: list[Reservation] = []
        for request, needs in self._waiting:
            ends_by = None if request.max_runtime_ms is None else now + request.max_runtime_ms
            for need in needs:
                if booking := self._place(request, need, ahead, ends_by):
                    started.append(request.id)
                    self._change(booking, 1)
                    if ends_by is not None:
                        heappush(self._ends, (ends_by, next(self._turns), booking))
                    break
            else:
                still_waiting.append((request, needs))
                ahead += [held for held in self._reservations if held.request.id == request.id]
        if started:
            self._waiting = still_waiting
            self._hosts = {need: self._hosts[need] for _, needs in still_waiting for need in needs}
        return started

    def _place(
        self, request: Request, need: Need, ahead: list[Reservation], ends_by: int | None
    ) -> Booking | None:
        fleet, hosts = self._fleet, self._hosts[need]
        if sum(hosts.values()) < need.members:
            return None
        closed = {node for held in ahead if not held.admits(ends_by) for node in held.nodes}
        room: Counter[str] = Counter()
        for node_id in hosts.keys() - closed:
            room[fleet.nodes[node_id].cluster] += hosts[node_id]
        cluster = min((name for name in room if room[name] >= need.members), default=None)
        placements: list[Placement] = []
        for node_id in sorted(hosts.keys() - closed):
            if fleet.nodes[node_id].cluster == cluster and len(placements) < need.members:
                members = min(hosts[node_id], need.members - len(placements))
                placements += self._placements(need, node_id, members)
        if not placements:
            return None
        return Booking(request.id, request.tenant, need.options[0], tuple(placements))

    def _placements(self, need: Need, node_id: str, members: int) -> list[Placement]:
        fleet, load = self._fleet, self._load_of(node_id).copy()
        code = fleet.code_of(need.organization)
        room = max(fleet.rooms_under(node_id, load), key=lambda room: fleet.hosts(need, [room]))
        placements = []
        for _ in range(members):
            cards = pick_cards(fleet.cards_in(node_id, room.hardware, load), need, code)
            load.change(need.options[0], cards, code, 1)
            placements.append(Placement(node_id, cards))
        return placements

    def _change(self, booking: Booking, sign: int) -> bool:
        """Start or end a run. True if anything that waits then has room on its nodes."""
        fleet, any_room = self._fleet, False
        code = fleet.code_of(booking.tenant.organization)
        for node_id, cards in booking.placements:
            self._load_of(node_id).change(booking.option, cards, code, sign)
        for node_id in {placement.node for placement in booking.placements}:
            rooms = fleet.rooms_under(node_id, self._load_of(node_id))
            for need, hosts in self._hosts.items():
                hosts.pop(node_id, None)
                if (members := fleet.hosts(need, rooms)) and need.allows_node(node_id):
                    hosts[node_id], any_room = members, True
        return any_room

    def _load_of(self, node_id: str) -> Load:
        if node_id not in self._loads:
            self._loads[node_id] = self._fleet.load_of(node_id).copy()
        return self._loads[node_id]

    def _hosts_now(self, need: Need) -> dict[str, int]:
        fleet, table = self._fleet, self._fleet.rooms
        if need.members == 1:
            # It waits, so only reserved nodes can have room for it.
            reserved = filter(need.allows_node, closed_nodes(self._reservations, 0, None))
            return {node: 1 for node in reserved if fleet.hosts(need, fleet.rooms_now(node))}
        rows, hosts = fleet.hosts_by_row(table, need, table.count)
        return {
            node_id: members
            for row, members in zip(rows.tolist(), hosts.tolist(), strict=True)
            if members
            for node_id in table.open_nodes(row, need)
        }
