"""Chooses the option, nodes and cards for a request. It leaves the fleet as it found it."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.rooms import CardRoom
from aliquot.scheduler.scoring import Scorer
from aliquot.scheduler.table import Array
from aliquot.scheduler.values import Booking, Option, Placement, Request


class Choice(NamedTuple):
    option: Option
    placements: tuple[Placement, ...]

    def booking(self, request: Request, now: int) -> Booking:
        ends_by = None if request.max_runtime_ms is None else now + request.max_runtime_ms
        return Booking(request.id, request.tenant, self.option, self.placements, now, ends_by)


class _Spot(NamedTuple):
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
            spots = [(spot, need) for need in same_price if (spot := self._first(need, closed))]
            for spot, need in sorted(spots, key=lambda pair: pair[0].cost):
                if choice := self._complete(need, spot, closed):
                    return choice
        return None

    def _first(self, need: Need, closed: Collection[str]) -> _Spot | None:
        if need.members == 1:
            return self._spot(need, closed, None)
        enough = self._fleet.hosts_by_cluster(self._fleet.rooms, need, closed) >= need.members
        return self._spot(need, closed, enough[self._fleet.cluster_of]) if enough.any() else None

    def _spot(self, need: Need, closed: Collection[str], hardware: Array | None) -> _Spot | None:
        table = self._fleet.rooms
        open_rows = table.open_counts(need, closed) > 0
        if hardware is not None and not hardware.all():
            open_rows &= hardware[table.hardware]
        best = self._scorer.best(need, open_rows)
        return _Spot(*best) if best else None

    def _complete(self, need: Need, first: _Spot, closed: Collection[str]) -> Choice | None:
        fleet = self._fleet
        hardware = fleet.rooms.rooms[first.row].hardware
        option = need.option_for(fleet.hardware[hardware].model)
        placements = [self._placement(need, first, closed)]
        if need.members == 1:
            return Choice(option, tuple(placements))
        # Each member takes exactly one of the places that were counted, so greed cannot fail.
        in_cluster = fleet.cluster_of == fleet.cluster_of[hardware]
        held: list[Placement] = []
        while len(placements) < need.members:
            fleet.change(option, placements[-1:], need.organization, 1)
            held.append(placements[-1])
            spot = self._spot(need, closed, in_cluster)
            if spot is None:
                break
            placements.append(self._placement(need, spot, closed))
        fleet.change(option, held, need.organization, -1)
        return Choice(option, tuple(placements)) if len(placements) == need.members else None

    def _placement(self, need: Need, spot: _Spot, closed: Collection[str]) -> Placement:
        fleet = self._fleet
        node_id = next(fleet.rooms.open_nodes(spot.row, need, closed))
        if not need.size.cards:
            return Placement(node_id)
        hardware = fleet.rooms.rooms[spot.row].hardware
        cards = fleet.cards_in(node_id, hardware, fleet.load_of(node_id))
        code = fleet.code_of(need.organization)
        if need.size.cards == 1:
            return Placement(node_id, (cards[spot.position][1],))
        if fleet.hardware[hardware].spread:
            cards.sort(key=lambda pair: -pair[0].share)
        return Placement(node_id, pick_cards(cards, need, code))


def pick_cards(cards: list[tuple[CardRoom, str]], need: Need, organization: int) -> tuple[str, ...]:
    """The first cards that take a member."""
    slots = [(room.slots(need.size, organization), card_id) for room, card_id in cards]
    if need.members > 1 and need.size.cards > 1:
        # Filling the tightest cards first could leave a later member short of distinct ones.
        slots.sort(key=lambda pair: -pair[0])
    return tuple(card_id for count, card_id in slots if count)[: need.size.cards]
