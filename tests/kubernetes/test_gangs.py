"""No command of a gang starts until all its pods are there."""

import pytest

from tests.support.kubernetes import get

pytestmark = pytest.mark.kubernetes


async def test_if_one_member_cannot_be_placed_no_other_runs_its_command(harness):
    members = [harness.member(rank=0), harness.member(rank=1, memory_mib=2**24)]
    gang = await harness.start("echo", "begun", members=members)

    report = await harness.ended(gang)

    assert (report.cause, report.failed_member, report.running_ms) == ("refused", 1, 0)
    assert "Insufficient memory" in report.message
    assert [member.exit_code for member in report.members] == [None, None]
    assert await harness.log(gang) == ""


async def test_a_gang_whose_image_cannot_be_had_says_so(harness):
    members = [harness.member(rank=rank) for rank in range(2)]
    report = await harness.ended(await harness.start("true", members=members, image="No Such"))

    assert (report.cause, report.message) == ("start_failed", "No Such is not a valid image name.")


async def test_a_circles_door_opens_to_the_circle_only(harness):
    run = await harness.start("sleep", "600", circle="end-000000000001")
    await harness.running(run)

    door = get("networkpolicy", run.id, "-n", harness.release.tenant)
    circle = [{"podSelector": {"matchLabels": {"aliquot.dev/circle": run.circle}}}]
    assert (door["spec"]["ingress"], door["spec"]["egress"]) == (
        [{"from": circle}],
        [{"to": circle}],
    )
    assert get(*harness.pod(run))["metadata"]["labels"]["aliquot.dev/circle"] == run.circle
