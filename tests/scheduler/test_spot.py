"""Spot work, who is preempted, overselling and lending."""

from dataclasses import replace

from aliquot.model.clock import HOUR, MINUTE
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.books import CLAIM_PATIENCE
from aliquot.scheduler.lending import QUIET
from aliquot.scheduler.values import Preemption, Quota, Use
from tests.scheduler.builders import (
    fleet,
    no_card,
    node,
    node_of,
    part,
    request,
    running,
    spot,
    started,
    tenant,
    whole,
)


def victims(scheduler):
    return sorted(preemption.victim for preemption in scheduler.take_preemptions())


def busy(nodes, *bookings):
    scheduler = fleet(*nodes)
    for booking in bookings:
        scheduler.book(spot(booking))
    return scheduler


def test_one_preemption_frees_room_that_goes_to_its_cause_and_the_victim_keeps_its_place():
    scheduler, first = fleet(node("a")), spot(request("first", whole()))
    assert started(scheduler, first, spot(request("second", whole(), at=1))) == ["first"]
    assert started(scheduler, request("sure", whole(), at=2), now=2) == []
    assert scheduler.take_preemptions() == [Preemption("first", "sure")]
    scheduler.enqueue(request("large", whole(2), at=2))
    assert scheduler.explain("second", 2).position == 2
    waiting = scheduler.explain("sure", 2)
    assert (waiting.reason, waiting.message) == (
        "preempting",
        "has its room, and starts once 1 spot session has stopped",
    )
    scheduler.release("first", 30)
    urgent = request("urgent", whole(), at=30, priority=9)
    assert started(scheduler, first, urgent, now=30) == ["sure"]
    assert victims(scheduler) == []
    scheduler.withdraw("urgent")
    scheduler.release("sure", 40)
    assert started(scheduler, now=40) == ["first"]


def test_nobody_is_preempted_while_there_is_room_or_when_it_would_not_help():
    scheduler = busy([node("a", 3), node("b", 1)], running("x", whole(), "a", 0))
    scheduler.book(running("firm", whole(), "a", 1))
    assert started(scheduler, request("one", whole()), request("two", whole())) == ["one", "two"]
    over_quota = request("quota", whole(), quotas=(Quota("user", "you", sessions=1),))
    scheduler.set_funds("poor", 0)
    unpaid = request("unpaid", whole(price_per_hour=600), by=tenant("poor"))
    too_large = request("large", whole(2)), request("gang", whole(), members=2)
    assert started(scheduler, over_quota, unpaid, *too_large) == []
    assert victims(scheduler) == []


def test_the_victims_are_the_fewest_then_the_cheapest_then_the_youngest():
    quarters = [running(f"q{n}", part(0.25, price_per_hour=1), "a", 0) for n in range(4)]
    scheduler = busy(
        [node("a", 2), node("b", 2)],
        *quarters,
        running("dear", whole(price_per_hour=90), "a", 1),
        running("old", whole(price_per_hour=10), "b", 0),
        running("young", whole(price_per_hour=10), "b", 1, since=5),
    )
    for name, expected in enumerate([["young"], ["old"], ["dear"], ["q0", "q1", "q2", "q3"]]):
        started(scheduler, request(str(name), whole()), now=9)
        assert victims(scheduler) == expected


def test_one_large_victim_goes_rather_than_several_cheap_ones():
    small = [running(f"s{n}", no_card(cpu=16), "a") for n in range(2)]
    large = running("large", replace(no_card(cpu=32), price_per_hour=5), "a")
    scheduler = busy([node("a")], *small, large)
    started(scheduler, request("sure", no_card(cpu=32)))
    assert victims(scheduler) == ["large"]


def test_a_spot_gang_goes_whole_and_the_rest_of_its_room_needs_no_more_victims():
    scheduler = fleet(node("a"), node("b"), node("c"))
    started(scheduler, spot(request("gang", whole(), members=2)))
    started(scheduler, spot(request("single", whole(price_per_hour=5))))
    started(scheduler, request("one", whole()), request("two", whole()))
    assert victims(scheduler) == ["gang"]
    scheduler.release("gang", 1)
    assert started(scheduler) == ["one", "two"]


def test_room_kept_for_a_blocked_request_is_open_to_spot_work():
    scheduler = fleet(node("a", 2))
    scheduler.book(running("firm", whole(), "a", 0))
    queued = request("large", whole(2)), request("small", whole()), spot(request("x", whole()))
    assert started(scheduler, *queued) == ["x"]
    scheduler.release("firm", 1)
    assert started(scheduler) == []
    assert scheduler.take_preemptions() == [Preemption("x", "large")]


def test_room_that_was_claimed_is_given_back_if_the_request_goes_or_its_victim_never_does():
    scheduler = busy([node("a"), node("b")], running("x", whole(), "a", 0))
    scheduler.book(running("firm", whole(), "b", 0))
    scheduler.set_funds("user", 600)
    started(scheduler, request("gone", whole(price_per_hour=600)))
    scheduler.withdraw("gone")
    assert started(scheduler, request("next", whole(price_per_hour=600))) == []
    assert victims(scheduler) == ["x"]
    scheduler.release("firm", 1)
    assert started(scheduler, now=1) == []
    assert [node_of(booking) for booking in scheduler.plan(CLAIM_PATIENCE)] == ["b"]


def test_after_a_restart_work_that_is_already_stopping_is_waited_for():
    stopping = replace(running("stopping", whole(price_per_hour=9), "b", 0), leaving=True)
    scheduler = busy([node("a"), node("b")], running("x", whole(), "a", 0), stopping)
    assert started(scheduler, request("sure", whole())) == []
    assert victims(scheduler) == []
    scheduler.release("stopping", 1)
    assert started(scheduler) == ["sure"]


def test_cores_are_oversold_by_the_ratio_and_vram_never():
    scheduler = fleet(node("a", core_ratio=1.5))
    eager = [request(f"r{n}", part(0.2, cores=WHOLE_CARD // 2)) for n in range(4)]
    assert len(started(scheduler, *eager)) == 3
    assert scheduler.explain("r3", 0).message == (
        "needs 50% of the cores on one A100; the most free is 0%"
    )
    assert (
        len(started(fleet(node("a", core_ratio=4)), *(request(n, part(0.4)) for n in "xyz"))) == 2
    )


def test_unused_cores_and_cpu_are_lent_to_spot_work_until_their_owner_returns():
    scheduler, quiet = fleet(node("a", lends=True)), Use(cores=500, cpu_milli=1000)
    scheduler.book(running("owner", part(0.5, cores=WHOLE_CARD, cpu=64), "a", 0))
    borrowers = [spot(request(name, part(0.2, cores=4000, cpu=20))) for name in "xy"]
    queued = *borrowers, spot(request("vram", part(0.6, cores=0))), request("sure", part(0.1))
    scheduler.report_use("owner", quiet, MINUTE)
    assert started(scheduler, *queued, now=MINUTE) == []
    scheduler.report_use("owner", quiet, HOUR)
    assert started(scheduler, now=HOUR) == ["x", "y"]

    for minute, use, expected in (1, Use(4000, 1000), 1), (2, quiet, 0), (3, None, 1):
        now = HOUR + minute * MINUTE
        scheduler.report_use("owner", use, now)
        assert started(scheduler, now=now) == []
        taken = scheduler.take_preemptions()
        assert [one.makes_room_for for one in taken] == [None] * expected
        for one in taken:
            scheduler.release(one.victim, now)
            scheduler.enqueue(borrowers["xy".index(one.victim)])
    scheduler.report_use("owner", quiet, now + QUIET)
    assert sorted(started(scheduler, now=now + QUIET)) == ["x", "y"]


def test_nothing_is_lent_where_the_pool_does_not_lend_and_a_loan_ends_when_it_stops_to():
    scheduler = fleet(node("a"))
    scheduler.book(running("owner", no_card(cpu=64), "a"))
    scheduler.report_use("owner", Use(0, 0), HOUR)
    assert started(scheduler, spot(request("x", no_card())), now=HOUR) == []
    scheduler.put_node(node("a", lends=True))
    scheduler.report_use("owner", Use(0, 0), HOUR)
    assert started(scheduler, now=HOUR) == ["x"]
    scheduler.put_node(node("a"))
    scheduler.plan(HOUR)
    assert victims(scheduler) == ["x"]
