"""Room that an admin books for a group."""

from datetime import UTC, datetime

from aliquot.model.clock import DAY, HOUR, MINUTE, from_datetime
from aliquot.model.recurrence import local_time
from tests.support.world import refused


def book(world, name="lab", *, at, **more):
    asked = {"group": world.group("uni/class"), "seats": 4, "preset": "L", "duration": "2h"}
    return world.admin.reservations.create(
        name, **{"starts_at": local_time(at, "UTC"), **asked, **more}
    )


def test_a_class_has_its_seats_every_week_and_others_only_borrow_them(world):
    ada, kim = world.user("ada", credits=1000), world.user("kim", "uni/class")
    begins = world.now + 3 * HOUR
    book(world, at=begins, weekly=True)
    assert world.run(ada, gpus=1).state == "running"
    short, endless = world.run(ada, preset="XL", max_runtime="2h"), world.run(ada, preset="XL")
    borrower = world.run(ada, preset="XL", spot=True)
    assert (short.state, borrower.state, endless.reason) == ("running", "running", "booked")
    assert (ada.reservations.list(), kim.reservations.list()[0].seats_held) == ([], 4)

    world.advance(3 * HOUR - MINUTE, every=30 * MINUTE)
    students = [world.run(kim, preset="L") for _ in range(4)]
    assert from_datetime(students[0].wait.estimated_start_at) == begins
    assert world.server.dispatcher.step(world.now) == begins
    world.restart_server()
    world.advance(MINUTE)
    assert {world.get(it).state for it in students} == {"running"}
    assert (world.get(borrower).reason, kim.reservations.list()[0].state) == ("preempted", "open")

    for student in students:
        world.cluster.end(student)
    world.advance(2 * HOUR, every=30 * MINUTE)
    (next_week,) = kim.reservations.list()
    assert (from_datetime(next_week.starts_at), next_week.seats_held) == (begins + 7 * DAY, 4)
    assert world.get(endless).state == "queued"
    world.admin.reservations.delete("lab")
    assert world.get(endless).state == "running"


def test_a_student_on_cards_that_the_next_class_has_booked_leaves_before_it(world):
    ada, kim = world.user("ada"), world.user("kim", "uni/class")
    world.run(ada, gpus=1)
    book(world, at=world.now)
    book(world, "next", at=world.now + 3 * HOUR, group=world.group("uni/other"))
    assert world.run(kim, preset="L").max_runtime_seconds == (3 * HOUR - 2 * MINUTE) // 1000


def test_a_weekly_one_follows_the_clocks_of_its_zone_and_ends_on_its_last_day(world):
    when = {"starts_at": "2100-03-22 09:00", "time_zone": "europe/berlin", "last_day": "2100-03-30"}
    assert book(world, at=0, weekly=True, **when).starts_at.hour == 8
    world.now = from_datetime(datetime(2100, 3, 23, tzinfo=UTC))
    (second,) = world.admin.reservations.list()
    assert (second.starts_at, str(second.last_day)) == (
        datetime(2100, 3, 29, 7, tzinfo=UTC),
        "2100-03-29",
    )
    world.now += 7 * DAY
    assert world.admin.reservations.list()[0].state == "ended"


def test_what_cannot_be_booked_is_refused_and_a_shortfall_is_shown(world):
    soon = world.now + HOUR
    for words, asked in {
        "hold 8": {"seats": 9},
        "has passed": {"at": world.now - 3 * HOUR},
        "at most 7d": {"weekly": True, "duration": "8d"},
        "Only a weekly": {"last_day": "2100-01-01"},
        "before its start": {"weekly": True, "last_day": "2001-01-01"},
    }.items():
        with refused("never_fits" if "seats" in asked else "invalid", words):
            book(world, **{"at": soon, **asked})
    job = world.run(world.user("ada"), gpus=1)
    book(world, at=soon, seats=6)
    (short,) = world.admin.reservations.list()
    assert short.message.startswith("It holds 4 of its 6 seats.")
    world.cluster.end(job)
    world.settle()
    assert world.admin.reservations.list()[0].seats_held == 6
    world.admin.groups.delete("uni/class")
    assert world.admin.reservations.list() == []
