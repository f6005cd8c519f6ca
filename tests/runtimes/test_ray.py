"""How a Ray cluster begins and ends, with a script in Ray's place. Ray is in tests/engines."""

import os

import pytest

STARTED = "echo Ray runtime started."


@pytest.fixture
def ray_run(process, tmp_path):
    async def start(ray, *command):
        (program := tmp_path / "ray").write_text(f"#!/bin/sh\n{ray}\n")
        program.chmod(0o755)
        return await process.start(
            *command,
            ray=True,
            env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
            members=[process.member(rank=rank) for rank in range(3)],
        )

    return start


@pytest.mark.parametrize("code", [0, 3])
async def test_the_command_runs_once_all_have_joined_and_gives_the_exit_code(
    process, ray_run, tmp_path, code
):
    ray = f'touch "{tmp_path}/joined-$ALIQUOT_RANK"; {STARTED}; exec sleep 600'
    run = await ray_run(ray, "sh", "-c", f'cd "{tmp_path}"; echo joined-* $WORLD_SIZE; exit {code}')

    report = await process.ended(run)

    assert (report.cause, report.failed_member) == ("exited", 0 if code else None)
    assert report.members[0].exit_code == code
    assert (await process.log(run)).splitlines()[1] == "joined-0 joined-1 joined-2"
    assert await process.log(run, 1) == ""


async def test_a_node_that_cannot_join_ends_the_run_with_what_ray_said(process, ray_run):
    ray = f'[ "$ALIQUOT_RANK" = 2 ] && echo no room && exit 4; {STARTED}; exec sleep 600'
    run = await ray_run(ray, "echo", "begun")

    report = await process.ended(run)

    assert (report.failed_member, report.members[2].exit_code) == (2, 4)
    assert "no room" in await process.log(run, 2)
    assert "begun" not in await process.log(run)


async def test_a_head_that_dies_while_the_others_join_ends_the_run(process, ray_run):
    ray = f'[ "$ALIQUOT_RANK" = 0 ] || exec sleep 600; {STARTED}; echo the GCS died; exit 1'
    run = await ray_run(ray, "true")

    assert (await process.ended(run)).failed_member == 0
    assert "the GCS died" in await process.log(run)


async def test_a_stop_leaves_the_command_its_time_to_save(process, ray_run):
    script = "trap 'sleep 0.3; echo saved; exit 0' TERM; echo working; sleep 600 & wait"
    run = await ray_run(f"{STARTED}; exec sleep 600", "sh", "-c", script)
    await process.printed(run, "working")

    assert (await process.stop(run)).cause == "stopped"
    assert (await process.log(run)).endswith("saved\n")
