"""Chooses the option, nodes and cards for a request. It leaves the fleet as it found it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from aliquot.scheduler.cards import LINKED, closeness, closest, fill, option_at
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.gangs import SPARE_NODES, place_gang
from aliquot.scheduler.needs import Need
from aliquot.scheduler.scoring import Scorer
from aliquot.scheduler.values import Booking, Option, Placement, Request

_NODES_OF_A_ROW = 8


class Choice(NamedTuple):
    need: Need
    option: Option
    placements: tuple[Placement, ...]
    waits_for: frozenset[str] = frozenset()
    """The spot work that must be gone before it starts."""
    until: int | None = None
    """When it must end, whatever its own cap."""

    def booking(self, request: Request, now: int) -> Booking:
        ends_by = None if request.max_runtime_ms is None else now + request.max_runtime_ms
        if self.until is not None:
            ends_by = min(self.until, ends_by or self.until)
        return Booking(
            request.id, request.tenant, self.option, self.placements, now, ends_by, request.spot
        )


class _Best(NamedTuple):
    cost: float
    row: int
    position: int


class Placer:
    def __init__(self, fleet: Fleet, scorer: Scorer) -> None:
        self._fleet = fleet
        self._scorer = scorer

    def choose(self, needs: Sequence[Need], closed: Collection[str] = ()) -> Choice | None:
        """The best place, off the closed nodes, among the cheapest needs that fit at all."""
        for _, same_price in groupby(needs, key=lambda need: need.price_per_hour):
            found = [(best, need) for need in same_price if (best := self._best(need, closed))]
            for best, need in sorted(found, key=lambda pair: pair[0].cost):
                if choice := self._complete(need, best, closed, {}):
                    return choice
        return None

    def fits(self, needs: Sequence[Need], closed: Collection[str] = ()) -> bool:
        fleet = self._fleet
        return any(
            self._best(need, closed)
            if need.members == 1
            else fleet.hosts_by_site(fleet.rooms, need, closed).max() >= need.members
            for need in needs
        )

    def choose_within(
        self, need: Need, closed: Collection[str], most: Mapping[str, int]
    ) -> Choice | None:
        """The best place that puts no more than `most` members on the nodes named there."""
        closed = {*closed, *(node_id for node_id, members in most.items() if not members)}
        best = self._best(need, closed)
        return self._complete(need, best, closed, most) if best else None

    def _best(self, need: Need, closed: Collection[str]) -> _Best | None:
        best = self._scorer.best(need, self._fleet.rooms.open_counts(need, closed) > 0)
        return _Best(*best) if best else None

    def _complete(
        self, need: Need, best: _Best, closed: Collection[str], most: Mapping[str, int]
    ) -> Choice | None:
        fleet = self._fleet
        if need.members > 1:
            placements = place_gang(fleet, need, self._hosts(need, closed, most))
        elif need.size.cards > 1:
            placements = [self._several_cards(need, best, closed)]
        else:
            placements = [self._one_card_or_none(need, best, closed)]
        if not placements:
            return None
        return Choice(need, option_at(fleet, need, placements[0]), tuple(placements))

    def _hosts(
        self, need: Need, closed: Collection[str], most: Mapping[str, int]
    ) -> dict[str, int]:
        """One scoring serves the whole gang, as no node is come back to."""
        table = self._fleet.rooms
        rows = self._scorer.ranked(need, table.open_counts(need, closed) > 0)
        counts = table.hosts(rows, need.size, self._fleet.code_of(need.organization))
        return {
            node_id: min(members, most.get(node_id, members))
            for row, members in zip(rows.tolist(), counts.tolist(), strict=True)
            for node_id in table.open_nodes(row, need, closed)
        }

    def _one_card_or_none(self, need: Need, best: _Best, closed: Collection[str]) -> Placement:
        fleet = self._fleet
        node_id = next(fleet.rooms.open_nodes(best.row, need, closed))
        if not need.size.cards:
            return Placement(node_id)
        hardware = fleet.rooms.rooms[best.row].hardware
        cards = fleet.cards_in(node_id, hardware, fleet.load_of(node_id))
        room, card_id = cards[best.position]
        if wiring := fleet.wiring.get(node_id):
            # Of cards that are alike, the one whose going leaves the most of a group together.
            alike = [id_ for other, id_ in cards if other == room]
            return Placement(node_id, closest(wiring, alike, 1))
        return Placement(node_id, (card_id,))

    def _several_cards(self, need: Need, best: _Best, closed: Collection[str]) -> Placement:
        fleet, found = self._fleet, []
        for node_id in islice(self._nodes_in_order(need, best, closed), SPARE_NODES):
            found += fill(fleet, need, node_id, fleet.load_of(node_id), 1)
            if not fleet.wiring or closeness(fleet, found[-1]) == LINKED:
                break
        return max(found, key=lambda placement: closeness(fleet, placement))

    def _nodes_in_order(self, need: Need, best: _Best, closed: Collection[str]) -> Iterator[str]:
        table = self._fleet.rooms
        yield from islice(table.open_nodes(best.row, need, closed), _NODES_OF_A_ROW)
        for row in self._scorer.ranked(need, table.open_counts(need, closed) > 0)[1:].tolist():
            yield from islice(table.open_nodes(row, need, closed), _NODES_OF_A_ROW)
