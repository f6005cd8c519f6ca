from dataclasses import replace

import pytest

from aliquot.model.clock import HOUR
from aliquot.scheduler.values import Booking, Card, Quota, Waiting
from tests.scheduler.builders import (
    GIB,
    VRAM,
    fleet,
    no_card,
    node,
    part,
    request,
    running,
    started,
    tenant,
    whole,
)


def why(scheduler, waiting):
    assert started(scheduler, waiting) == []
    return scheduler.explain(waiting.id, 0)


@pytest.mark.parametrize(
    ("held", "asked", "message"),
    [
        (part(0.75), part(0.5), "needs 40 GiB on one A100; the most free is 20 GiB"),
        (
            part(0.5, vram_mib=40 * GIB + 1),
            part(0.5),
            "needs 40960 MiB on one A100; the most free is 40959 MiB",
        ),
        (
            part(0.1, cores=8000),
            part(0.25),
            "needs 25% of the cores on one A100; the most free is 20%",
        ),
        (part(0.25), whole(), "needs one whole A100; the most free is 75% of one"),
        (whole(), whole(), "needs one whole A100; none is free"),
        (
            part(0.1, cpu=60),
            part(0.1, cpu=8),
            "needs 8 CPU on a node with room on its A100 card; the most free is 4 CPU",
        ),
        (
            part(0.1, memory=250),
            no_card(memory=16),
            "needs 16 GiB of memory on one node; the most free is 6 GiB",
        ),
    ],
)
def test_the_binding_resource_is_given_in_numbers(held, asked, message):
    scheduler = fleet(node("a"))
    scheduler.book(running("secret", held, "a", 0, by=tenant("stranger", "their", "other")))
    assert why(scheduler, request("x", asked)) == Waiting("no_capacity", message, 1)


def test_whole_cards_slices_and_members_are_counted():
    scheduler = fleet(node("a", 4), node("t", [Card("card0", "T4", VRAM, max_slices=2)]))
    scheduler.book(running("one", whole(), "a", 0))
    for name in "pq":
        scheduler.book(running(name, part(0.1, "T4"), "t", 0))
    waiting = (
        request("x", whole(4)),
        request("y", part(0.1, "T4")),
        request("z", whole(), members=4),
    )
    assert [why(scheduler, each).message for each in waiting] == [
        "needs 4 A100 cards whole on one node; the most free is 3",
        "needs a slice on one T4; the cards with room have 0 slices free",
        "needs room for 4 members in one cluster; the most free is 3",
    ]


def test_numbers_come_only_from_nodes_that_the_request_may_use():
    scheduler = fleet(node("open"), node("private", pool="theirs"))
    scheduler.book(running("one", part(0.75), "open", 0))
    answer = why(scheduler, request("x", part(0.5), pools=frozenset([None])))
    assert answer.message.endswith("the most free is 20 GiB")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (whole(4), "needs 4 A100 cards on one node; the most a node has is 2"),
        (part(0.5, vram_mib=99 * GIB), "needs 99 GiB on one A100; the most on offer is 80 GiB"),
        (no_card(cpu=100), "needs 100 CPU on one node; the most on offer is 64 CPU"),
        (whole(min_cuda=12_040), "needs CUDA 12.4 or later; the newest is 11.8"),
        (
            whole(model="H100"),
            "needs a healthy H100; no node that it may use and that is taking work has one",
        ),
    ],
)
def test_a_request_that_could_never_fit_is_told_so(asked, message):
    answer = fleet(node("a", 2, cuda=11_080)).preview(request("x", asked), 0)
    assert (answer.reason, answer.message) == ("no_node", message)


def test_a_card_held_outside_the_platform_is_a_wait_and_not_a_refusal():
    taken = Card("card0", "A100", VRAM, foreign_vram_mib=60 * GIB)
    scheduler = fleet(node("a", [taken]))
    assert why(scheduler, request("x", part(0.5))) == Waiting(
        "no_capacity", "needs 40 GiB on one A100; the most free is 20 GiB", 1
    )
    assert started(scheduler, request("small", part(0.25))) == ["small"]
    scheduler.put_node(node("a", [replace(taken, foreign_vram_mib=0)]))
    assert started(scheduler) == ["x"]


def test_quotas_and_credits_are_given_in_numbers():
    scheduler = fleet(node("a", 4))
    scheduler.book(running("one", whole(), "a", 0, by=tenant("colleague")))
    scheduler.set_funds("user", 50_000)
    quota = Quota("group", "group lab/vision", vram_mib=100 * GIB)
    assert why(scheduler, request("x", part(0.5), quotas=(quota,))) == Waiting(
        "over_quota",
        "the quota on VRAM for group lab/vision is 100 GiB, with 80 GiB in use; "
        "this needs 40 GiB more",
        1,
    )
    assert why(scheduler, request("y", whole(price_per_hour=1_200_000))) == Waiting(
        "no_credits", "needs 0.1 credits for its first 5 minutes; the wallet has 0.05", 2
    )


def test_a_reservation_is_explained_with_the_cap_that_would_pass_it():
    scheduler = fleet(node("a", 2))
    scheduler.book(running("one", whole(), "a", 0, until=2 * HOUR))
    assert why(scheduler, request("large", whole(2), cap=HOUR)).estimated_start_at == 2 * HOUR
    assert scheduler.preview(request("x", whole()), 0) == Waiting(
        "reserved",
        "fits only on nodes that are reserved for a request ahead of it; "
        "with a runtime cap of 2h it would start now",
        position=2,
        estimated_start_at=3 * HOUR,
    )
    assert isinstance(scheduler.preview(request("x", whole(), cap=2 * HOUR), 0), Booking)
    assert isinstance(scheduler.preview(request("x", whole(), priority=1), 0), Booking)


def test_estimated_starts_follow_the_caps_of_what_runs_and_of_what_is_ahead():
    scheduler = fleet(node("a"), node("b"))
    scheduler.book(running("on a", whole(), "a", 0, until=5 * HOUR))
    scheduler.book(running("on b", whole(), "b", 0, until=HOUR))
    caps = {"w": 2 * HOUR, "x": None, "y": None, "z": HOUR}
    started(scheduler, *(request(name, whole(), cap=cap) for name, cap in caps.items()))
    starts = [scheduler.explain(name, 0).estimated_start_at for name in caps]
    assert starts == [HOUR, 3 * HOUR, 5 * HOUR, None]


def test_a_gang_is_expected_when_its_last_member_has_room():
    scheduler = fleet(*(node(name) for name in "abcd"))
    for hours, name in enumerate("abc", 1):
        scheduler.book(running(name, whole(), name, 0, until=hours * HOUR))
    assert why(scheduler, request("x", whole(), members=3)).estimated_start_at == 2 * HOUR


def test_a_preview_names_the_place_that_a_start_then_gets():
    scheduler = fleet(node("a", 2), node("b", 2))
    gang = request("x", part(0.5), members=3, cap=HOUR)
    preview = scheduler.preview(gang, 5)
    assert (scheduler.booking_ids(), scheduler.explain("x", 5)) == (set(), None)
    scheduler.enqueue(gang)
    assert scheduler.plan(5) == [preview]
