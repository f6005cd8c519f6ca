"""Estimated starts: the queue played forward, with each run lasting to its runtime cap."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from aliquot.scheduler.cards import fill
from aliquot.scheduler.fleet import Fleet, Site
from aliquot.scheduler.needs import Need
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
        sites = {
            node: fleet.site_of(node, need.must_share) for node in sorted(hosts.keys() - closed)
        }
        room: Counter[Site] = Counter()
        for node_id, site in sites.items():
            room[site] += hosts[node_id]
        chosen = next((site for site in room if room[site] >= need.members), None)
        placements: list[Placement] = []
        for node_id, site in sites.items():
            if site == chosen and (missing := need.members - len(placements)):
                placements += fill(fleet, need, node_id, self._load_of(node_id), missing)
        if not placements:
            return None
        return Booking(request.id, request.tenant, need.options[0], tuple(placements))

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
        return fleet.hosts_by_node(table, need)
