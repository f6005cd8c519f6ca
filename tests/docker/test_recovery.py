"""What becomes of runs when the operator is away, or someone else has a hand in the engine."""

import asyncio
import json
from datetime import datetime

import pytest

from aliquot.runtimes.docker import planning, runtime, watching
from aliquot.runtimes.docker.engine import Engine
from aliquot.runtimes.interface import Member
from tests.support.podman import podman
from tests.support.waiting import eventually

pytestmark = pytest.mark.podman

WAIT = "until [ -e /tmp/go ]; do sleep 0.05; done"


def name_of(spec):
    return f"aliquot-{spec.id}-0"


def release(spec):
    podman("exec", name_of(spec), "touch", "/tmp/go")


async def test_a_job_that_ends_while_the_operator_is_away_keeps_its_code_time_and_log(docker):
    spec = await docker.shell(rf"printf 'ready\n\377'; {WAIT}; printf ' and after'; exit 6")
    await docker.close()
    release(spec)
    podman("wait", name_of(spec))
    state = json.loads(podman("inspect", name_of(spec)))[0]["State"]
    began, ended = (datetime.fromisoformat(state[at]) for at in ("StartedAt", "FinishedAt"))
    await docker.restart()
    report = await docker.ended(spec)
    assert (report.cause, report.members[0].exit_code) == ("exited", 6)
    assert abs(report.running_ms - (ended - began).total_seconds() * 1000) <= 2
    log = b"".join([data async for _, data in docker.access.logs(Member(spec.id))])
    assert log == b"ready\n\xff and after"


async def test_the_log_carries_on_when_the_engine_has_dropped_its_beginning(docker, monkeypatch):
    monkeypatch.setattr(planning, "ENGINE_LOG_BYTES", 200_000)
    script = f"echo ready; {WAIT}; seq 30000; rm /tmp/go; {WAIT}; echo last"
    spec = await docker.shell(script)
    await docker.close()
    release(spec)
    await eventually(lambda: podman("logs", name_of(spec)).endswith("30000\n"))
    await docker.restart()
    await docker.printed(spec, "\n30000\n")
    release(spec)
    await docker.ended(spec)
    log = await docker.log(spec)
    assert log.startswith("ready\n\n[aliquot: a part of the log was not kept]\n")
    assert log.endswith("29999\n30000\nlast\n")
    assert log.count("30000") == 1


@pytest.mark.parametrize("meddling", [("rm", "--force"), ("stop",)])
async def test_a_container_ended_from_outside_is_lost(docker, meddling):
    spec = await docker.sleeper()
    await asyncio.to_thread(podman, *meddling, name_of(spec))
    report = await docker.ended(spec)
    assert report.cause == "lost"
    assert "outside Aliquot" in report.message
    assert await docker.log(spec) == "ready\n"


async def test_a_container_removed_unseen_is_lost_and_billed_only_while_it_was_watched(docker):
    spec = await docker.sleeper()
    await docker.close()
    at_close = await docker.report(spec)
    podman("rm", "--force", name_of(spec))
    await docker.restart()
    await docker.runtime.start(spec)
    report = await docker.ended(spec)
    assert report.cause == "lost"
    assert 0 < report.running_ms <= at_close.running_ms
    assert name_of(spec) not in podman("ps", "--all")


async def test_after_a_reboot_what_ran_is_lost(docker, monkeypatch):
    spec = await docker.sleeper()
    await docker.close()
    podman("stop", name_of(spec))
    monkeypatch.setattr(runtime, "boot_id", lambda: "the next boot")
    await docker.restart()
    report = await docker.ended(spec)
    assert (report.cause, report.message) == ("lost", "The machine restarted.")
    assert report.running_ms > 0


async def test_a_stop_ends_in_a_kill_although_the_operator_has_gone(docker):
    script = "trap 'echo asked' TERM; echo ready; while :; do sleep 0.1; done"
    spec = await docker.shell(script, grace_ms=2000)
    await docker.runtime.stop(spec.id)
    await docker.printed(spec, "asked")
    await docker.close()
    assert podman("wait", name_of(spec)) == "137\n"
    await docker.restart()
    assert (await docker.ended(spec)).cause == "stopped"


async def test_a_quiet_run_costs_the_engine_no_calls_and_a_forgotten_one_leaves_nothing(
    docker, monkeypatch
):
    # As for a run that has been quiet for a while: its second looks have become rare.
    monkeypatch.setattr(watching, "_RECHECK_SECONDS", (60, 60))
    spec = await docker.sleeper()
    await asyncio.sleep(0.5)  # for the events of its start
    calls = []
    inspect = Engine.inspect
    monkeypatch.setattr(Engine, "inspect", lambda *given: calls.append(1) or inspect(*given))
    for _ in range(15):
        await docker.runtime.observe()
        await docker.runtime.sample()
        await asyncio.sleep(0.1)
    assert calls == []
    await docker.stop(spec)
    assert calls
    await docker.runtime.forget(spec.id)
    assert spec.id not in podman("ps", "--all") + podman("network", "ls")
