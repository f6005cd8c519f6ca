import random
from dataclasses import replace

import pytest

from aliquot.model.clock import DAY
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.mix import WINDOW, Mix
from aliquot.scheduler.needs import size_of
from aliquot.scheduler.remainders import remainder_worth
from aliquot.scheduler.values import Booking, Card, Option, Placement
from aliquot.scheduler.worth import COLUMNS, Worth
from tests.scheduler.builders import (
    GIB,
    VRAM,
    fleet,
    no_card,
    node,
    node_of,
    part,
    request,
    running,
    started,
    tenant,
    whole,
)


def place(scheduler, name, *options, now=0, **more):
    return scheduler.place_now(request(name, *options, **more), now)


def teach(scheduler, times, *options):
    for number in range(times):
        name = f"lesson{hash(options)}-{number}"
        scheduler.enqueue(request(name, *options))
        scheduler.withdraw(name)


def test_three_whole_card_requests_on_two_cards_start_two_on_different_cards():
    scheduler = fleet(node("a", 2))
    for name in "xyz":
        scheduler.enqueue(request(name, whole(), by=tenant(name)))
    bookings = scheduler.plan(0)
    assert sorted(booking.placements[0].cards for booking in bookings) == [("card0",), ("card1",)]
    assert scheduler.explain("z", 0).reason == "no_capacity"


def test_four_quarters_of_the_usable_memory_fit_one_card_and_a_fifth_does_not():
    usable = 15_360 - 450
    scheduler = fleet(node("a", [Card("card0", "T4", usable)]))
    quarter = part(0.25, "T4", vram_mib=usable // 4)
    assert len(started(scheduler, *(request(str(n), quarter) for n in range(5)))) == 4


def test_vram_and_cores_are_counted_apart():
    scheduler = fleet(node("a"))
    assert place(scheduler, "big model", part(0.1, vram_mib=70 * GIB))
    assert not place(scheduler, "no vram left", part(0.1, vram_mib=11 * GIB))
    assert place(scheduler, "busy", part(0.1, cores=9000))
    assert not place(scheduler, "no cores left", part(0.01))


@pytest.mark.parametrize(("held", "fits"), [(4 * GIB, True), (4 * GIB + 1, False)])
def test_a_desktop_does_not_keep_a_card_from_being_given_whole(held, fits):
    scheduler = fleet(node("a", [Card("card0", "A100", VRAM, foreign_vram_mib=held)]))
    assert bool(place(scheduler, "x", whole())) == fits


def test_an_exclusive_card_takes_nobody_else_however_little_it_asked_for():
    scheduler = fleet(node("a"))
    assert place(scheduler, "x", replace(whole(), vram_mib=GIB, cores=0))
    assert not place(scheduler, "y", part(0.01))


def test_a_dearer_option_is_taken_only_when_the_cheap_one_is_full():
    scheduler = fleet(node("a"), node("t", model="T4"))
    options = whole(price_per_hour=9), whole(model="T4", price_per_hour=1)
    assert [place(scheduler, name, *options).option for name in "xy"] == [options[1], options[0]]


def test_slices_are_packed_unless_the_pool_spreads_them():
    def cards_used(**settings):
        scheduler = fleet(node("a", 2, **settings), node("b", 2, **settings))
        return len({place(scheduler, str(n), part(0.25)).placements[0] for n in range(4)})

    assert (cards_used(), cards_used(spread=True)) == (1, 4)


def test_a_pool_can_keep_organizations_off_each_others_cards():
    scheduler = fleet(node("a"))
    scheduler.book(running("first", part(0.25), "a", 0, by=tenant("ann", "lab", "north")))
    scheduler.enqueue(request("stranger", part(0.25), by=tenant("bo", "team", "south")))
    colleague = tenant("cy", "lab", "north")
    scheduler.enqueue(request("colleague", part(0.25), by=colleague, priority=1))
    scheduler.put_node(node("a", separate_organizations=True))
    assert started(scheduler) == ["colleague"]


def test_a_scarce_model_is_kept_for_those_who_need_it():
    scheduler = fleet(node("a", 2), *(node(f"t{n}", 8, "T4") for n in range(2)))
    teach(scheduler, 10, whole())
    anywhere = [place(scheduler, str(n), whole(), whole(model="T4")) for n in range(17)]
    assert [booking.option.model for booking in anywhere] == ["T4"] * 16 + ["A100"]


def test_work_without_cards_goes_where_it_strands_none():
    scheduler = fleet(node("cards", 4, cpu=40), node("plain", 0, cpu=64))
    teach(scheduler, 10, whole(cpu=8))
    assert node_of(place(scheduler, "x", no_card(cpu=32))) == "plain"


def test_placement_follows_the_mix_and_forgets_an_old_one():
    """A tenth goes wherever it does not spoil the room for the size that is in demand."""
    scheduler = fleet(node("a", 2))
    scheduler.book(running("leaves 50", part(0.5), "a", 0))
    scheduler.book(running("leaves 70", part(0.3), "a", 1))

    def card_for_a_tenth(name):
        booking = place(scheduler, name, part(0.1))
        scheduler.release(name, 0)
        return booking.placements[0].cards

    teach(scheduler, 2 * WINDOW, part(0.5))
    assert card_for_a_tenth("x") == ("card1",)
    teach(scheduler, WINDOW, part(0.7))
    assert card_for_a_tenth("y") == ("card0",)


def test_new_work_joins_old_work_so_that_other_nodes_can_empty():
    scheduler = fleet(node("a", 8), node("b", 8))
    scheduler.book(running("old", whole(), "b", 0, since=0))
    scheduler.book(running("young", whole(2), "a", 0, 1, since=9 * DAY))
    assert node_of(place(scheduler, "x", whole(), now=9 * DAY)) == "b"


def test_what_is_learned_stays_bounded_when_every_request_is_different():
    rng, mix = random.Random(1), Mix()
    for number in range(WINDOW + 500):
        option = Option(rng.randint(1, 9999), number, 1, "A100", 0, rng.randint(1, WHOLE_CARD))
        mix.learn(str(number), ((size_of(option), None),))
    weights = Worth(mix.counts, {("A100", VRAM): 8}, ["A100"])._columns[-1, 0]
    assert len(mix.counts) == WINDOW
    assert len(weights) <= COLUMNS
    assert weights.sum() > 0.75


def test_a_request_that_comes_back_is_learned_from_once():
    scheduler = fleet(node("a"))
    assert started(scheduler, request("x", whole()), request("x", whole())) == ["x"]
    scheduler.release("x", 0)
    assert started(scheduler, request("x", whole())) == ["x"]
    assert scheduler._guaranteed.mix.arrivals == 1


def test_a_remainder_is_worth_only_what_is_short_of_room():
    plenty_of_leftovers = remainder_worth({8000: 100, 1000: 5})
    short_of_leftovers = remainder_worth({8000: 5, 1000: 100})
    assert plenty_of_leftovers[2000] < 200
    assert short_of_leftovers[2000] > 1800


def test_learned_packing_allocates_more_than_best_fit():
    def cards_allocated(packing):
        rng = random.Random(3)
        kinds = [(8, 64), (2, 64), (4, 24)]
        nodes = (node(f"n{n}", kinds[n % 3][0], cpu=kinds[n % 3][1]) for n in range(60))
        scheduler = fleet(*nodes, packing=packing)
        options = [whole(cpu=14), whole(cpu=3), part(0.6, cpu=8), part(0.4), no_card(cpu=12)]
        bookings = [place(scheduler, str(n), rng.choice(options)) for n in range(600)]
        return sum(b.option.amounts().cores for b in bookings if b) / WHOLE_CARD

    assert cards_allocated("learned") > 1.02 * cards_allocated("best-fit")


def test_a_gang_starts_whole_in_one_cluster_or_not_at_all():
    scheduler = fleet(*(node(name, 2, cluster=name[0]) for name in ("x1", "y1", "y2")))
    assert not place(scheduler, "five", whole(), members=5)
    booking = place(scheduler, "four", whole(), members=4)
    assert sorted(placement.node for placement in booking.placements) == ["y1", "y1", "y2", "y2"]


def test_a_gang_of_slices_on_several_cards_finds_the_one_way_that_fits():
    assert place(fleet(node("a", 3)), "x", part(0.5, cards=2), members=3)


def test_a_gang_of_512_gets_512_different_cards():
    scheduler = fleet(*(node(f"n{n}", 8) for n in range(64)))
    assert len(set(place(scheduler, "x", whole(), members=512).placements)) == 512


def test_bookings_outlive_their_node_and_count_when_it_returns():
    scheduler = fleet()
    scheduler.book(Booking("x", tenant("u"), whole(2), (Placement("a", ("card0", "lost")),)))
    scheduler.put_node(node("a"))
    scheduler.remove_node("a")
    scheduler.put_node(node("a"))
    assert started(scheduler, request("y", whole())) == []
    scheduler.release("x", 0)
    assert started(scheduler) == ["y"]


def test_a_node_that_shrinks_below_its_bookings_takes_nothing_more():
    scheduler = fleet(node("a", 2, cpu=16))
    assert place(scheduler, "x", whole(cpu=12))
    scheduler.put_node(node("a", 2, cpu=8))
    assert not place(scheduler, "y", whole(cpu=0))


def test_booking_twice_holds_once_and_takes_the_request_off_the_queue():
    scheduler = fleet(node("a"))
    scheduler.enqueue(request("x", part(0.5)))
    scheduler.book(running("x", part(0.5), "a", 0))
    scheduler.book(running("x", part(0.5), "a", 0, until=DAY))
    scheduler.release("unknown", 0)
    scheduler.withdraw("unknown")
    assert started(scheduler, request("y", part(0.5))) == ["y"]
    assert scheduler.booking_ids() == {"x", "y"}
