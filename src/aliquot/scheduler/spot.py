"""The fleet as spot work sees it, with all work on it, and who must leave it."""

from collections.abc import Iterable
from dataclasses import replace
from operator import le

from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.lending import Lending, lends, overdraft
from aliquot.scheduler.values import Booking, Node, Preemption, Use
from aliquot.scheduler.victims import fewest, load_without, spot_on


class SharedFleet:
    """It stays empty, and costs nothing, until there is spot work."""

    def __init__(self, guaranteed: Fleet) -> None:
        self.fleet = Fleet()
        self.preemptions: list[Preemption] = []
        self._guaranteed = guaranteed
        self._lending = Lending()
        self._in_use = False
        self._recalled: set[str] = set()
        """Nodes where less is lent than was."""

    def open(self) -> None:
        if not self._in_use:
            self._in_use = True
            for node in self._guaranteed.nodes.values():
                self.fleet.put_node(node)
            for booking in self._guaranteed.bookings.values():
                self.put(booking)

    def put_node(self, node: Node) -> None:
        if self._in_use:
            self.fleet.put_node(node)
            for booking in self._guaranteed.bookings_on.get(node.id, {}).values():
                self.put(booking)

    def put(self, booking: Booking) -> None:
        """Add a booking, or follow a change in it or in what it lends."""
        if not self._in_use:
            return
        new = self._lending.as_counted(self.fleet, booking)
        old = self.fleet.bookings.get(booking.id)
        if old == new:
            return
        if old:
            self.fleet.remove(old)
            if new.option.cores > old.option.cores or new.option.cpu_milli > old.option.cpu_milli:
                self._recalled.update(placement.node for placement in new.placements)
        self.fleet.add(new)

    def remove(self, booking_id: str) -> None:
        self._lending.forget(booking_id)
        if booking := self.fleet.bookings.get(booking_id):
            self.fleet.remove(booking)

    def measure(self, booking: Booking, use: Use | None, now: int) -> None:
        if any(lends(self._guaranteed, placement.node) for placement in booking.placements):
            self._lending.measure(booking, use, now)
            self.put(booking)

    def review(self, nodes: Iterable[str]) -> None:
        self._recalled.update(nodes)

    def preempt(self, victims: Iterable[str], makes_room_for: str | None) -> None:
        for booking in [self.fleet.bookings[victim] for victim in sorted(victims)]:
            if not booking.leaving:
                self.put(replace(booking, leaving=True))
                self.preemptions.append(Preemption(booking.id, makes_room_for))

    def recall_loans(self) -> None:
        """Preempt the spot work that has cores or CPU which their owners use again."""
        recalled, self._recalled = self._recalled, set()
        for node_id in sorted(recalled & self.fleet.nodes.keys()):
            self.preempt((victim.id for victim in self._borrowers(self.fleet.nodes[node_id])), None)

    def _borrowers(self, node: Node) -> list[Booking]:
        fleet = self.fleet
        # What is overbooked without any spot work is not for spot work to mend.
        least = overdraft(node, load_without(fleet, node.id, spot_on(fleet, node.id)))
        return (
            fewest(fleet, node.id, (), lambda load: all(map(le, overdraft(node, load), least)))
            or []
        )
