"""Room that is booked for a group."""

from aliquot.model.clock import DAY, HOUR, MINUTE
from aliquot.scheduler.earmarks import HANDOVER
from aliquot.scheduler.values import Earmark, Shape
from tests.scheduler.builders import (
    fleet,
    no_card,
    node,
    part,
    request,
    running,
    spot,
    started,
    tenant,
    whole,
)

SEAT = part(0.25)


def earmark(seats, group="class", at=DAY, seat=SEAT):
    return Earmark(f"{group}@{at}", "organization", group, Shape((seat,)), seats, at, at + HOUR)


def students(count, group="class", seat=SEAT, **more):
    return [
        request(f"{group}{n}", seat, by=tenant(f"{group}-{n}", group), **more) for n in range(count)
    ]


def test_only_spot_work_and_work_that_ends_in_time_borrow_booked_room():
    scheduler = fleet(node("a", 4))
    scheduler.put_earmark(earmark(12))
    queued = [request("free", whole()), request("short", whole(2), cap=DAY - HANDOVER)]
    queued += [request("endless", whole()), request("late", whole(), cap=DAY)]
    assert started(scheduler, *queued, spot(request("x", whole()))) == ["free", "short", "x"]
    assert scheduler.seats_held(0) == {"class@86400000": 12}
    assert scheduler.next_deadline() == DAY
    waiting = scheduler.explain("endless", 0)
    assert (waiting.reason, waiting.message) == (
        "booked",
        "fits only on room that is booked for a group; "
        "with a runtime cap of 23h58m, or as spot, it could use it",
    )

    scheduler.release("short", DAY - HANDOVER)
    assert started(scheduler, *students(13), now=DAY - MINUTE) == []
    early = scheduler.explain("class0", DAY - MINUTE)
    assert early.message.endswith("; the seats of its group open in 1m")
    assert early.estimated_start_at == DAY
    assert len(started(scheduler, now=DAY)) == 8
    assert [one.victim for one in scheduler.take_preemptions()] == ["x"]
    scheduler.release("x", DAY)
    assert len(started(scheduler, now=DAY)) == 4


def test_seats_that_lie_unused_stay_booked_until_the_end():
    scheduler = fleet(node("a", 2))
    scheduler.put_earmark(earmark(8, at=0))
    others = request("other", whole(), cap=MINUTE, priority=9)
    assert started(scheduler, others, *students(2)) == ["class0", "class1"]
    assert "for another 1h only spot work may use it" in scheduler.explain("other", 0).message
    assert scheduler.next_deadline() == HOUR
    assert started(scheduler, now=HOUR) == ["other"]
    assert scheduler.seats_held(0) == {}


def test_on_a_full_fleet_seats_are_gathered_as_work_ends_and_replaced_if_a_node_fails():
    scheduler = fleet(node("a"), node("b"))
    scheduler.book(running("x", whole(), "a", 0))
    scheduler.book(running("y", whole(), "b", 0))
    scheduler.put_earmark(earmark(4))
    assert started(scheduler, request("next", whole())) == []
    assert list(scheduler.seats_held(0).values()) == [0]
    scheduler.release("x", 1)
    assert started(scheduler, now=1) == []
    assert list(scheduler.seats_held(0).values()) == [4]
    scheduler.remove_node("a")
    scheduler.release("y", 2)
    assert started(scheduler, now=2) == []
    assert len(started(scheduler, *students(4), now=DAY)) == 4


def test_classes_at_different_times_share_cards_and_the_first_leaves_for_the_second():
    scheduler = fleet(node("a", 2))
    scheduler.put_earmark(earmark(4, "monday"))
    scheduler.put_earmark(earmark(4, "tuesday", at=2 * DAY))
    assert started(scheduler, request("other", whole())) == ["other"]
    for student in students(4, "monday"):
        scheduler.enqueue(student)
    assert [booking.ends_by for booking in scheduler.plan(DAY)] == [2 * DAY - HANDOVER] * 4
    assert scheduler.seats_held(0)["tuesday@172800000"] == 4


def test_classes_at_the_same_time_never_share_a_seat():
    scheduler = fleet(node("a", 2))
    scheduler.put_earmark(earmark(6, "first"))
    scheduler.put_earmark(earmark(6, "second", at=DAY + MINUTE))
    scheduler.plan(0)
    assert list(scheduler.seats_held(0).values()) == [6, 2]
    assert len(started(scheduler, *students(8, "first"), now=DAY)) == 6
    assert len(started(scheduler, *students(2, "second"), now=DAY + MINUTE)) == 2


def test_after_a_restart_a_class_in_progress_holds_no_more_than_it_did():
    scheduler = fleet(node("a", 2), node("b", 2))
    scheduler.put_earmark(earmark(4, at=0))
    scheduler.book(running("student", SEAT, "b", 1, by=tenant("kim", "class")))
    assert len(started(scheduler, *(request(f"other{n}", whole()) for n in range(4)))) == 3


def test_seats_without_cards_hold_cpu_and_give_no_more_than_that():
    scheduler, seat = fleet(node("a", 0)), no_card(cpu=8)
    scheduler.put_earmark(earmark(2, at=0, seat=seat))
    queued = request("large", no_card(cpu=56)), request("fits", no_card(cpu=48))
    assert started(scheduler, *queued, *students(3, seat=seat)) == ["class0", "class1", "fits"]


def test_a_blocked_request_does_not_wait_for_a_node_that_is_booked():
    scheduler = fleet(node("a", 2), node("b", 2))
    scheduler.book(running("x", whole(), "b", 0))
    scheduler.put_earmark(earmark(5))
    assert started(scheduler, request("large", whole(2)), request("small", whole(), at=1)) == []
    scheduler.release("x", 1)
    assert started(scheduler, now=1) == ["large"]
