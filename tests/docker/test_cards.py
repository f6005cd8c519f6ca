"""Cards that NVML reports, and how they get into a container. Only the driver is a stand-in."""

import json

import psutil
import pytest

from aliquot.runtimes.docker.engine import EngineFacts
from aliquot.runtimes.docker.planning import plan_container
from aliquot.runtimes.settings import RuntimeSettings
from tests.runtimes.test_cards import driver  # noqa: F401
from tests.support.podman import CONFINEMENT, assert_confined, docker_harness, podman_folder
from tests.support.runs import a_member, a_run, mount_of
from tests.support.waiting import eventually


@pytest.fixture
def cdi(driver):  # noqa: F811
    """Each card is a device node of its own name."""
    null = {"hostPath": "/dev/null", "type": "c", "major": 1, "minor": 3}
    devices = [
        {
            "name": card.uuid,
            "containerEdits": {"deviceNodes": [{"path": f"/dev/{card.uuid}", **null}]},
        }
        for card in driver.cards
    ]
    file = podman_folder() / "cdi" / "nvidia.json"
    file.write_text(
        json.dumps({"cdiVersion": "0.5.0", "kind": "nvidia.com/gpu", "devices": devices})
    )
    return driver


@pytest.mark.podman
async def test_a_session_gets_only_its_own_card_and_is_as_confined_as_any(cdi, tmp_path):
    async with docker_harness(tmp_path, simulate_gpus=None) as docker:
        member = docker.member(cards=["GPU-bbbb"], vram_mib=1024, memory_mib=300, cpu_milli=250)
        assert_confined(await docker.job(CONFINEMENT, members=[member]))
        mounts = [mount_of(await docker.volume(), "data", read_only=True)]
        script = "ls /dev | grep GPU; ! touch data/new 2>/dev/null"
        assert await docker.job(script, members=[member], mounts=mounts) == "GPU-bbbb\n"
        assert await docker.job(script, mounts=mounts) == ""


@pytest.mark.podman
async def test_a_slice_gets_hami_core_and_its_own_use_is_measured(cdi, tmp_path):
    (library := tmp_path / "libvgpu.so").write_text("the library")
    async with docker_harness(
        tmp_path / "state", simulate_gpus=None, hami_library=library
    ) as docker:
        script = 'echo "$(cat $LD_PRELOAD) $CUDA_DEVICE_MEMORY_LIMIT $CUDA_VISIBLE_DEVICES" ready'
        busy = await docker.shell(f"{script}; exec sleep 601", members=[docker.slice_of(1)])
        idle = await docker.sleeper(members=[docker.slice_of(1)])
        assert await docker.log(busy) == "the library 3727m 0 ready\n"

        def its_process():
            sleepers = (p for p in psutil.process_iter(["cmdline"]))
            return next((p for p in sleepers if p.info["cmdline"] == ["sleep", "601"]), None)

        pid = (await eventually(its_process)).pid
        cdi.cards[1].vram, cdi.cards[1].percent = {pid: 900}, {pid: 40}
        samples = await docker.runtime.sample()
        assert (samples[busy.id].card_percent, samples[busy.id].vram_mib) == (40, 900)
        assert (samples[idle.id].card_percent, samples[idle.id].vram_mib) == (0, 0)
        assert (await docker.runtime.inventory()).nodes[0].cards[1].foreign_vram_mib == 0


@pytest.mark.podman
async def test_a_card_that_the_engine_does_not_know_fails_the_start(cdi, tmp_path):
    cdi.cards[0].uuid = "GPU-cccc"
    async with docker_harness(tmp_path, simulate_gpus=None) as docker:
        report = await docker.ended(await docker.start("true", members=[docker.slice_of(0)]))
        assert (report.cause, report.running_ms) == ("start_failed", 0)
        assert "aliquot doctor" in report.message


@pytest.mark.parametrize(
    ("known", "asked"),
    [
        ([], {"Driver": "nvidia", "DeviceIDs": ["GPU-a"], "Capabilities": [["gpu"]]}),
        (["nvidia.com/gpu=GPU-a"], {"Driver": "cdi", "DeviceIDs": ["nvidia.com/gpu=GPU-a"]}),
    ],
)
def test_docker_is_asked_for_a_card_by_cdi_if_it_knows_it_so(tmp_path, known, asked):
    member = a_member(cards=["GPU-a"], exclusive=True)
    plan = plan_container(
        a_run("true", members=[member]),
        member,
        image_id="image",
        addresses=["10.0.0.2"],
        binds=[],
        card_indexes={"GPU-a": 0},
        engine=EngineFacts("Docker", "28.3.0", False, True, frozenset(known)),
        settings=RuntimeSettings(state_dir=tmp_path),
    )
    assert plan["HostConfig"]["DeviceRequests"] == [asked]
