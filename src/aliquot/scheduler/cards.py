"""Which cards of a node a member gets: ones that are joined, where it has the choice."""

from collections.abc import Iterable, Mapping, Sequence

from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.needs import Need
from aliquot.scheduler.rooms import Load
from aliquot.scheduler.values import Card, Option, Placement

APART, ONE_NUMA_NODE, LINKED = range(3)


def closeness(fleet: Fleet, placement: Placement) -> int:
    wiring = fleet.wiring.get(placement.node)
    if not wiring:
        return APART
    cards = [wiring[card_id] for card_id in placement.cards]
    if _alike(card.nvlink for card in cards):
        return LINKED
    return ONE_NUMA_NODE if _alike(card.numa for card in cards) else APART


def closest(wiring: Mapping[str, Card] | None, ids: Sequence[str], count: int) -> tuple[str, ...]:
    """`count` of these cards: from the smallest group that has enough, else the fewest groups."""
    if not wiring or len(ids) <= count:
        return tuple(ids[:count])
    cards = [wiring[card_id] for card_id in ids]
    for kind in ("nvlink", "numa"):
        if enough := [group for group in _groups(cards, kind) if len(group) >= count]:
            cards = min(enough, key=len)
    for kind in ("nvlink", "numa"):
        largest_first = sorted(_groups(cards, kind), key=len, reverse=True)
        grouped = [card for group in largest_first for card in group]
        cards = grouped + [card for card in cards if getattr(card, kind) is None]
    return tuple(card.id for card in cards[:count])


def slots_on(fleet: Fleet, need: Need, node_id: str, load: Load) -> dict[str, int]:
    """The node's cards that could take members, fullest first, and how many each could."""
    code, serving = fleet.code_of(need.organization), fleet.serving(need.reach)
    return {
        card_id: slots
        for room in fleet.rooms_now(node_id)
        if serving[room.hardware]
        for card, card_id in fleet.cards_in(node_id, room.hardware, load)
        if (slots := card.slots(need.size, code))
    }


def fill(
    fleet: Fleet,
    need: Need,
    node_id: str,
    load: Load,
    members: int,
    allowed: Mapping[str, int] | None = None,
) -> list[Placement]:
    """Places for up to this many members on a node with this load.

    `allowed` names the cards to use, best first, and the most members for each.
    """
    size, code = need.size, fleet.code_of(need.organization)
    serving = fleet.serving(need.reach)
    rooms = [room for room in fleet.rooms_under(node_id, load) if serving[room.hardware]]
    best: list[Placement] = []
    for room in rooms:
        count = min(members, room.hosts(size, code))
        if count <= len(best):
            continue
        cards = fleet.cards_in(node_id, room.hardware, load)
        slots = {card_id: card.slots(size, code) for card, card_id in cards}
        if allowed is not None:
            slots = {id_: min(most, slots[id_]) for id_, most in allowed.items() if id_ in slots}
        spread = fleet.hardware[room.hardware].spread
        found = _deal(fleet.wiring.get(node_id), need, slots, count, spread)
        best = max(best, [Placement(node_id, ids) for ids in found], key=len)
    return best


def takes(fleet: Fleet, need: Need, load: Load, placements: Sequence[Placement]) -> bool:
    """Whether members fit on exactly these cards of one node, beside this load."""
    node_id = placements[0].node
    if fleet.hosts(need, fleet.rooms_under(node_id, load)) < len(placements):
        return False
    slots = slots_on(fleet, need, node_id, load)
    ids = [card_id for placement in placements for card_id in placement.cards]
    return all(slots.get(card_id, 0) >= ids.count(card_id) for card_id in ids)


def option_at(fleet: Fleet, need: Need, placement: Placement) -> Option:
    cards = fleet.nodes[placement.node].cards
    return need.option_for(next((card.model for card in cards if card.id in placement.cards), None))


def _deal(
    wiring: Mapping[str, Card] | None, need: Need, slots: dict[str, int], members: int, spread: bool
) -> list[tuple[str, ...]]:
    count, dealt = need.size.cards, []
    # Taking the tightest or closest cards first could leave a later member short of distinct ones.
    may_run_short = members > 1 and count > 1 and not need.size.exclusive
    for _ in range(members):
        ids = [card_id for card_id, left in slots.items() if left]
        if len(ids) < count:
            break
        if spread or may_run_short:
            ids.sort(key=lambda card_id: -slots[card_id])
        if count == 1:
            ids = [card_id for card_id in ids if slots[card_id] == slots[ids[0]]]
        free_to_choose = not may_run_short and (count > 1 or need.size.exclusive)
        dealt.append(closest(wiring if free_to_choose else None, ids, count))
        for card_id in dealt[-1]:
            slots[card_id] -= 1
    return dealt


def _groups(cards: list[Card], kind: str) -> list[list[Card]]:
    groups: dict[int, list[Card]] = {}
    for card in cards:
        if (number := getattr(card, kind)) is not None:
            groups.setdefault(number, []).append(card)
    return list(groups.values())


def _alike(numbers: Iterable[int | None]) -> bool:
    distinct = set(numbers)
    return len(distinct) == 1 and None not in distinct
