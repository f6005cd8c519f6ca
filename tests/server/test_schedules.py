"""Schedules. The world begins at 09:00 UTC on 10 March 2027."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from aliquot.model.clock import DAY, HOUR, MINUTE, from_datetime
from aliquot.server.jobs.cron import times_after
from tests.support.outbox import notices_of
from tests.support.world import refused


def at(text):
    return from_datetime(datetime.fromisoformat(text))


def history(client, name):
    firings = reversed(client.schedules.firings(name))
    return [(f"{it.due_at:%H:%M}", it.outcome) for it in firings]


def jobs_of(client, schedule):
    jobs = reversed(client.sessions.list(terminated=True))
    return [job for job in jobs if job.parent_id == schedule.id]


@pytest.mark.parametrize(
    ("eve", "times"),
    [
        ("2027-03-27", ["2027-03-28T03:00:00+02:00", "2027-03-29T02:30:00+02:00"]),
        ("2027-10-30", ["2027-10-31T02:30:00+02:00", "2027-11-01T02:30:00+01:00"]),
    ],
)
def test_half_past_two_in_berlin_comes_once_on_the_days_when_clocks_change(world, eve, times):
    ada = world.user("ada")
    world.advance(at(f"{eve}T23:00Z") - world.now)
    rules = {"time_zone": "europe/berlin", "overlap": "allow", "missed": "all"}
    schedule = ada.schedules.create("nightly", "30 2 * * *", ["x"], gpus=0, **rules)

    world.advance(2 * HOUR + 10 * MINUTE, every=10 * MINUTE)
    world.restart_server()  # in autumn, into the second pass of 02:10
    ada.schedules.pause("nightly")
    ada.schedules.resume("nightly")
    world.advance(HOUR, every=10 * MINUTE)
    world.advance(DAY, every=8 * HOUR)

    runs = [world.cluster.run_of(job) for job in jobs_of(ada, schedule)]
    assert [run.spec.env["ALIQUOT_SCHEDULED_AT"] for run in runs] == times


def test_times_only_go_forward_from_any_moment_around_a_clock_change():
    for zone, day in [("Europe/Berlin", "2027-10-31"), ("Australia/Lord_Howe", "2027-04-03")]:
        for start in range(at(f"{day}T00:00Z") - HOUR, at(f"{day}T18:00Z"), 10 * MINUTE):
            for cron in ("30 2 * * *", "45 1 * * *", "*/20 * * * *"):
                assert start < next(times_after(cron, zone, start)) <= start + DAY + HOUR


def test_each_time_fires_once_though_two_servers_race_and_none_on_a_deposed_leader(world):
    ada = world.user("ada")
    schedule = ada.schedules.create("often", "* * * * *", ["x"], gpus=0, overlap="allow")
    other = world.new_server()
    try:
        with ThreadPoolExecutor(2) as pool:
            for _ in range(10):
                world.now += MINUTE
                list(pool.map(lambda server: server.jobs.step(world.now), (world.server, other)))
        assert history(ada, "often") == [(f"09:{n:02}", "started") for n in range(1, 11)]

        other.database.leadership.is_contested, other.database.leadership.epoch = True, -1
        world.now += MINUTE
        other.jobs.step(world.now)
        assert len(jobs_of(ada, schedule)) == 10
    finally:
        other.close()
    world.advance(1)
    assert len(jobs_of(ada, schedule)) == 11


def test_the_overlap_rule_decides_what_happens_while_the_last_job_runs(world):
    ada = world.user("ada")
    made = {
        rule: ada.schedules.create(rule, "@hourly", ["x"], gpus=0, overlap=rule)
        for rule in ("skip", "queue", "replace", "allow")
    }
    world.advance(3 * HOUR, every=HOUR)

    def states(rule):
        return [job.reason or job.state for job in jobs_of(ada, made[rule])]

    assert states("skip") == ["running"]
    assert ada.schedules.get("skip").last.message == "skip-20270310-1000 is still running."
    assert states("replace") == ["replaced", "replaced", "running"]
    assert states("allow") == ["running"] * 3
    assert states("queue") == ["running", "dependency", "dependency"]
    world.cluster.end(jobs_of(ada, made["queue"])[0], exit_code=1)
    world.settle()
    assert states("queue") == ["failed", "running", "dependency"]
    with refused("overlap", "still running"):
        ada.schedules.run("skip")
    assert ada.schedules.run("allow").session_name == "allow-20270310-1200"

    ada.sessions.pause(jobs_of(ada, made["skip"])[0])
    world.settle()
    world.advance(2 * HOUR, every=HOUR)
    told = [notice.text for notice in notices_of(world, ada) if notice.kind == "job.refused"]
    assert told == ["skip-20270310-1000 is paused: resume or stop it."]


def test_the_rule_for_missed_times_decides_what_follows_an_outage(world):
    ada = world.user("ada")
    for rule in ("skip", "latest", "all"):
        ada.schedules.create(rule, "@hourly", ["x"], gpus=0, missed=rule, overlap="queue")
    ada.schedules.create("paused", "@hourly", ["x"], gpus=0)
    ada.schedules.pause("paused")

    world.now += 3 * HOUR + 20 * MINUTE
    world.restart_server()
    ada.schedules.resume("paused")
    world.advance(1)

    assert history(ada, "skip") == [("12:00", "missed")]
    assert ada.schedules.get("skip").last.message.startswith("3 times, from 2027-03-10 10:00 on")
    assert history(ada, "latest") == [("11:00", "missed"), ("12:00", "started")]
    assert history(ada, "all") == [(time, "started") for time in ("10:00", "11:00", "12:00")]
    assert history(ada, "paused") == []
    world.advance(44 * MINUTE)  # late by less than five minutes
    assert history(ada, "skip")[-1] == history(ada, "paused")[-1] == ("13:00", "started")


def test_a_schedule_runs_under_its_owners_rights_of_the_day(world):
    ada, boss = world.user("ada"), world.user("boss", role="group_admin")
    ada.secrets.set("TOKEN", "t")
    schedule = ada.schedules.create(
        "daily", "0 10 * * *", ["x"], secrets=["TOKEN"], env={"K": "hush"}
    )
    assert b"hush" not in bytes(world.sql("SELECT sealed_request FROM schedules")[0][0])
    with refused("forbidden", "Only its owner"):
        boss.schedules.update(schedule.id, ["steal"])
    assert boss.schedules.pause(schedule.id).paused
    with refused("forbidden", "Only its owner"):
        boss.schedules.resume(schedule.id)
    ada.schedules.resume("daily")

    ada.secrets.delete("TOKEN")
    world.advance(2 * DAY, every=DAY)
    assert history(ada, "daily") == [("10:00", "refused")] * 2
    told = [notice.text for notice in notices_of(world, ada) if notice.kind == "job.refused"]
    assert told == ["You have no secret TOKEN: make it with `aliquot secret set TOKEN`."]

    ada.schedules.update("daily", ["y"])
    world.admin.users.update(ada.email, disabled=True)
    world.advance(DAY)
    assert boss.schedules.get(schedule.id).paused
    assert world.admin.sessions.list(all_users=True) == []
    boss.schedules.delete(schedule.id)


def test_a_schedule_pauses_once_its_owner_has_left_its_group(world):
    ada = world.user("ada")
    ada.schedules.create("daily", "0 10 * * *", ["x"], gpus=0)
    world.admin.groups.add_member(world.group("acme/lab"), ada.email)
    world.admin.groups.remove_member("acme/vision", ada.email)
    world.advance(DAY)
    assert ada.schedules.get("daily").paused
    told = [notice.text for notice in notices_of(world, ada) if notice.kind == "job.refused"]
    assert told == ["ada@acme.test is no longer a member of acme/vision."]


def test_a_schedule_that_could_never_work_is_refused_with_the_cause(world):
    create = world.user("ada").schedules.create
    crons = {"* * * * * *": "five fields", "61 * * * *": "bad minute", "0 0 30 2 *": "bad day"}
    for cron, why in crons.items():
        with refused("invalid", why):
            create("bad", cron, ["x"])
    with refused("invalid", "not a time zone"):
        create("bad", "@daily", ["x"], time_zone="../../etc/passwd")
    with refused("invalid", "queue or allow"):
        create("bad", "@daily", ["x"], missed="all")
    with refused("never_fits"):
        create("bad", "@daily", ["x"], gpus=3)
