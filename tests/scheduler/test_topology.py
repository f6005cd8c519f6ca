"""Cards that are joined, and members that are near each other."""

from collections import Counter

from aliquot.scheduler.values import Card, Together
from tests.scheduler.builders import VRAM, fleet, node, part, request, running, started, whole

RACK, NEAR = Together("rack", required=True), Together("rack")


def wired(name, nvlink, numa=None):
    pairs = zip(nvlink, numa or [None] * len(nvlink), strict=True)
    cards = [Card(f"card{n}", "A100", VRAM, nvlink=a, numa=b) for n, (a, b) in enumerate(pairs)]
    return node(name, cards)


def racks(**sizes):
    """Nodes of two cards, named after their racks."""
    return fleet(*(node(f"{r}{n}", 2, rack=r) for r, size in sizes.items() for n in range(size)))


def cards_of(scheduler, name, option, **shape):
    booking = scheduler.place_now(request(name, option, **shape), 0)
    return [sorted(int(card[4:]) for card in at.cards) for at in booking.placements]


def racks_of(scheduler, name, **shape):
    booking = scheduler.place_now(request(name, whole(2), **shape), 0)
    return booking and Counter(at.node[0] for at in booking.placements)


def test_a_member_gets_linked_cards_and_single_cards_leave_a_link_whole():
    scheduler = fleet(wired("a", [0, 1, 2, 0, 1, 2]))
    assert cards_of(scheduler, "one", whole()) == [[0]]
    assert cards_of(scheduler, "another", whole()) == [[3]]
    assert cards_of(scheduler, "pairs", whole(2), members=2) == [[1, 4], [2, 5]]


def test_without_a_link_for_all_its_cards_a_member_stays_on_one_numa_node():
    scheduler = fleet(wired("a", [0, 1, 0, 1, 2, 3, 2, 3], numa=[0, 1] * 4))
    assert cards_of(scheduler, "four", whole(4)) == [[0, 2, 4, 6]]


def test_a_node_with_linked_cards_free_is_preferred_to_a_fuller_one_without():
    scheduler = fleet(wired("a", [0, 0, 1, 1]), wired("b", [0, 0, 1, 1]))
    scheduler.book(running("x", whole(2), "a", 0, 2))
    assert scheduler.place_now(request("pair", whole(2)), 0).placements[0].node == "b"
    assert scheduler.place_now(request("more", whole(2)), 0).placements[0].node == "b"
    assert cards_of(scheduler, "last", whole(2)) == [[1, 3]]


def test_a_gang_takes_the_tightest_rack_that_holds_it_or_else_the_fewest():
    scheduler = racks(a=1, b=4, c=2, d=3)
    assert racks_of(scheduler, "two", members=2, together=NEAR) == {"c": 2}
    assert racks_of(scheduler, "six", members=6, together=RACK) is None
    assert racks_of(scheduler, "six", members=6, together=NEAR) == {"b": 4, "d": 2}


def test_a_gang_that_must_share_a_rack_says_so_and_keeps_nodes_of_one_rack():
    scheduler = racks(a=2, b=2)
    for name in ("a0", "b0"):
        scheduler.book(running(name, whole(), name, 0))
    gang = request("gang", whole(2), members=2, together=RACK)
    small = [request(f"small{n}", part(0.75), at=1) for n in range(6)]
    assert len(started(scheduler, gang, *small)) == 3
    waiting = scheduler.explain("gang", 0)
    assert waiting.message == "needs room for 2 members in one rack; the most free is 1"
    for name in ("a0", "b0"):
        scheduler.release(name, 0)
    assert "gang" in started(scheduler)

    never = scheduler.preview(request("x", whole(2), members=3, together=RACK), 0)
    assert never.reason == "no_node"
    assert never.message == "needs room for 3 members in one rack; the most on offer is 2"


def test_nodes_that_name_no_domain_share_none_but_members_on_one_node_do():
    scheduler = fleet(node("a", 2), node("b", 2))
    rdma = Together("rdma", required=True)
    assert not scheduler.place_now(request("three", whole(), members=3, together=rdma), 0)
    assert scheduler.place_now(request("two", whole(), members=2, together=rdma), 0)


def test_a_pool_that_spreads_spreads_a_gang():
    scheduler = fleet(*(node(name, 4, spread=True) for name in "abc"))
    booking = scheduler.place_now(request("gang", whole(), members=4), 0)
    assert sorted(Counter(at.node for at in booking.placements).values()) == [1, 1, 2]
