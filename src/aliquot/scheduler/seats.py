"""Where each earmark's seats are, and what they add to a node's load at a time to come."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from aliquot.scheduler.cards import fill, slots_on, takes
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need, needs_of
from aliquot.scheduler.rooms import Load
from aliquot.scheduler.values import Booking, Earmark, Placement


@dataclass(frozen=True, slots=True)
class Bench:
    """An earmark's seats on one node."""

    need: Need
    placements: list[Placement]
    load: Load


@dataclass(slots=True, eq=False)
class Seating:
    earmark: Earmark
    benches: dict[str, Bench] = field(default_factory=dict)

    @property
    def seats(self) -> int:
        return sum(len(bench.placements) for bench in self.benches.values())

    @property
    def needs(self) -> tuple[Need, ...]:
        return needs_of(self.earmark.shape, self.earmark.organization)

    def covers(self, at: int) -> bool:
        return self.earmark.starts_at <= at < self.earmark.ends_at

    def is_for(self, booking: Booking) -> bool:
        return booking.tenant.group == self.earmark.group and self.covers(booking.started_at)

    def is_used_by(self, booking: Booking, placement: Placement) -> bool:
        bench = self.benches.get(placement.node)
        return (
            bench is not None
            and self.is_for(booking)
            and bool(placement.cards) == bool(bench.load.cards)
            and all(card_id in bench.load.cards for card_id in placement.cards)
        )


def loads_at(
    fleet: Fleet, node_id: str, at: int, seatings: Iterable[Seating]
) -> tuple[Load, dict[Seating, Load]]:
    """The work that may still run then: what is on no seats, and what is on each earmark's."""
    rest = Load()
    seated = {one: Load() for one in seatings if one.covers(at) and node_id in one.benches}
    for booking in fleet.bookings_on.get(node_id, {}).values():
        if booking.ends_by is None or booking.ends_by > at:
            code = fleet.code_of(booking.tenant.organization)
            for placement in booking.placements:
                if placement.node == node_id:
                    its = (seated[one] for one in seated if one.is_used_by(booking, placement))
                    next(its, rest).change(booking.option, placement.cards, code, 1)
    return rest, seated


def load_at(fleet: Fleet, node_id: str, at: int, seatings: Iterable[Seating]) -> Load:
    """That work, with every seat taken."""
    load, seated = loads_at(fleet, node_id, at, seatings)
    for one, used in seated.items():
        load = load.plus(used.at_least(one.benches[node_id].load))
    return load


class Usher:
    """Finds seats for one earmark, on room that no work or other earmark holds while it lasts."""

    def __init__(self, fleet: Fleet, seating: Seating, others: list[Seating], now: int) -> None:
        self._fleet = fleet
        self._seating = seating
        self._others = others
        self._is_open = seating.covers(now)
        self._begins = max(seating.earmark.starts_at, now)

    def check(self, nodes: Collection[str]) -> bool:
        """Give up the benches on these nodes that no longer fit. True if there were any."""
        benches = self._seating.benches
        lost = [node_id for node_id in nodes if node_id in benches and not self._fits(node_id)]
        for node_id in lost:
            del benches[node_id]
        return bool(lost)

    def add(self, nodes: Collection[str]) -> bool:
        """Put missing seats on these nodes. True if it found any.

        First come those where its group already works, then those that are booked at other times.
        """
        seating, before = self._seating, self._seating.seats
        booked = {node_id for one in (seating, *self._others) for node_id in one.benches}
        own = {id_ for id_ in nodes if self._own_work(id_)} if self._is_open else set()
        for some in own, booked.intersection(nodes), nodes:
            if seating.seats < seating.earmark.seats:
                self._add_on(sorted(some))
        return seating.seats > before

    def _add_on(self, nodes: list[str]) -> None:
        seating = self._seating
        missing = seating.earmark.seats - seating.seats
        gains = {node_id: gain for node_id in nodes if (gain := self._gain(node_id))}
        while missing and gains:
            # The node that takes the most, and of those that take all, the fullest.
            node_id = min(gains, key=lambda id_: (-min(gains[id_], missing), gains[id_]))
            more = min(gains.pop(node_id), missing)
            seating.benches[node_id] = self._bench(node_id, self._held(node_id) + more)
            missing -= more

    def _held(self, node_id: str) -> int:
        bench = self._seating.benches.get(node_id)
        return len(bench.placements) if bench else 0

    def _gain(self, node_id: str) -> int:
        needs = [need for need in self._seating.needs if need.allows_node(node_id)]
        rooms = self._fleet.rooms_under(node_id, self._taken(node_id))
        most = max((self._fleet.hosts(need, rooms) for need in needs), default=0)
        return max(most - self._held(node_id), 0)

    def _own_work(self, node_id: str) -> list[Booking]:
        here = self._fleet.bookings_on.get(node_id, {}).values()
        return [booking for booking in here if self._seating.is_for(booking)]

    def _taken(self, node_id: str) -> Load:
        """The most that others may hold on a node at any time of the earmark."""
        fleet, seating = self._fleet, self._seating
        starts = (one.earmark.starts_at for one in self._others if node_id in one.benches)
        taken = Load()
        for at in {
            self._begins,
            *(at for at in starts if at > self._begins and seating.covers(at)),
        }:
            load = load_at(fleet, node_id, at, self._others)
            for booking in self._own_work(node_id):
                if (booking.ends_by is None or booking.ends_by > at) and not any(
                    one.is_used_by(booking, placement)
                    for one in self._others
                    for placement in booking.placements
                ):
                    fleet.apply(load, node_id, booking, -1)
            taken = taken.at_least(load)
        return taken

    def _fits(self, node_id: str) -> bool:
        bench = self._seating.benches[node_id]
        return takes(self._fleet, bench.need, self._taken(node_id), bench.placements)

    def _bench(self, node_id: str, seats: int) -> Bench:
        fleet, load = self._fleet, self._taken(node_id)
        rooms = fleet.rooms_under(node_id, load)
        need = max(self._seating.needs, key=lambda need: min(fleet.hosts(need, rooms), seats))
        own = {
            id_ for work in self._own_work(node_id) for at in work.placements for id_ in at.cards
        }
        benches = (one.benches[node_id] for one in self._others if node_id in one.benches)
        shared = {card_id for bench in benches for card_id in bench.load.cards}
        slots = slots_on(fleet, need, node_id, load).items()
        allowed = dict(sorted(slots, key=lambda pair: (pair[0] not in own, pair[0] not in shared)))
        bench = Bench(need, fill(fleet, need, node_id, load, seats, allowed), Load())
        code = fleet.code_of(self._seating.earmark.organization)
        for placement in bench.placements:
            bench.load.change(need.options[0], placement.cards, code, 1)
        return bench
