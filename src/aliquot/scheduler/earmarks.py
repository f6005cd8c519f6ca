"""Room booked for a group. A request sees the fleet with the seats that it must leave free."""

from bisect import bisect_left
from collections.abc import Iterable

from aliquot.model.clock import MINUTE
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.rooms import NOBODY, CardUse, Load
from aliquot.scheduler.seats import Seating, Usher, load_at, loads_at
from aliquot.scheduler.values import Earmark

HANDOVER = 2 * MINUTE
"""Work that borrows booked room must end this long before it is due, to be gone by then."""

_View = tuple[int, Seating | None]
"""How many of the earliest earmarks bind a request, and the one whose seats it is to use."""
_OPEN_VIEW: _View = (0, None)
_SHUT = CardUse(exclusive=1, organizations=(NOBODY,))


class Earmarks:
    def __init__(self, fleet: Fleet) -> None:
        self.seatings: list[Seating] = []
        """Earliest first."""
        self.view = _OPEN_VIEW
        self._fleet = fleet
        self._now = 0
        self._new: list[Seating] = []
        self._touched: set[str] = set()
        self._extras: dict[_View, dict[str, Load]] = {}
        self._stale = False

    def put(self, earmark: Earmark) -> None:
        if all(one.earmark != earmark for one in self.seatings):
            self.remove(earmark.id)
            self._new.append(Seating(earmark))
            self.seatings.append(self._new[-1])
            self.seatings.sort(key=lambda one: (one.earmark.starts_at, one.earmark.id))
            self._forget_views()

    def remove(self, earmark_id: str) -> None:
        for one in [one for one in self.seatings if one.earmark.id == earmark_id]:
            self.seatings.remove(one)
            self._touched.update(one.benches)
            self._fleet.freed.update(one.benches)
            self._forget_views()

    def touch(self, nodes: Iterable[str]) -> None:
        """Call when these nodes, or the bookings on them, have changed."""
        if self.seatings:
            for node_id in nodes:
                self._touched.add(node_id)
                for extras in self._extras.values():
                    self._stale |= extras.pop(node_id, None) is not None

    def advance(self, now: int) -> None:
        """Drop what has ended, and find the seats that are missing."""
        self._now = now
        for ended in [one.earmark for one in self.seatings if one.earmark.ends_at <= now]:
            self.remove(ended.id)
        touched, self._touched = self._touched, set()
        for one in self.seatings if touched or self._new else ():
            is_settled = touched.isdisjoint(one.benches) and one.seats == one.earmark.seats
            if not is_settled:
                self._mend(one, touched)
        self._new.clear()

    def next_change(self) -> int | None:
        times = (at for one in self.seatings for at in (one.earmark.starts_at, one.earmark.ends_at))
        return min((at for at in times if at > self._now), default=None)

    def look(self, now: int, runtime: int | None, inside: Seating | None = None) -> None:
        """Show the fleet as work with this cap may have it; or only the seats that it is to use."""
        if self.seatings:
            binding = len(self.seatings)
            if runtime is not None:
                due = now + runtime + HANDOVER
                binding = bisect_left(self.seatings, due, key=lambda one: one.earmark.starts_at)
            self._show((binding, inside))

    def look_past(self) -> None:
        """Show the fleet as if nothing were booked ahead."""
        self._show(_OPEN_VIEW)

    def barred(self, need: Need) -> set[str]:
        """The nodes on which the seats now in view leave less than a blocked request waits for."""
        fleet, barred = self._fleet, set()
        for one in self.seatings[: self.view[0]]:
            for node_id, bench in one.benches.items():
                idle = min(fleet.hosts(need, fleet.rooms_under(node_id, Load())), need.members)
                if fleet.hosts(need, fleet.rooms_under(node_id, bench.load)) < idle:
                    barred.add(node_id)
        return barred

    def _mend(self, one: Seating, touched: set[str]) -> None:
        fleet, others = self._fleet, [other for other in self.seatings if other is not one]
        usher = Usher(fleet, one, others, self._now)
        anywhere = usher.check(touched) or one in self._new
        if usher.add(fleet.nodes if anywhere else touched) or anywhere:
            fleet.freed.update(touched, one.benches)
            self._forget_views()

    def _forget_views(self) -> None:
        self._extras.clear()
        self.look_past()

    def _show(self, view: _View) -> None:
        if view == self.view and not self._stale:
            return
        count, inside = self.view = view
        binding = [one for one in self.seatings[:count] if one is not inside]
        extras = self._extras.setdefault(view, {})
        for one in [inside] if inside else binding:
            for node_id in one.benches.keys() - extras.keys():
                extras[node_id] = self._extra(node_id, binding, inside)
        self._fleet.set_extra(dict(extras))
        self._stale = False

    def _extra(self, node_id: str, binding: list[Seating], inside: Seating | None) -> Load:
        fleet = self._fleet
        booked = most = fleet.booked_on(node_id)
        here = [one for one in binding if node_id in one.benches]
        for at in sorted({max(one.earmark.starts_at, self._now) for one in here}):
            most = most.at_least(load_at(fleet, node_id, at, here))
        if inside and node_id in fleet.nodes:
            node, seats = fleet.nodes[node_id], inside.benches[node_id].load
            beyond = Load()
            beyond.cards = {card.id: _SHUT for card in node.cards if card.id not in seats.cards}
            if not seats.cards:
                used = loads_at(fleet, node_id, self._now, [inside])[1].get(inside) or Load()
                beyond.cpu_milli = node.cpu_milli - seats.cpu_milli + used.cpu_milli
                beyond.memory_mib = node.memory_mib - seats.memory_mib + used.memory_mib
            most = most.at_least(beyond)
        return most.above(booked)
