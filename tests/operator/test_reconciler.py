"""The operator against messages that are lost, repeated and late, and a runtime that fails."""

import random

import pytest

from aliquot.model.clock import HOUR, SECOND
from aliquot.model.sync import SILENT_AFTER_MS, NodeReport, Receipt, RunReport
from aliquot.operator import outbox
from aliquot.operator.reconciler import heartbeat_ms
from tests.support.runs import a_run, a_volume, mount_of


def sleeper(**fields):
    return a_run("sleep", "600", **fields)


async def test_a_desired_run_is_started_in_the_same_step_and_its_end_is_reported(cluster):
    cluster.desire(spec := a_run("sh", "-c", "exit 3"))
    await cluster.turn()
    assert await cluster.harness.report(spec) is not None
    report = await cluster.until(spec, "ended")
    assert (report.cause, report.members[0].exit_code) == ("exited", 3)
    await cluster.turn()
    assert await cluster.harness.report(spec) is None


async def test_only_the_first_report_is_full_and_a_heartbeat_carries_only_measures(cluster):
    cluster.desire(spec := sleeper())
    await cluster.until(spec, "running")
    await cluster.turn(6 * SECOND)
    first, *later = cluster.server.reports
    assert (first.full, first.facts.runtime, len(first.nodes)) == (True, "process", 1)
    assert not any(report.full or report.facts or report.nodes for report in later)
    assert later[-1].runs == []
    assert [measure.run_id for measure in later[-1].measures] == [spec.id]


async def test_with_nothing_to_do_the_operator_sleeps_and_reports_only_heartbeats(cluster):
    steps = 0
    while cluster.now < 60 * SECOND:
        cluster.now = await cluster.turn()
        steps += 1
    assert (steps, len(cluster.server.reports)) == (12, 4)


def test_heartbeats_stretch_with_the_number_of_runs_but_never_into_silence():
    assert [heartbeat_ms(runs) for runs in (1, 50, 500, 10**6)] == [1000, 1000, 5000, 20_000]
    assert 2 * heartbeat_ms(10**6) < SILENT_AFTER_MS


async def test_many_changes_travel_in_one_report(cluster):
    await cluster.turn()
    cluster.desire(*[sleeper() for _ in range(50)], want="stopped")
    await cluster.turn()
    assert [len(report.runs) for report in cluster.server.reports] == [0, 50]


@pytest.mark.parametrize("fate", ["lost", "receipt lost", "not followed"])
async def test_an_outcome_is_kept_until_it_is_acknowledged_even_over_a_restart(cluster, fate):
    cluster.desire(spec := a_run("sh", "-c", "exit 3"))
    await cluster.turn()
    outcome = await cluster.harness.ended(spec)
    cluster.server.fates = [fate] * 3
    for _ in range(3):
        await cluster.turn()
    cluster.server.runs.clear()
    cluster.restart()
    assert await cluster.until(spec, "ended") == outcome


async def test_a_server_that_cannot_follow_gets_everything_again(cluster):
    cluster.desire(spec := sleeper())
    await cluster.until(spec, "running")
    cluster.server.fates = ["not followed"]
    await cluster.turn(SECOND)
    await cluster.turn()
    again = cluster.server.reports[-1]
    assert (again.full, [run.id for run in again.runs], len(again.nodes)) == (True, [spec.id], 1)
    sequences = [report.sequence for report in cluster.server.reports]
    assert sequences == sorted(set(sequences))


async def test_an_end_during_a_report_is_not_taken_as_acknowledged_by_it(cluster):
    cluster.desire(spec := sleeper())
    await cluster.operator.step(0)

    async def end_meanwhile():
        await cluster.harness.stop(spec)
        await cluster.operator.step(0)

    cluster.server.fates = [end_meanwhile]
    await cluster.operator.report(0)
    assert cluster.server.runs[spec.id].state != "ended"
    assert (await cluster.until(spec, "ended")).cause == "stopped"


async def test_a_late_message_never_starts_a_finished_run_again(cluster):
    late = cluster.desire(spec := a_run("true"))
    await cluster.until(spec, "ended")
    for _ in range(2):
        await cluster.turn(HOUR)
        cluster.operator.accept(late)
    cluster.desire(settled_runs=[spec.id])
    cluster.operator.accept(late)
    await cluster.turn()
    assert cluster.runtime.calls["start"] == 1
    assert cluster.server.runs[spec.id].cause == "exited"


async def test_a_restored_server_is_told_again_how_a_run_ended(cluster):
    cluster.desire(spec := a_run("sh", "-c", "exit 3"))
    outcome = await cluster.until(spec, "ended")
    await cluster.turn()
    cluster.server.epoch, cluster.server.position, cluster.server.runs = "restored", 0, {}
    cluster.desire(spec, full=True)
    assert await cluster.until(spec, "ended") == outcome
    assert cluster.server.reports[-1].full
    assert cluster.runtime.calls["start"] == 1


@pytest.mark.parametrize(
    ("want", "seen", "cause"),
    [("stopped", False, "stopped"), ("running", True, "lost"), ("stopped", True, "lost")],
)
async def test_a_run_of_which_there_is_no_trace_is_ended_unstarted(cluster, want, seen, cause):
    cluster.desire(spec := sleeper(), want=want, seen=seen)
    report = await cluster.until(spec, "ended")
    assert (report.cause, report.running_ms, cluster.runtime.calls["start"]) == (cause, 0, 0)


async def test_a_run_that_the_server_does_not_know_is_reported_and_left_alone(cluster):
    spec = await cluster.harness.sleeper(members=[cluster.harness.slice_of(0)])
    volume = await cluster.harness.volume()
    cluster.desire(full=True, settled_runs=[spec.id])
    assert (await cluster.until(spec, "running")).holds == spec.members
    await cluster.turn(HOUR)
    assert cluster.runtime.calls["stop"] == 0
    assert (cluster.harness.settings.state_dir / "volumes" / volume.id).is_dir()


async def test_failed_stops_are_retried_and_the_run_ends_only_when_it_is_gone(cluster):
    cluster.desire(spec := sleeper())
    await cluster.until(spec, "running")
    cluster.runtime.failures["stop"] = 2
    cluster.desire(spec, want="stopped", seen=True)
    for _ in range(2):
        cluster.now = await cluster.turn()
        assert cluster.server.runs[spec.id].state == "running"
    assert (await cluster.until(spec, "ended")).cause == "stopped"
    assert cluster.runtime.calls["stop"] == 3


async def test_nothing_is_reported_or_started_while_the_runtime_cannot_be_seen(cluster):
    spec = await cluster.harness.sleeper()
    cluster.runtime.failures.update(observe=3, inventory=2)
    cluster.desire(spec, seen=True)
    await cluster.until(spec, "running")
    assert [run.state for run in cluster.server.reports[0].runs] == ["running"]
    assert cluster.runtime.calls["start"] == 0


async def test_a_start_that_keeps_failing_ends_at_its_deadline_with_the_cause(cluster):
    cluster.runtime.failures["start"] = 1000
    cluster.desire(spec := sleeper(start_deadline_ms=60 * SECOND))
    while cluster.now <= 60 * SECOND:
        cluster.now = await cluster.turn()
    report = cluster.server.runs[spec.id]
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert "start is out of order" in report.message
    assert 5 < cluster.runtime.calls["start"] < 20


async def test_a_start_is_given_up_only_once_the_server_knows_that_it_waits(cluster):
    """Else the next operator would begin it, and a late verdict would free its card."""
    cluster.runtime.failures["start"] = 1000
    cluster.desire(spec := sleeper(start_deadline_ms=10 * SECOND))
    cluster.server.fates = ["receipt lost"] * 4
    for _ in range(4):
        assert await cluster.turn(6 * SECOND) > cluster.now
    assert cluster.server.runs[spec.id].state == "starting"
    assert (await cluster.until(spec, "ended")).cause == "start_failed"


async def test_the_operator_enforces_a_runtime_cap_that_the_runtime_does_not(cluster):
    cluster.desire(spec := sleeper(max_runtime_ms=200))
    report = await cluster.until(spec, "ended")
    assert report.cause == "runtime_cap"
    assert report.running_ms >= 200


async def test_a_run_waits_for_its_volume_which_is_retried(cluster, tmp_path):
    volume = a_volume(source=str(tmp_path / "later"))
    cluster.desire(spec := sleeper(mounts=[mount_of(volume, "data")]), volumes=[volume])
    assert "no folder" in (await cluster.until(spec, "starting")).message
    assert cluster.server.volumes[volume.id].state == "failed"
    cluster.desire(spec, seen=True)
    (tmp_path / "later").mkdir()
    await cluster.until(spec, "running")
    assert cluster.server.volumes[volume.id].state == "ready"


async def test_a_run_whose_volume_never_comes_fails_at_its_deadline(cluster):
    cluster.desire(spec := sleeper(mounts=[mount_of(a_volume(), "data")], start_deadline_ms=900))
    report = await cluster.until(spec, "ended")
    assert (report.cause, report.message) == ("start_failed", "The volume 'data' is not ready.")


async def test_a_volume_is_deleted_when_asked_although_the_first_try_fails(cluster):
    cluster.desire(volumes=[volume := a_volume()])
    await cluster.turn()
    cluster.runtime.failures["sync_volume"] = 1
    cluster.desire(volumes=[volume.model_copy(update={"want": "deleted"})])
    await cluster.turn()
    assert cluster.server.volumes[volume.id].state == "ready"
    await cluster.turn(SECOND)
    assert cluster.server.volumes[volume.id].state == "deleted"
    assert not (cluster.harness.settings.state_dir / "volumes" / volume.id).exists()


async def test_a_card_that_turns_faulty_is_reported(cluster):
    await cluster.turn()
    (faults := cluster.harness.settings.state_dir / "faults").mkdir()
    (faults / "0").touch()
    await cluster.turn(5 * SECOND)
    assert cluster.server.reports[-1].nodes[0].cards[0].fault == "A simulated fault."


async def test_a_large_first_report_is_split_and_a_node_that_goes_is_named(cluster, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_ITEMS", 4)
    box, facts = outbox.Outbox("stream"), (await cluster.runtime.inventory()).facts
    box.put_inventory(facts, [NodeReport(name="a", cpu_milli=1, memory_mib=1)])
    box.is_complete = True
    for number in range(10):
        box.runs.put(str(number), RunReport(id=str(number), state="running"))
    reports = []
    while box.has_news():
        reports.append(box.compose())
        box.confirm(reports[-1], Receipt(stored=True, epoch="e", position=1))
        box.put_inventory(facts, [])
    assert [(each.full, len(each.runs), each.removed_nodes) for each in reports] == [
        (True, 4, []),
        (False, 4, ["a"]),
        (False, 2, []),
    ]


@pytest.mark.parametrize("seed", range(4))
async def test_in_any_weather_each_job_runs_once_and_its_true_end_arrives(cluster, tmp_path, seed):
    chance, server, starts = random.Random(seed), cluster.server, tmp_path / "starts"
    jobs = [a_run("sh", "-c", f"echo {code} >> {starts}; exit {code}") for code in range(8)]
    asked, sent = [], []

    def unfinished():
        return [job for job in asked if job.id not in server.runs or not server.runs[job.id].cause]

    def ask_for_all():
        for job in unfinished():
            sent.append(cluster.desire(job, seen=job.id in server.runs))

    while len(asked) < len(jobs) or unfinished():
        match chance.choice(["ask", "replay", "drop", "break", "restart", "wait"]):
            case "ask":
                asked = jobs[: len(asked) + 1]
                ask_for_all()
            case "replay" if sent:
                cluster.operator.accept(chance.choice(sent))
            case "drop":
                server.fates.append(chance.choice(["lost", "receipt lost", "not followed"]))
            case "break":
                cluster.runtime.failures[chance.choice(["start", "observe", "forget"])] = 1
            case "restart":
                await cluster.harness.restart()
                cluster.restart()
                sent.clear()  # a reply cannot reach a later process than the one that asked
                ask_for_all()
        await cluster.turn(chance.randrange(300))

    ends = [run for report in server.reports for run in report.runs if run.cause]
    assert {(run.id, run.cause, run.members[0].exit_code) for run in ends} == {
        (job.id, "exited", code) for code, job in enumerate(jobs)
    }
    assert sorted(starts.read_text().split()) == [str(code) for code in range(8)]


async def test_a_run_that_ends_before_it_has_settled_is_never_reported_as_running(cluster):
    cluster.desire(spec := sleeper(settle_ms=HOUR))
    await cluster.until(spec, "starting")
    while (await cluster.harness.report(spec)).state != "running":
        await cluster.turn(100)
    await cluster.turn(100)
    cluster.desire(spec, want="stopped")
    await cluster.until(spec, "ended")
    states = {run.state for report in cluster.server.reports for run in report.runs}
    assert states == {"starting", "ended"}


async def test_a_run_is_reported_as_running_once_it_has_settled(cluster):
    cluster.desire(spec := sleeper(settle_ms=300))
    assert (await cluster.until(spec, "running")).running_ms >= 300
