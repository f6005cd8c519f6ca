"""Placing guaranteed work where spot work may be in the way."""

from collections.abc import Collection, Mapping, Sequence
from heapq import nsmallest
from itertools import product
from typing import NamedTuple

from aliquot.scheduler.cards import closeness, fill, option_at, slots_on, takes
from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.placing import Choice, Placer
from aliquot.scheduler.rooms import CardRoom, Load
from aliquot.scheduler.scoring import Scorer
from aliquot.scheduler.values import Booking, Placement
from aliquot.scheduler.victims import cost_of, fewest, load_without, spot_on

EQUAL_NODES = 8
"""How many nodes that are as good as the chosen one are compared by their victims."""


class _Clearing(NamedTuple):
    victims: list[Booking]
    placements: list[Placement]


class GuaranteedPlacer(Placer):
    """It scores on a fleet that has no spot work. `shared` is the same fleet with all its work."""

    def __init__(self, fleet: Fleet, scorer: Scorer, shared: Fleet) -> None:
        super().__init__(fleet, scorer)
        self._shared = shared

    def choose(self, needs: Sequence[Need], closed: Collection[str] = ()) -> Choice | None:
        choice = super().choose(needs, closed)
        if choice is None or not self._shared.spot_nodes:
            return choice
        if all(self._fits_beside(choice.need, some, ()) for some in _by_node(choice).values()):
            return choice
        same_price = [need for need in needs if need.price_per_hour == choice.need.price_per_hour]
        for may_wait, need in product(
            sorted({False, bool(self._shared.leaving_nodes)}), same_price
        ):
            if other := self.choose_within(need, closed, self._left_by_spot(need, may_wait)):
                return self._clear(other, closed, any_cards=True)
        return self._clear(choice, closed, any_cards=False)

    def _left_by_spot(self, need: Need, may_wait: bool) -> dict[str, int]:
        """The members that fit beside each node's spot work, now or once the leaving has left."""
        fleet, shared = self._fleet, self._shared
        hosts = shared.hosts_by_node(shared.rooms, need)
        most = {node_id: hosts.get(node_id, 0) for node_id in shared.spot_nodes}
        for node_id, members in most.items():
            # Room that is booked or lent is free in the shared fleet, but not for guaranteed work.
            unlike = members and (node_id in fleet.extra or fleet.nodes[node_id].lends)
            if unlike or (may_wait and node_id in shared.leaving_nodes):
                leaving = [one for one in spot_on(shared, node_id) if may_wait and one.leaving]
                load = load_without(shared, node_id, leaving)
                allowed = slots_on(fleet, need, node_id, fleet.load_of(node_id))
                most[node_id] = len(fill(shared, need, node_id, load, need.members, allowed))
        return most

    def _clear(self, choice: Choice, closed: Collection[str], *, any_cards: bool) -> Choice:
        """Move it among equal nodes and cards, to where the fewest and cheapest must stop."""
        need, groups = choice.need, _by_node(choice)
        taken = {*closed, *groups}
        doomed: dict[str, Booking] = {}
        cleared: list[list[Placement]] = []
        for node_id, some in groups.items():
            best = self._clearing(need, node_id, some, doomed, any_cards)
            is_free = best is not None and not best.victims
            for other in () if is_free else self._equal_nodes(need, node_id, taken):
                found = self._clearing(need, other, some, doomed, any_cards)
                if found and (best is None or cost_of(found.victims) < cost_of(best.victims)):
                    best = found
            # Only a node that is overbooked by guaranteed work alone has no clearing.
            best = best or _Clearing(spot_on(self._shared, node_id), some)
            taken.add(best.placements[0].node)
            doomed.update((victim.id, victim) for victim in best.victims)
            cleared.append(best.placements)
        placements = tuple(placement for some in cleared for placement in some)
        option = option_at(self._fleet, need, placements[0])
        return Choice(need, option, placements, self._in_the_way(need, cleared, doomed))

    def _equal_nodes(self, need: Need, node_id: str, taken: Collection[str]) -> list[str]:
        fleet, together = self._fleet, need.shape.together
        serving, site = fleet.serving(need.reach), fleet.site_of(node_id, together)
        rows = [row for row in fleet.rooms.rows_of[node_id] if serving[fleet.rooms.hardware[row]]]
        equal = (
            other
            for row in rows
            for other in fleet.rooms.open_nodes(row, need, taken)
            if fleet.rooms.rows_of[other] == fleet.rooms.rows_of[node_id]
            and (need.members == 1 or fleet.site_of(other, together) == site)
        )
        return nsmallest(EQUAL_NODES, equal, key=lambda other: self._shared.spot_nodes[other])

    def _clearing(
        self,
        need: Need,
        node_id: str,
        like: list[Placement],
        doomed: Collection[str],
        any_cards: bool,
    ) -> _Clearing | None:
        """The cheapest way for members to have cards on this node that are as good as `like`."""
        fleet, shared = self._fleet, self._shared
        allowed = slots_on(fleet, need, node_id, fleet.load_of(node_id))
        if not any_cards:
            # A slice on an emptier card would leave fewer whole ones for guaranteed work.
            theirs, here = self._card_rooms(like[0].node), self._card_rooms(node_id)
            rooms = {theirs[card_id] for at in like for card_id in at.cards}
            allowed = {id_: slots for id_, slots in allowed.items() if here[id_] in rooms}

        def place(load: Load) -> list[Placement]:
            found = fill(shared, need, node_id, load, len(like), allowed)
            return found if len(found) == len(like) else []

        def is_as_close(load: Load) -> bool:
            return min((closeness(fleet, at) for at in place(load)), default=-1) >= as_close

        as_close = min(closeness(fleet, at) for at in like) if need.size.cards > 1 else 0
        victims = fewest(shared, node_id, doomed, lambda load: bool(place(load)))
        if victims and as_close:
            # Work stops for no link alone, but where some must stop, the links are kept.
            victims = fewest(shared, node_id, doomed, is_as_close) or victims
        if victims is None:
            return None
        if not victims and (beside_all := place(shared.load_of(node_id))):
            return _Clearing([], beside_all)
        spot = spot_on(shared, node_id)
        going = [one for one in spot if one.leaving or one.id in doomed or one in victims]
        return _Clearing(victims, place(load_without(shared, node_id, going)))

    def _card_rooms(self, node_id: str) -> dict[str, CardRoom]:
        fleet = self._fleet
        return {
            card_id: card
            for room in fleet.rooms_now(node_id)
            for card, card_id in fleet.cards_in(node_id, room.hardware, fleet.load_of(node_id))
        }

    def _in_the_way(
        self, need: Need, cleared: list[list[Placement]], doomed: Mapping[str, Booking]
    ) -> frozenset[str]:
        """Those of the doomed and the leaving that it cannot start beside."""
        on_node = {some[0].node: some for some in cleared}
        spot = (booking for node_id in on_node for booking in spot_on(self._shared, node_id))
        going = {**doomed, **{booking.id: booking for booking in spot if booking.leaving}}
        for spared in sorted(going.values(), key=lambda booking: booking.leaving):
            rest = going.keys() - {spared.id}
            its = (on_node[at.node] for at in spared.placements if at.node in on_node)
            if all(self._fits_beside(need, some, rest) for some in its):
                del going[spared.id]
        return frozenset(going)

    def _fits_beside(self, need: Need, placements: list[Placement], gone: Collection[str]) -> bool:
        shared, node_id = self._shared, placements[0].node
        if node_id not in shared.spot_nodes:
            return True
        going = [booking for booking in spot_on(shared, node_id) if booking.id in gone]
        return takes(shared, need, load_without(shared, node_id, going), placements)


def _by_node(choice: Choice) -> dict[str, list[Placement]]:
    groups: dict[str, list[Placement]] = {}
    for placement in choice.placements:
        groups.setdefault(placement.node, []).append(placement)
    return groups
