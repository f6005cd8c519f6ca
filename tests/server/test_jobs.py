"""Retries, arrays and dependencies."""

from aliquot.model.clock import HOUR, MINUTE, SECOND
from aliquot.model.sync import VolumeReport
from tests.support.outbox import notices_of
from tests.support.world import refused


def finish(world, job, exit_code=0, cause="exited"):
    world.cluster.end(job, cause, exit_code)
    return world.get(job)


def running(client, array):
    return [job for job in client.arrays.jobs(array) if job.state == "running"]


def test_a_failed_job_is_tried_again_after_a_doubling_delay_and_pays_only_for_its_runs(world):
    ada = world.user("ada")
    job = world.run(ada, gpus=1, retries=3, retry_delay="20m")

    for tried, (cause, minutes) in enumerate(
        [("exited", 20), ("lost", 40), ("out_of_memory", 60)], 1
    ):
        world.advance(HOUR)
        job = finish(world, job, 3, cause)
        assert (job.state, job.wait.reason, job.failed_tries) == ("queued", "retry", tried)
        assert job.message.startswith(f"Try {tried} of 4 failed")
        world.restart_server()
        world.advance(minutes * MINUTE - 1)
        assert world.get(job).state == "queued"
        world.advance(1)
        assert (world.get(job).state, world.get(job).runs) == ("running", tried + 1)

    job = finish(world, job, 7)
    assert (job.state, job.reason, job.exit_code, job.cost) == ("terminated", "failed", 7, "3")
    assert job.message == "All 4 tries failed. It exited with code 7."


def test_only_failures_use_up_tries_and_a_pause_or_stop_holds_between_them(world):
    ada = world.user("ada")
    assert finish(world, world.run(ada, retries=1)).reason == "completed"
    assert finish(world, world.run(ada, retries=1), None, "start_failed").state == "terminated"
    capped = world.run(ada, retries=1, max_runtime="1m")
    world.advance(MINUTE)
    assert world.get(capped).reason == "runtime_cap"

    job = finish(world, world.run(ada, retries=1), None, "refused")
    world.advance(MINUTE)
    ada.sessions.pause(job)
    world.settle()
    ada.sessions.resume(job)
    assert (world.get(job).state, world.get(job).failed_tries) == ("running", 0)

    ada.sessions.pause(finish(world, job, 1))
    world.advance(MINUTE)
    assert world.get(job).state == "paused"
    ada.sessions.resume(job)
    assert world.get(job).state == "running"

    stopped = world.run(ada, retries=5)
    world.cluster.end(stopped, exit_code=1)  # just before the stop reaches it
    ada.sessions.stop(stopped)
    assert (world.get(stopped).state, world.get(stopped).runs) == ("terminated", 1)
    with refused("invalid", "Only a job"):
        ada.sessions.start(retries=1)


def test_a_preemption_is_not_a_failed_try(world):
    ada = world.user("ada")
    victim = world.run(ada, gpus=2, spot=True, retries=1)
    for _ in range(3):
        guaranteed = world.run(ada, gpus=2)
        assert (guaranteed.state, world.get(victim).state) == ("running", "queued")
        finish(world, guaranteed)
    assert (world.get(victim).runs, world.get(victim).failed_tries) == (4, 0)


def test_an_array_leaves_a_home_that_one_node_has_unless_it_works_there(world):
    ada = world.user("ada")
    finish(world, world.run(ada))
    (home,) = ada.volumes.list()
    world.cluster.volume_reports[home.id] = VolumeReport(id=home.id, state="ready", node="node-1")
    world.settle()
    arrays = [ada.arrays.create("0", ["x"], workdir=it) for it in (None, "job-uploads/code")]
    world.settle()

    spread, tied = (running(ada, array)[0] for array in arrays)
    assert "scratch $HOME" in spread.warnings[0]
    assert [mount.is_home for mount in world.cluster.run_of(tied).spec.mounts] == [True]


def test_a_gang_is_tried_again_whole(world):
    job = world.run(world.user("ada"), gpus=1, members=2, retries=1)
    assert finish(world, job, 1).cards == []
    world.advance(10 * SECOND)
    assert (world.get(job).runs, len(world.get(job).cards)) == (2, 2)


def test_an_array_runs_each_index_once_within_its_limit_also_across_restarts(world):
    ada = world.user("ada")
    array = ada.arrays.create("0-6,10", ["train"], parallel=3, name="sweep", env={"A": "b"})
    seen = []
    world.settle()
    while jobs := running(ada, array):
        assert len(jobs) == min(3, 8 - len(seen))
        env = world.cluster.run_of(jobs[0]).spec.env
        assert (env["A"], env["ALIQUOT_ARRAY_COUNT"]) == ("b", "8")
        assert jobs[0].name == f"sweep.{env['ALIQUOT_ARRAY_INDEX']}"
        seen.append(jobs[0].array_index)
        world.cluster.end(jobs[0], exit_code=int(seen[-1] in (2, 3, 10)))
        world.cluster.exchange()
        if len(seen) == 2:  # between a job's end and the making of the next
            world.restart_server()
        world.settle()

    array = ada.arrays.get("sweep")
    assert seen == [0, 1, 2, 3, 4, 5, 6, 10]
    assert (array.state, array.succeeded, array.failed_indexes) == ("failed", 5, "2-3,10")
    assert [notice.text for notice in notices_of(world, ada) if notice.kind.startswith("job")] == [
        "Of 8 jobs, 5 succeeded, 3 failed."
    ]


def test_only_its_owner_resumes_all_the_paused_jobs_of_an_array(world):
    ada, boss = world.user("ada"), world.user("boss", role="group_admin")
    array = ada.arrays.create("0-2", ["train"], preset="S")
    world.settle()
    for job in running(ada, array)[:2]:
        boss.sessions.pause(job)
    world.settle()

    with refused("forbidden", "Only its owner"):
        boss.arrays.resume(array)
    ada.arrays.resume(array)
    world.settle()

    assert [(job.state, job.runs) for job in ada.arrays.jobs(array)] == [
        ("running", runs) for runs in (2, 2, 1)
    ]


def test_an_array_can_be_stopped_whole_and_says_why_if_its_jobs_are_refused(world):
    ada, boss = world.user("ada"), world.user("boss", role="group_admin")
    array = ada.arrays.create("0-9999", ["train"], parallel=3, gpus=1, retries=1)
    world.settle()
    retried = finish(world, running(ada, array)[0], 1)
    assert (retried.state, len(ada.arrays.jobs(array))) == ("queued", 3)  # it keeps its turn

    assert boss.arrays.stop(array).state == "stopping"
    world.settle()
    array = ada.arrays.get(array)
    assert (array.state, array.not_started, ada.sessions.list()) == ("stopped", 9997, [])

    array = ada.arrays.create("1-5", ["train"], parallel=1, priority=0, max_runtime="2h")
    world.settle()
    world.admin.policies.set(ada.email, max_runtime="1h")
    finish(world, running(ada, array)[0])
    array = ada.arrays.get(array)
    assert (array.state, array.succeeded) == ("failed", 1)
    assert "From index 2 on, its jobs were refused. Policy caps" in array.message

    for indexes, why in [("5-1", "no index"), ("0-10000", "10,000"), ("a", "0-99"), ("", "0-99")]:
        with refused("invalid", why):
            ada.arrays.create(indexes, ["train"])
    with refused("never_fits"):
        ada.arrays.create("0-1", ["train"], gpus=3)


def test_a_job_says_what_it_waits_for_and_starts_when_all_have_completed(world):
    ada = world.user("ada")
    prepare = world.run(ada, name="prepare", retries=1)
    sweep = ada.arrays.create("0-1", ["train"], name="sweep", after=["prepare"])
    report = ada.sessions.run(["report"], after=["prepare", "sweep"])
    assert report.wait.message == "Waiting for prepare, sweep to complete."
    assert not ada.sessions.quote(["x"], kind="job", after=["sweep"]).starts_now

    finish(world, prepare, 1)  # a try that is repeated fails nobody
    world.advance(10 * SECOND)
    assert (ada.arrays.get(sweep).state, ada.arrays.jobs(sweep)) == ("waiting", [])
    world.restart_server()
    finish(world, prepare)
    ada.sessions.resume(ada.sessions.pause(report))
    assert world.get(report).wait.message == "Waiting for sweep to complete."

    for job in running(ada, sweep):
        assert world.get(report).state == "queued"
        finish(world, job)
    assert world.get(report).state == "running"
    assert world.run(ada, after=["prepare"]).state == "running"


def test_a_failure_ends_all_that_waits_on_it_with_the_first_cause(world):
    ada, eve = world.user("ada"), world.user("eve")
    first, slow = world.run(ada, name="first"), world.run(ada, name="slow")
    chain = [ada.sessions.run(["x"], after=["slow", "first"])]
    for _ in range(3):
        chain.append(ada.sessions.run(["x"], after=[chain[-1].id]))
    array = ada.arrays.create("0-99", ["x"], after=[chain[-1].id])
    given_up = ada.sessions.stop(ada.sessions.run(["x"], after=["slow"]))

    finish(world, first, 2)

    cause = "It never ran: first did not complete. It exited with code 2."
    ends = {(it.reason, it.message, it.runs) for it in map(world.get, chain)}
    assert ends == {("dependency_failed", cause, 0)}
    assert (ada.arrays.get(array).state, ada.arrays.get(array).message) == ("failed", cause)
    assert world.get(given_up).reason == "stopped"
    assert world.sql("SELECT * FROM dependencies") == []
    with refused("dependency_failed", "first did not complete"):
        ada.sessions.run(["x"], after=["first"])
    with refused("not_found", "no job or array"):
        eve.sessions.run(["x"], after=[slow.id])
