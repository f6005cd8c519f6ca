"""The fewest and cheapest spot bookings whose going makes room on one node."""

from collections.abc import Callable, Collection, Iterable
from itertools import combinations, islice

from aliquot.scheduler.fleet import Fleet
from aliquot.scheduler.rooms import Load
from aliquot.scheduler.values import Booking

MOST_TRIES = 200
"""How many sets of each size are tried in search of a better one than the first found."""

Cost = tuple[int, int, int]


def cost_of(victims: Collection[Booking]) -> Cost:
    """How many stop; then what they pay an hour; then how long they have run, in all."""
    return (
        len(victims),
        sum(victim.option.price_per_hour for victim in victims),
        -sum(victim.started_at for victim in victims),
    )


def spot_on(fleet: Fleet, node_id: str) -> list[Booking]:
    return [booking for booking in fleet.bookings_on.get(node_id, {}).values() if booking.spot]


def load_without(fleet: Fleet, node_id: str, gone: Iterable[Booking]) -> Load:
    load = fleet.load_of(node_id).copy()
    for booking in gone:
        fleet.apply(load, node_id, booking, -1)
    return load


def fewest(
    fleet: Fleet, node_id: str, doomed: Collection[str], is_enough: Callable[[Load], bool]
) -> list[Booking] | None:
    """Work that is leaving, or `doomed`, goes for nothing. None if all of it would not do."""
    spot = spot_on(fleet, node_id)
    going = [booking for booking in spot if booking.leaving or booking.id in doomed]

    def makes_room(victims: Iterable[Booking]) -> bool:
        return is_enough(load_without(fleet, node_id, (*going, *victims)))

    if makes_room(()):
        return []
    staying = [booking for booking in spot if not (booking.leaving or booking.id in doomed)]
    staying.sort(key=lambda booking: (cost_of([booking]), booking.id))
    if not makes_room(staying):
        return None
    best = _spare_the_dearest(staying, makes_room)
    unavoidable = [one for one in best if not makes_room(b for b in staying if b is not one)]
    others = [booking for booking in staying if booking not in unavoidable]
    for size in range(1, len(best) - len(unavoidable) + 1):
        # The dearest tend to be the largest, so they are tried too when not all sets can be.
        sets = {
            *islice(combinations(others, size), MOST_TRIES // 2),
            *(some[::-1] for some in islice(combinations(others[::-1], size), MOST_TRIES // 2)),
        }
        for some in sorted(sets, key=lambda some: (cost_of(some), [b.id for b in some])):
            victims = [*unavoidable, *some]
            if cost_of(victims) >= cost_of(best):
                break
            if makes_room(victims):
                return _spare_the_dearest(victims, makes_room)
    return best


def _spare_the_dearest(
    victims: list[Booking], makes_room: Callable[[Iterable[Booking]], bool]
) -> list[Booking]:
    for spared in reversed(victims):
        rest = [victim for victim in victims if victim is not spared]
        if makes_room(rest):
            victims = rest
    return victims
