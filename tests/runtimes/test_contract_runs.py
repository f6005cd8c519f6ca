"""What every runtime promises the operator."""

import asyncio

import pytest

from tests.support.runs import a_run, mount_of
from tests.support.waiting import eventually

BUSY = "echo ready; while :; do :; done"


@pytest.mark.parametrize(
    ("script", "code"), [("true", 0), ("exit 3", 3), ("sh -c 'kill -9 $$'; exit $?", 137)]
)
async def test_a_job_ends_with_its_true_exit_code(harness, script, code):
    report = await harness.ended(await harness.start("sh", "-c", script))
    assert (report.cause, report.members[0].exit_code) == ("exited", code)


async def test_a_job_is_timed_and_reported_with_what_it_holds(harness):
    spec = await harness.start("sh", "-c", "sleep 0.3", members=[harness.slice_of(0)])
    report = await harness.ended(spec)
    assert report.running_ms >= 250
    assert report.holds == spec.members
    assert await harness.report(spec) == report


async def test_the_end_of_a_run_wakes_the_operator(harness):
    spec = await harness.start("sh", "-c", "sleep 0.3")
    async with asyncio.timeout(60):
        while (await harness.report(spec)).state != "ended":
            await harness.runtime.wait_for_change()


async def test_a_missing_command_fails_the_start_with_the_cause_and_costs_nothing(harness):
    report = await harness.ended(await harness.start("no-such-program"))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert "no-such-program" in report.message


async def test_a_missing_image_fails_the_start_with_the_cause(harness):
    report = await harness.ended(await harness.start("true", image="localhost/no-such-image"))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert "no-such-image" in report.message


async def test_a_run_starts_once_however_often_it_is_asked_for(harness):
    mounts = [mount_of(await harness.volume())]
    spec = await harness.start("sh", "-c", "echo once >> starts", mounts=mounts)
    await harness.runtime.start(spec)
    await harness.ended(spec)
    await harness.restart()
    await harness.runtime.start(spec)
    await harness.ended(spec)
    assert await harness.job("cat starts", mounts=mounts) == "once\n"


async def test_an_exit_after_our_signal_is_a_stop_even_with_code_zero(harness):
    spec = await harness.shell("trap 'echo saved; exit 0' TERM; echo ready; sleep 600 & wait")
    report = await harness.stop(spec)
    assert (report.cause, report.members[0].exit_code) == ("stopped", 0)
    assert "saved" in await harness.log(spec)


async def test_a_job_that_exited_before_the_stop_has_finished(harness):
    spec = await harness.start("sh", "-c", "exit 4")
    await harness.log(spec, follow=True)
    report = await harness.stop(spec)
    assert (report.cause, report.members[0].exit_code) == ("exited", 4)


async def test_a_run_that_ignores_sigterm_is_killed_after_its_grace(harness):
    spec = await harness.shell("trap '' TERM; echo ready; sleep 600", grace_ms=1000)
    before = await harness.report(spec)
    report = await harness.stop(spec)
    assert (report.cause, report.members[0].exit_code) == ("stopped", 137)
    assert report.running_ms >= before.running_ms + 990


async def test_a_stop_right_after_the_start_is_not_missed(harness):
    report = await harness.stop(await harness.start("sh", "-c", "exec sleep 600"))
    assert report.cause == "stopped"


async def test_stopping_or_forgetting_an_unknown_run_is_harmless(harness):
    await harness.runtime.stop(a_run().id)
    await harness.runtime.forget(a_run().id)
    assert await harness.runtime.observe() == []


async def test_a_restarted_operator_adopts_what_runs_and_learns_what_ended(harness):
    running = await harness.sleeper()
    ending = await harness.start("sh", "-c", "sleep 0.2; exit 7")
    before = await harness.report(running)
    await harness.restart()
    assert (await harness.ended(ending)).members[0].exit_code == 7
    assert (await harness.running(running)).running_ms > before.running_ms
    assert (await harness.stop(running)).cause == "stopped"


async def test_a_forgotten_run_leaves_only_its_log(harness):
    spec = await harness.start("sh", "-c", "echo out; echo err >&2")
    await harness.ended(spec)
    await harness.runtime.forget(spec.id)
    await harness.restart()
    assert await harness.runtime.observe() == []
    assert sorted((await harness.log(spec)).split()) == ["err", "out"]


async def test_a_failed_member_ends_the_others_and_gives_the_cause(harness):
    spec = await harness.start(
        *("sh", "-c", '[ "$ALIQUOT_RANK" = 1 ] && sleep 0.3 && exit 5; exec sleep 600'),
        members=[harness.member(rank=0), harness.member(rank=1)],
    )
    report = await harness.ended(spec)
    assert (report.cause, report.failed_member) == ("exited", 1)
    assert report.members[1].exit_code == 5


async def test_a_run_sees_only_its_own_cards_whatever_its_environment_says(harness):
    show = 'echo "$NVIDIA_VISIBLE_DEVICES"'
    env = {"NVIDIA_VISIBLE_DEVICES": "all"}
    assert await harness.job(show, env=env) == "none\n"
    on_card = await harness.job(show, env=env, members=[harness.slice_of(1)])
    assert on_card.strip() == harness.node.cards[1].uuid


async def test_a_run_gets_its_variables_word_for_word(harness):
    value = "a b $HOME `id` '\"\n王芳"
    script = 'printf "%s|%s" "$ALIQUOT_SESSION_NAME" "$TEXT"'
    assert await harness.job(script, env={"TEXT": value}) == f"experiment|{value}"


async def test_a_busy_and_an_idle_run_on_one_card_each_show_their_own_use(harness):
    busy = await harness.shell(BUSY, members=[harness.slice_of(0)])
    idle = await harness.sleeper(members=[harness.slice_of(0)])

    async def told_apart():
        await asyncio.sleep(0.2)
        samples = await harness.runtime.sample()
        return (samples[busy.id].cpu_milli or 0) > 50 and samples[idle.id].cpu_milli == 0

    await eventually(told_apart)


async def test_a_node_says_how_much_of_its_cpu_and_memory_is_in_use(harness):
    node = (await harness.runtime.inventory()).nodes[0]

    async def measured():
        await asyncio.sleep(0.05)
        (found,) = [each for each in await harness.runtime.readings() if each.name == node.name]
        return found if found.cpu_percent and found.memory_percent else None

    reading = await eventually(measured)
    assert [card.uuid for card in reading.cards] == [card.uuid for card in node.cards]


async def test_files_on_volumes_outlast_the_run_with_their_mode(harness):
    mounts = [mount_of(await harness.volume()), mount_of(await harness.volume(), "data")]
    await harness.job("umask 077; echo a > ~/note; echo b > ~/data/note", mounts=mounts)
    await harness.restart()
    output = await harness.job("cat note data/note; ls -l note", mounts=mounts)
    assert output.startswith("a\nb\n-rw-------")


async def test_without_a_home_volume_home_is_scratch(harness):
    await harness.job("touch ~/note")
    await harness.job("test ! -e ~/note")


async def test_the_working_directory_may_be_given_from_home(harness):
    mounts = [mount_of(await harness.volume()), mount_of(await harness.volume(), "data")]
    await harness.job("echo here > data/note", mounts=mounts)
    for workdir in ("data", "~/data"):
        assert await harness.job("cat note", mounts=mounts, workdir=workdir) == "here\n"


async def test_a_deleted_volume_loses_its_files(harness):
    volume = await harness.volume()
    await harness.job("touch note", mounts=[mount_of(volume)])
    for _ in range(2):
        await harness.volume_becomes(volume.model_copy(update={"want": "deleted"}), "deleted")
    await harness.volume_becomes(volume, "ready")
    await harness.job("test ! -e note", mounts=[mount_of(volume)])
