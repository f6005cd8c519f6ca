"""The process runtime's hold on what it starts."""

import asyncio
import json
import os
import signal
import sys

import psutil
import pytest

from aliquot.model.errors import InvalidError
from aliquot.runtimes.interface import Member
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.logfiles import LogWriter, prune_logs
from aliquot.runtimes.process import runs
from aliquot.runtimes.process.supervisor.records import read_status
from tests.support.runs import a_run
from tests.support.waiting import eventually, wait_until

# Each prints its pid: a plain child, one in a session of its own, and an orphan that has also
# dropped its environment and ignores SIGTERM.
ESCAPERS = """
sleep 600 & echo $!
setsid sleep 600 & echo $!
(trap '' TERM; setsid env -i sleep 600 & echo $!)
echo ready
"""


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def status_of(process, spec):
    return read_status(Layout(process.settings.state_dir).member(Member(spec.id)))


async def printed_pids(process, spec):
    return [int(word) for word in (await process.log(spec)).split() if word.isdigit()]


async def test_stopping_ends_every_descendant_and_what_was_run_inside(process):
    spec = await process.shell(ESCAPERS + "wait", grace_ms=300)
    _, output, _ = await process.execute(spec, "sh", "-c", "setsid sleep 600 & echo $!")
    pids = [*await printed_pids(process, spec), int(output)]
    assert [is_alive(pid) for pid in pids] == [True] * 4
    await process.stop(spec)
    assert not any(map(is_alive, pids))


async def test_what_a_finished_job_leaves_behind_is_ended_before_it_is_reported(process):
    spec = await process.start("sh", "-c", ESCAPERS, grace_ms=300)
    report = await process.ended(spec)
    assert (report.cause, report.members[0].exit_code) == ("exited", 0)
    assert [is_alive(pid) for pid in await printed_pids(process, spec)] == [False] * 3


async def test_a_child_has_the_whole_grace_period_although_its_shell_dies_at_once(process):
    child = "trap 'sleep 0.4 && echo saved; exit' TERM; echo ready; sleep 600 & wait"
    spec = await process.shell(f'sh -c "{child}"; true')
    await process.stop(spec)
    assert "saved" in await process.log(spec)


async def test_a_suspended_run_is_woken_to_take_its_sigterm(process):
    spec = await process.shell("trap 'exit 3' TERM; echo ready; kill -STOP $$", grace_ms=600_000)
    assert (await process.stop(spec)).members[0].exit_code == 3


async def test_a_killed_supervisors_leftovers_are_ended_before_the_run_is_lost(process):
    spec = await process.shell(ESCAPERS.replace("env -i", "") + "wait")
    pids = await printed_pids(process, spec)
    before = await process.report(spec)
    os.kill(status_of(process, spec)["supervisor"], signal.SIGKILL)
    report = await process.ended(spec)
    assert not any(map(is_alive, pids))
    assert report.cause == "lost"
    assert report.running_ms >= before.running_ms
    assert "ready" in await process.log(spec, follow=True)


async def test_a_shutdowns_sigterm_loses_the_run_rather_than_finishing_it(process):
    spec = await process.sleeper()
    os.kill(status_of(process, spec)["supervisor"], signal.SIGTERM)
    assert (await process.ended(spec)).cause == "lost"


async def test_after_a_reboot_a_run_is_lost_and_its_old_pids_are_left_alone(process, monkeypatch):
    spec = await process.shell("echo $$ ready; exec sleep 600")
    [pid] = await printed_pids(process, spec)
    supervisor = status_of(process, spec)["supervisor"]
    os.kill(supervisor, signal.SIGKILL)
    wait_until(lambda: not is_alive(supervisor))
    monkeypatch.setattr(runs, "boot_id", lambda: "another boot")
    try:
        await process.restart()
        report = await process.report(spec)
        assert (report.cause, report.message) == ("lost", "The machine restarted.")
        assert is_alive(pid)
    finally:
        os.kill(pid, signal.SIGKILL)


async def test_a_start_cut_short_by_a_crash_is_refused_and_never_begun(process):
    spec = a_run("echo", "begun")
    runs.Run.create(Layout(process.settings.state_dir), spec, ports=[20000])
    await process.restart()
    await process.runtime.start(spec)
    report = await process.ended(spec)
    assert (report.cause, report.running_ms) == ("refused", 0)
    assert await process.log(spec) == ""


async def test_a_forgotten_run_is_not_begun_again(process):
    spec = await process.start("echo", "begun")
    await process.ended(spec)
    await process.runtime.forget(spec.id)
    await process.runtime.start(spec)
    assert (await process.ended(spec)).cause == "lost"
    assert await process.log(spec) == "begun\n"


async def test_the_runtime_cap_holds_with_no_operator(process):
    spec = await process.start("sleep", "600", max_runtime_ms=300)
    await process.runtime.close()
    await process.log(spec, follow=True)
    await process.restart()
    report = await process.ended(spec)
    assert report.cause == "runtime_cap"
    assert report.running_ms >= 300


async def test_a_run_can_still_be_stopped_when_no_new_status_file_can_be_made(process):
    spec = await process.sleeper()
    folder = Layout(process.settings.state_dir).member(Member(spec.id))
    (folder / ".status.json").symlink_to("/dev/full")
    assert (await process.stop(spec)).members[0].exit_code == 143


async def test_a_notebook_that_misses_its_deadline_fails_and_costs_nothing(process):
    report = await process.ended(await process.start(start_deadline_ms=50))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert "0.05 seconds" in report.message


@pytest.mark.parametrize(
    ("content", "mode", "cause"),
    [
        ("#!/bin/sh\n", 0o644, "is not executable"),
        ("#!/no/such/shell\n", 0o755, "interpreter"),
        ("echo hello\n", 0o755, "#! line"),
    ],
)
async def test_a_script_that_cannot_run_says_why(process, tmp_path, content, mode, cause):
    script = tmp_path / "script"
    script.write_text(content)
    script.chmod(mode)
    report = await process.ended(await process.start(str(script)))
    assert report.cause == "start_failed"
    assert cause in report.message


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"workdir": "nowhere"}, "nowhere' does not exist"),
        ({"command": []}, "empty"),
        ({"command": ["echo", "\0"]}, "null byte"),
        ({"env": {"HUGE": "x" * 200_000}}, "too long"),
    ],
)
async def test_a_start_that_cannot_succeed_says_why(process, fields, cause):
    report = await process.ended(await process.start("true", **fields))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert cause in report.message


async def test_a_run_on_a_card_that_has_gone_is_refused(process):
    spec = await process.start("true", members=[process.member(cards=["GPU-gone"])])
    assert (await process.ended(spec)).cause == "refused"


async def test_an_id_cannot_lead_out_of_the_state_folder(process):
    with pytest.raises(InvalidError):
        await process.start("true", id="../outside")
    with pytest.raises(InvalidError):
        process.access.logs(Member(".."))


async def test_none_of_the_platforms_environment_reaches_a_run(process, monkeypatch):
    for name in ("ALIQUOT_JOIN_TOKEN", "DATABASE_URL", "CUDA_VISIBLE_DEVICES", "PYTHONPATH"):
        monkeypatch.setenv(name, "platform-secret")
    output = await process.job("env; cat /proc/$PPID/environ")
    assert "platform-secret" not in output
    assert {"CUDA_VISIBLE_DEVICES=", "USER=ada", "PYTHONUNBUFFERED=1"} <= set(output.splitlines())


async def test_a_run_inherits_no_open_files_and_no_ignored_signals(process):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # as under nohup
    try:
        output = await process.job("ls /proc/$$/fd; grep SigIgn /proc/$$/status")
    finally:
        signal.signal(signal.SIGHUP, before)
    *descriptors, _, ignored = output.split()
    assert descriptors == ["0", "1", "2"]
    # glibc keeps signals 32 and 33 for itself, and its posix_spawn (as in make) ignores them.
    assert int(ignored, 16) & ~(0b11 << 31) == 0


async def test_a_supervisor_is_outside_the_operators_tree_and_loads_no_packages(process):
    supervisor = psutil.Process(status_of(process, await process.sleeper())["supervisor"])
    await eventually(lambda: supervisor.ppid() != os.getpid())
    assert supervisor not in psutil.Process().children(recursive=True)
    assert not [area for area in supervisor.memory_maps() if "site-packages" in area.path]


async def test_the_cpu_of_children_that_have_exited_is_counted(process):
    spec = await process.sleeper(members=[process.slice_of(0)])
    assert (await process.runtime.sample())[spec.id].cpu_milli is None
    burn = "import time\nwhile time.process_time() < 0.3: pass"
    await process.execute(spec, sys.executable, "-Sc", burn)
    sample = (await process.runtime.sample())[spec.id]
    assert sample.cpu_milli > 0
    assert sample.card_percent == pytest.approx(min(100, sample.cpu_milli / 10))
    await asyncio.sleep(0.01)
    assert (await process.runtime.sample())[spec.id].cpu_milli == 0


async def test_runs_at_the_same_time_get_different_ports(process):
    specs = [await process.shell("echo $PORT ready; exec sleep 600") for _ in range(3)]
    assert len({json.loads((await process.log(spec)).split()[0]) for spec in specs}) == 3


def test_the_oldest_logs_of_ended_runs_go_first(tmp_path):
    for age, name in enumerate(["new", "old", "older", "live"]):
        folder = tmp_path / name / "0"
        folder.mkdir(parents=True)
        LogWriter(folder).write(bytes(1_000_000))
        os.utime(folder / "0", (1000 - age, 1000 - age))
    prune_logs(tmp_path, 3_500_000, keep={"live"})
    assert {run.name for run in tmp_path.iterdir()} == {"new", "old", "live"}
