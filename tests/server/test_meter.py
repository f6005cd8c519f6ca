"""What happens as time passes: top-ups, running out, month ends, idleness and runtime caps."""

import re
from datetime import UTC, datetime
from decimal import Decimal

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND, from_datetime
from tests.support.world import refused


def story(world, session):
    return [(event.kind, event.reason) for event in world.admin.sessions.events(session)][3:]


def test_a_hold_is_topped_up_as_it_is_used(world):
    ada = world.user("ada", credits=10)
    session = world.start(ada, gpus=1)
    for _ in range(9):
        world.advance(20 * MINUTE)
        assert Decimal("0.5") <= Decimal(ada.credits.wallet().held) <= 1
    assert (world.get(session).cost, story(world, session)) == ("3", [])


def test_the_owner_is_warned_and_then_paused_when_credits_run_out(world):
    ada = world.user("ada", credits="1.5")
    session = world.start(ada, gpus=1)
    world.advance(75 * MINUTE, every=25 * MINUTE)
    assert world.get(session).warnings == []
    world.advance(6 * MINUTE)
    [warning] = world.get(session).warnings
    assert "run out in 9m" in warning
    assert "Only files in its home and other volumes survive" in warning

    world.advance(9 * MINUTE)
    session = world.get(session)
    assert (session.state, session.cost, session.warnings) == ("paused", "1.5", [])
    assert story(world, session) == [
        (k, "out_of_credits") for k in ("warning", "pausing", "paused")
    ]
    assert world.admin.credits.write_offs() == []


def test_credits_that_arrive_after_the_warning_withdraw_it(world):
    ada = world.user("ada", credits="0.25")
    session = world.start(ada, gpus=1)
    world.advance(10 * MINUTE)
    assert world.get(session).warnings
    world.admin.credits.allocate(5, ada.email, through=True)
    world.advance(10 * MINUTE)
    assert (world.get(session).state, world.get(session).warnings) == ("running", [])


def test_time_that_could_not_be_paid_for_is_written_off_and_leaves_no_debt(world):
    ada = world.user("ada", credits=2)
    lead = world.user("lead", role="group_admin", credits=0)
    session = world.run(ada, gpus=1)
    world.advance(5 * HOUR)

    assert (world.get(session).state, world.get(session).cost) == ("paused", "2")
    assert story(world, session)[0] == ("warning", "out_of_credits")
    assert [(row.owner, row.amount) for row in lead.credits.write_offs()] == [(ada.email, "3")]
    world.admin.credits.allocate(1, ada.email, through=True)
    ada.sessions.stop(session)
    assert ada.credits.wallet().available == "1"


def test_a_run_that_is_slow_to_stop_is_charged_as_it_goes(world):
    world.cluster.stops_runs = False
    ada = world.user("ada", credits=2)
    session = world.start(ada, gpus=1)
    ada.sessions.stop(session)
    world.advance(90 * MINUTE)
    assert (world.get(session).cost, ada.credits.wallet().spent) == ("1.5", "1.5")
    world.advance(HOUR)
    assert (world.get(session).cost, ada.credits.wallet().spent) == ("2", "2")


def test_how_often_costs_are_posted_never_changes_the_bill(world):
    world.admin.offerings.update("A100", rate="0.777777")
    bills = []
    for name, every in (("ada", None), ("bob", 31 * MINUTE + 7)):
        client = world.user(name)
        session = world.start(client, vram="7001MiB")
        world.advance(5 * HOUR + 1, every)
        client.sessions.stop(session)
        world.settle()
        charges = [entry for entry in client.credits.statement() if entry.kind == "charge"]
        bills.append((len(charges), client.credits.wallet().spent))
    price = 777_777 * 7001 // 40_960
    total = str(Decimal(price * (5 * HOUR + 1) // HOUR) / 10**6)
    assert bills[0] == (1, total)
    assert bills[1][0] > 5
    assert bills[1][1] == total


def test_time_counts_for_the_month_it_ran_in_though_the_server_was_down_at_midnight(world):
    april = datetime(2027, 4, 1, tzinfo=UTC)
    world.advance(from_datetime(april) - 6 * MINUTE - world.now)
    ada = world.user("ada")
    session = world.start(ada, gpus=1)
    world.now += 18 * MINUTE
    world.restart_server()
    ada.sessions.stop(session)
    world.settle()

    def charges(**period):
        return [e.amount for e in ada.credits.statement(**period) if e.kind == "charge"]

    assert (charges(until=april), charges(since=april)) == (["0.1"], ["0.2"])


def test_a_last_report_of_less_time_than_was_posted_is_corrected(world):
    ada = world.user("ada", credits=10)
    session = world.run(ada, gpus=1)
    world.advance(HOUR)
    world.cluster.end(session)
    world.cluster.run_of(session).ended_at -= 6 * MINUTE
    assert world.get(session).cost == "0.9"
    assert ("correction", "0.1") in [(e.kind, e.amount) for e in ada.credits.statement()]
    assert ada.credits.wallet().available == "9.1"


def test_of_two_sessions_on_a_card_only_the_idle_one_is_warned_and_then_paused(world):
    world.admin.policies.set("global", idle_timeout="2m")
    ada = world.user("ada")
    busy, idle = world.start(ada), world.start(ada)
    assert busy.cards == idle.cards
    world.cluster.set_activity(idle)
    world.advance(90 * SECOND)
    (warning,) = world.get(idle).warnings
    assert re.search(r"paused in 30s \(at \d\d:\d\d:\d\d UTC\)", warning)
    assert [world.get(s).usage.card_percent for s in (busy, idle)] == [20, 0]
    world.advance(30 * SECOND)

    assert story(world, idle) == [(kind, "idle") for kind in ("warning", "pausing", "paused")]
    assert story(world, busy) == []


def test_the_idle_clock_starts_when_a_silent_computation_ends(world):
    world.admin.policies.set("global", idle_timeout="2m")
    ada = world.user("ada")
    on_card, on_cpu = world.start(ada), world.start(ada)
    world.cluster.set_activity(on_card, card="busy")
    world.cluster.set_activity(on_cpu, cpu="busy")
    world.advance(10 * MINUTE, every=5 * MINUTE)
    for session in (on_card, on_cpu):
        world.cluster.set_activity(session)
    world.advance(90 * SECOND)
    assert [world.get(s).state for s in (on_card, on_cpu)] == ["running"] * 2
    world.advance(30 * SECOND)
    assert [world.get(s).state for s in (on_card, on_cpu)] == ["paused"] * 2


def test_jobs_unmeasured_runs_and_typing_are_not_idle_but_cpu_work_may_be(world):
    world.admin.policies.set("global", idle_timeout="2m", cpu_counts_as_activity=False)
    ada = world.user("ada")
    job, unmeasured, typed_in, on_cpu = world.run(ada), *(world.start(ada) for _ in range(3))
    world.cluster.set_activity(job)
    world.cluster.set_activity(unmeasured, card="unmeasured")
    world.cluster.set_activity(typed_in)
    world.cluster.set_activity(on_cpu, cpu="busy")
    for _ in range(4):
        world.cluster.type_in(typed_in)
        world.advance(MINUTE)
    states = [world.get(s).state for s in (job, unmeasured, typed_in, on_cpu)]
    assert states == ["running", "running", "running", "paused"]


def test_an_idle_session_gets_its_whole_notice_and_use_withdraws_the_warning(world):
    session = world.start(world.user("ada"))
    world.cluster.set_activity(session)
    world.advance(3 * HOUR)
    world.advance(9 * MINUTE)
    assert (world.get(session).state, len(world.get(session).warnings)) == ("running", 1)
    world.cluster.type_in(session)
    world.advance(MINUTE)
    assert (world.get(session).state, world.get(session).warnings) == ("running", [])


def test_a_reaped_session_that_is_resumed_much_later_has_a_whole_new_idle_period(world):
    ada = world.user("ada")
    session = world.start(ada)
    world.cluster.set_activity(session)
    world.advance(HOUR, every=50 * MINUTE)
    assert world.get(session).reason == "idle"
    world.advance(9 * DAY)
    ada.sessions.resume(session)
    world.settle()
    world.cluster.set_activity(session)
    world.advance(49 * MINUTE)
    assert (world.get(session).state, world.get(session).warnings) == ("running", [])


def test_a_runtime_cap_warns_and_then_pauses_a_notebook_and_ends_a_job(world):
    world.admin.policies.set("global", max_runtime="2h")
    ada = world.user("ada")
    with refused("over_quota", "at 2h"):
        ada.sessions.start(max_runtime="3h")
    notebook, job = world.start(ada), world.run(ada, max_runtime="1h")
    world.advance(50 * MINUTE)
    assert "cap of 1h in 10m" in world.get(job).warnings[0]
    world.advance(2 * HOUR, every=HOUR)

    assert story(world, job) == [("warning", "runtime_cap"), ("terminated", "runtime_cap")]
    assert story(world, notebook) == [("warning", "runtime_cap"), ("paused", "runtime_cap")]
    assert [world.get(s).cost for s in (job, notebook)] == ["0.25", "0.5"]
