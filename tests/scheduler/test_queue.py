from collections import Counter

import pytest

from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.scheduler.admission import PATIENCE
from aliquot.scheduler.values import Quota
from tests.scheduler.builders import (
    GIB,
    fleet,
    node,
    node_of,
    part,
    request,
    running,
    started,
    tenant,
    whole,
)


def one_at_a_time(scheduler, turns, now=0):
    """Who gets a single card, if each run lasts an hour."""
    order = []
    for turn in range(turns):
        (booking,) = scheduler.plan(now + turn * HOUR)
        scheduler.release(booking.id, now + (turn + 1) * HOUR)
        order.append(booking)
    return order


def test_priority_comes_first_then_fair_share_then_age():
    scheduler = fleet(node("a"))
    scheduler.remember_use(running("past", whole(), "a", 0, by=tenant("heavy")), DAY)
    scheduler.enqueue(request("oldest", whole(), at=1, by=tenant("heavy")))
    scheduler.enqueue(request("young", whole(), at=3, by=tenant("ann")))
    scheduler.enqueue(request("older", whole(), at=2, by=tenant("bo")))
    scheduler.enqueue(request("urgent", whole(), at=4, by=tenant("heavy"), priority=1))
    expected = ["urgent", "older", "young", "oldest"]
    assert [scheduler.explain(name, DAY).position for name in expected] == [1, 2, 3, 4]
    assert [booking.id for booking in one_at_a_time(scheduler, 4, DAY)] == expected


def test_old_use_fades():
    scheduler = fleet(node("a"))
    scheduler.remember_use(running("long ago", whole(), "a", 0, by=tenant("ann")), DAY)
    lately = running("lately", whole(), "a", 0, by=tenant("bo"), since=20 * DAY - HOUR)
    scheduler.remember_use(lately, 20 * DAY)
    waiting = [request(user, whole(), by=tenant(user)) for user in ("bo", "ann")]
    assert started(scheduler, *waiting, now=20 * DAY) == ["ann"]


def test_one_plan_shares_between_organizations_before_their_users():
    scheduler = fleet(node("a", 8))
    owners = [tenant(f"user{n}", "crowd", "large") for n in range(8)]
    owners += [tenant("loner", "solo", "small")] * 8
    for number, owner in enumerate(owners):
        scheduler.enqueue(request(str(number), whole(), by=owner))
    assert Counter(b.tenant.organization for b in scheduler.plan(0)) == {"large": 4, "small": 4}


def test_weights_set_the_shares_over_time():
    scheduler = fleet(node("a"))
    for number in range(160):
        group = "ab"[number % 2]
        scheduler.enqueue(request(str(number), whole(), by=tenant(f"in {group}", group)))
    scheduler.set_weight("a", 3)
    turns = Counter(booking.tenant.group for booking in one_at_a_time(scheduler, 80))
    assert 58 <= turns["a"] <= 62


def test_a_light_user_passes_a_heavy_one_who_was_already_waiting():
    scheduler = fleet(node("a"))
    flood = [request(f"heavy{n}", whole(), by=tenant("heavy")) for n in range(5)]
    assert started(scheduler, *flood) == ["heavy0"]
    assert started(scheduler, request("light", whole(), by=tenant("light"), at=5), now=5) == []
    scheduler.release("heavy0", MINUTE)
    assert started(scheduler, now=MINUTE) == ["light"]


def test_fair_share_passes_the_oldest_request_only_so_often():
    scheduler = fleet(node("a"))
    scheduler.remember_use(running("past", whole(), "a", 0, by=tenant("heavy")), DAY)
    scheduler.enqueue(request("oldest", whole(), by=tenant("heavy")))
    for number in range(2 * PATIENCE):
        scheduler.enqueue(request(str(number), whole(), by=tenant(f"user{number}"), at=1))
    assert one_at_a_time(scheduler, PATIENCE + 1, DAY)[-1].id == "oldest"


def test_a_whole_card_job_starts_although_quarters_keep_arriving():
    scheduler = fleet(node("a"))
    started(scheduler, *(request(f"quarter{n}", part(0.25)) for n in range(4)))
    scheduler.enqueue(request("whole", whole(), at=1))
    starts = []
    for turn in range(4):
        scheduler.release(f"quarter{turn}", 2 + turn)
        starts.append(started(scheduler, request(f"new{turn}", part(0.25), at=2 + turn), now=9))
    assert starts == [[], [], [], ["whole"]]


def test_the_nearest_node_is_reserved_and_the_others_stay_open():
    scheduler = fleet(node("far", 4), node("near", 4))
    scheduler.book(running("three", whole(3), "far", 0, 1, 2))
    scheduler.book(running("one", whole(), "near", 0))
    for each in request("large", whole(4)), request("x", whole()), request("y", whole()):
        scheduler.enqueue(each)
    assert [(booking.id, node_of(booking)) for booking in scheduler.plan(0)] == [("x", "far")]
    scheduler.withdraw("large")
    assert started(scheduler) == ["y"]


def test_a_reservation_leaves_a_node_whose_work_has_run_for_weeks():
    scheduler = fleet(node("stuck", 4), node("lively", 4))
    scheduler.book(running("old", whole(), "stuck", 0))
    scheduler.book(running("young", whole(2), "lively", 0, 1, since=30 * DAY))
    scheduler.enqueue(request("large", whole(4)))
    scheduler.enqueue(request("small", whole()))
    assert [node_of(booking) for booking in scheduler.plan(30 * DAY)] == ["stuck"]


@pytest.mark.parametrize(
    ("until", "cap", "starts"),
    [(HOUR, HOUR, True), (HOUR, HOUR + 1, False), (HOUR, None, False), (None, MINUTE, False)],
)
def test_a_reserved_node_takes_only_work_that_is_sure_to_end_in_time(until, cap, starts):
    scheduler = fleet(node("a", 2))
    scheduler.book(running("one", whole(), "a", 0, until=until))
    waiting = request("large", whole(2)), request("small", whole(), cap=cap)
    assert started(scheduler, *waiting) == ["small"] * starts


def test_a_longer_cap_on_what_runs_opens_a_reserved_node_for_backfill():
    scheduler = fleet(node("a", 2))
    scheduler.book(running("one", whole(), "a", 0, until=HOUR))
    assert not started(scheduler, request("large", whole(2)), request("small", whole(), cap=DAY))
    scheduler.book(running("one", whole(), "a", 0, until=DAY))
    assert started(scheduler) == ["small"]


def test_higher_priority_work_may_use_a_reserved_node():
    scheduler = fleet(node("a", 2))
    scheduler.book(running("one", whole(), "a", 0))
    assert started(scheduler, request("large", whole(2))) == []
    assert started(scheduler, request("urgent", whole(), priority=1)) == ["urgent"]


@pytest.mark.parametrize("apart", ["model", "pool", "cluster", "node"])
def test_blocked_requests_for_separate_hardware_are_each_protected(apart):
    scheduler, waiting = fleet(), []
    for name in "ab":
        model = name if apart == "model" else "A100"
        scheduler.put_node(node(name, 2, model, pool=name, cluster=name))
        scheduler.book(running(f"on {name}", whole(model=model), name, 0))
        only = {} if apart == "model" else {f"{apart}s": frozenset([name])}
        waiting.append(request(f"large {name}", whole(2, model), **only))
    small = request("small", whole(), whole(model="a"), whole(model="b"))
    assert started(scheduler, *waiting, small) == []
    scheduler.release("on b", 1)
    assert started(scheduler, now=1) == ["large b"]


def test_a_gang_holds_only_as_many_nodes_as_it_needs():
    scheduler = fleet(*(node(name, 2) for name in "abc"))
    for name in "abc":
        scheduler.book(running(name, whole(), name, 0))
    small = [request(f"small{n}", whole()) for n in range(3)]
    assert started(scheduler, request("gang", whole(2), members=2), *small) == ["small0"]


@pytest.mark.parametrize(
    "stuck",
    [
        request("x", whole(2), by=tenant("ann"), quotas=(Quota("ann", "you", vram_mib=GIB),)),
        request("x", whole(2, price_per_hour=1200), by=tenant("poor")),
        request("x", whole(3)),
        request("x", whole(), members=3),
    ],
    ids=["quota", "funds", "too large", "too many"],
)
@pytest.mark.parametrize("order", ["fair", "first-come"])
def test_a_request_that_room_would_not_help_blocks_nobody(stuck, order):
    scheduler = fleet(node("a", 2), order=order)
    scheduler.set_funds("poor", 99)
    scheduler.book(running("one", whole(), "a", 0))
    assert started(scheduler, stuck, request("small", whole())) == ["small"]


def test_a_quota_stops_only_its_holder_and_only_until_it_has_room():
    def capped(name, user):
        return request(name, whole(), by=tenant(user), quotas=(Quota(user, "you", sessions=1),))

    scheduler = fleet(node("a", 4))
    assert started(scheduler, capped("first", "ann"), capped("second", "ann")) == ["first"]
    assert started(scheduler, capped("other", "bo")) == ["other"]
    scheduler.release("first", 1)
    assert started(scheduler, now=1) == ["second"]


def test_an_admission_holds_an_hour_and_the_next_needs_five_minutes():
    scheduler = fleet(node("a", 4))
    scheduler.set_funds("user", 1300)
    waiting = [request(name, whole(price_per_hour=1200)) for name in "xyz"]
    assert started(scheduler, *waiting) == ["x", "y"]
    scheduler.set_funds("user", 99)
    assert started(scheduler, request("free", whole())) == ["free"]
    scheduler.set_funds("user", 100)
    assert started(scheduler) == ["z"]


def test_a_request_that_no_node_could_fit_starts_when_one_joins():
    scheduler = fleet()
    assert started(scheduler, request("x", whole())) == []
    scheduler.put_node(node("a"))
    assert started(scheduler) == ["x"]


def test_in_first_come_order_nothing_passes_a_blocked_head():
    scheduler = fleet(node("a", 2), node("t", 1, "T4"), order="first-come")
    scheduler.book(running("one", whole(), "a", 0))
    assert started(scheduler, request("large", whole(2)), request("x", whole(model="T4"))) == []
    assert scheduler.explain("x", 0).reason == "behind_others"
    scheduler.release("one", 1)
    assert started(scheduler, now=1) == ["large", "x"]


def test_a_plan_that_stops_at_its_limit_asks_to_be_run_again():
    scheduler = fleet(node("a", 4))
    for name in "xyz":
        scheduler.enqueue(request(name, whole()))
    assert (len(scheduler.plan(7, limit=2)), scheduler.next_deadline()) == (2, 7)
    assert (len(scheduler.plan(7, limit=2)), scheduler.next_deadline()) == (1, None)


def test_replacing_a_request_keeps_its_turn():
    scheduler = fleet(node("a"))
    waiting = request("x", whole()), request("y", whole()), request("x", whole(cpu=2))
    assert started(scheduler, *waiting) == ["x"]
