"""Cards, simulated and through NVML, and the variables that hold a run to its slice."""

import os
from dataclasses import dataclass, field

import pynvml
import pytest
from pydantic import ValidationError

from aliquot.model.errors import InvalidError
from aliquot.model.quantities import MIB
from aliquot.runtimes import slices
from aliquot.runtimes.cards.interface import CardUse, Tenant
from aliquot.runtimes.cards.machine import has_real_cards, open_cards
from aliquot.runtimes.settings import RuntimeSettings, parse_cards, parse_simulated_gpus
from tests.support.runtimes import process_harness

OURS, NEIGHBOURS, FOREIGN = os.getpid(), os.getppid(), 1
HIDDEN = 2**22 + 1  # above any pid that Linux gives out


@dataclass
class FakeCard:
    """A T4. Values are those of the driver's C calls, or the error that the call returns."""

    uuid: str
    vram: dict = field(default_factory=dict)
    percent: dict = field(default_factory=dict)
    mps_clients: dict = field(default_factory=dict)
    mig: int = 0
    nvlinks: tuple = ()
    near_memory: int = 0
    compute_mode: int = 0
    uncorrected_errors: int = 0
    errors: dict = field(default_factory=dict)


class FakeDriver:
    """Stands in for libnvidia-ml under the real `pynvml`, whose structures and quirks apply."""

    def __init__(self):
        self.cards = [FakeCard("GPU-aaaa"), FakeCard("GPU-bbbb")]

    def function(self, name):
        def call(*arguments):
            arguments = [getattr(argument, "_obj", argument) for argument in arguments]
            short = name.removeprefix("nvml").removeprefix("Device").removeprefix("Get")
            if arguments and isinstance(arguments[0], FakeCard):
                errors = arguments[0].errors
                if error := errors.get(short, errors.get("all")):
                    return error
            if short not in self.calls:
                return pynvml.NVML_ERROR_NOT_SUPPORTED
            return self.calls[short](*arguments) or pynvml.NVML_SUCCESS

        return call

    @property
    def calls(self):
        return {
            "Count_v2": lambda out: put(out, value=len(self.cards)),
            "SystemGetCudaDriverVersion": lambda out: put(out, value=12040),
            "UUID": lambda card, out, _: put(out, value=card.uuid.encode()),
            "Name": lambda card, out, _: put(out, value=b"Tesla T4"),
            "MemoryInfo": lambda card, out: put(out, total=15360 * MIB),
            "MemoryInfo_v2": lambda card, out: put(out, total=15360 * MIB, reserved=450 * MIB),
            "MigMode": lambda card, now, _: put(now, value=card.mig),
            "ComputeMode": lambda card, out: put(out, value=card.compute_mode),
            "TotalEccErrors": lambda card, _, __, out: put(out, value=card.uncorrected_errors),
            "ComputeRunningProcesses_v3": lambda card, *rest: processes(card.vram, *rest),
            "MPSComputeRunningProcesses_v3": lambda card, *rest: processes(card.mps_clients, *rest),
            "P2PStatus": lambda card, other, _, out: put(
                out, value=0 if other.uuid in card.nvlinks else 5
            ),
            "MemoryAffinity": lambda card, _, out, __: out.__setitem__(0, card.near_memory),
            "ProcessUtilization": utilization,
        }


def put(target, **fields):
    for name, value in fields.items():
        setattr(target, name, value)


def fill(count, array, rows):
    count.value = len(rows)
    if array is None:
        return pynvml.NVML_ERROR_INSUFFICIENT_SIZE if rows else pynvml.NVML_SUCCESS
    for slot, row in zip(array, rows, strict=False):
        put(slot, **row)
    return pynvml.NVML_SUCCESS


def processes(mib_by_pid, count, array):
    rows = [{"pid": pid, "usedGpuMemory": mib * MIB} for pid, mib in mib_by_pid.items()]
    return fill(count, array, rows)


def utilization(card, array, count, since):
    rows = [{"pid": pid, "smUtil": percent} for pid, percent in card.percent.items()]
    return fill(count, array, rows) if rows else pynvml.NVML_ERROR_NOT_FOUND


@pytest.fixture
def driver(monkeypatch):
    driver = FakeDriver()
    monkeypatch.setattr(pynvml, "_nvmlGetFunctionPointer", driver.function)
    monkeypatch.setattr(pynvml, "nvmlInit", lambda: None)
    monkeypatch.setattr(pynvml, "nvmlDeviceGetHandleByIndex", lambda index: driver.cards[index])
    return driver


@pytest.fixture
def cards(driver, tmp_path):
    cards = open_cards(RuntimeSettings(state_dir=tmp_path))
    cards.report({})
    return cards


def tenants(**pids):
    return {name: Tenant({pid}, {"GPU-aaaa": 4000}) for name, pid in pids.items()}


def test_a_card_offers_what_the_driver_does_not_keep(driver, cards):
    card = cards.report({})[0]
    assert (card.model, card.vram_mib, card.simulated, card.fault) == (
        "Tesla T4",
        14910,
        False,
        None,
    )
    assert cards.cuda() == 12040
    assert has_real_cards()


def test_cards_say_which_are_joined_by_nvlink_and_their_numa_node(driver, tmp_path):
    driver.cards = [
        FakeCard("GPU-a", nvlinks=("GPU-c",), near_memory=0b01),
        FakeCard("GPU-b", near_memory=0b10),
        FakeCard("GPU-c", nvlinks=("GPU-a", "GPU-d"), near_memory=0b110),
        FakeCard(
            "GPU-d", nvlinks=("GPU-c",), errors={"MemoryAffinity": pynvml.NVML_ERROR_NOT_SUPPORTED}
        ),
    ]
    found = open_cards(RuntimeSettings(state_dir=tmp_path)).report({})
    assert [(card.nvlink, card.numa) for card in found] == [(0, 0), (None, 1), (0, 1), (0, None)]


def test_an_old_driver_that_does_not_say_what_it_keeps_still_works(driver, cards):
    driver.cards[0].errors = {"MemoryInfo_v2": pynvml.NVML_ERROR_FUNCTION_NOT_FOUND}
    assert cards.report({})[0].vram_mib == 15360


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"mig": 1}, "MIG"),
        ({"uncorrected_errors": 2}, "uncorrectable"),
        ({"compute_mode": pynvml.NVML_COMPUTEMODE_PROHIBITED}, "compute mode"),
        ({"errors": {"all": pynvml.NVML_ERROR_GPU_IS_LOST}}, "GPU is lost"),
    ],
)
def test_an_unusable_card_is_reported_with_its_fault(driver, cards, trouble, words):
    put(driver.cards[1], **trouble)
    healthy, faulty = cards.report({})
    assert healthy.fault is None
    assert faulty.uuid == "GPU-bbbb"
    assert words in faulty.fault


def test_a_card_that_takes_one_process_is_only_given_whole(driver, cards):
    driver.cards[0].compute_mode = pynvml.NVML_COMPUTEMODE_EXCLUSIVE_PROCESS
    assert cards.report({})[0].max_slices == 1


def test_vram_of_other_programs_counts_as_taken_and_does_not_flap(driver, cards):
    taken = []
    for mib in (4, 1020, 1030, 1020, 1030, 300, 0):
        driver.cards[0].vram = {OURS: 3000, FOREIGN: mib}
        taken.append(cards.report(tenants(run=OURS))[0].foreign_vram_mib)
    assert taken == [0, 1024, 1280, 1280, 1280, 512, 0]


def test_each_run_on_a_shared_card_shows_its_own_use(driver, cards):
    put(driver.cards[0], vram={OURS: 3000, NEIGHBOURS: 500}, percent={OURS: 80, FOREIGN: 10})
    assert cards.use(tenants(busy=OURS, idle=NEIGHBOURS)) == {
        "busy": CardUse(percent=80, vram_mib=3000),
        "idle": CardUse(percent=0, vram_mib=500),
    }


def test_no_samples_mean_idle_but_no_support_means_unknown(driver, cards):
    assert cards.use(tenants(run=OURS))["run"].percent == 0
    driver.cards[0].errors = {"ProcessUtilization": pynvml.NVML_ERROR_NOT_SUPPORTED}
    assert cards.use(tenants(run=OURS))["run"].percent is None


def test_work_under_pids_that_we_cannot_see_is_neither_idle_nor_foreign(driver, cards):
    put(driver.cards[0], vram={HIDDEN: 3000}, percent={HIDDEN: 80})
    assert cards.use(tenants(run=OURS))["run"] == CardUse(percent=None, vram_mib=None)
    assert cards.report(tenants(run=OURS))[0].foreign_vram_mib == 0


def test_a_client_of_a_busy_mps_server_is_not_called_idle(driver, cards):
    put(driver.cards[0], mps_clients={OURS: 3000}, percent={FOREIGN: 80})
    assert cards.use(tenants(run=OURS))["run"] == CardUse(percent=None, vram_mib=3000)


def test_only_the_chosen_cards_are_offered_and_they_must_exist(driver, tmp_path):
    chosen = open_cards(RuntimeSettings(state_dir=tmp_path, cards="1"))
    assert [card.uuid for card in chosen.report({})] == ["GPU-bbbb"]
    with pytest.raises(InvalidError, match="no card 2: this machine has cards 0 to 1"):
        open_cards(RuntimeSettings(state_dir=tmp_path, cards="0-2"))


async def environment(harness, member):
    return dict(
        line.split("=", 1)
        for line in (await harness.job("env", members=[member])).split("\n")
        if "=" in line
    )


async def test_hami_core_limits_a_slice_but_not_a_whole_card(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(slices, "HAMI_LOCK_FOLDER", tmp_path / "lock")
    library = tmp_path / "libvgpu.so"
    library.touch()
    async with process_harness(tmp_path / "s", simulate_gpus=None, hami_library=library) as process:
        assert (await process.runtime.inventory()).facts.enforcement == "hami"
        first, second = [await environment(process, process.slice_of(1)) for _ in range(2)]
        whole = await environment(process, process.member(cards=["GPU-bbbb"], exclusive=True))
    assert first["LD_PRELOAD"] == str(library)
    assert first["CUDA_VISIBLE_DEVICES"] == "1"
    assert (first["CUDA_DEVICE_MEMORY_LIMIT"], first["CUDA_DEVICE_SM_LIMIT"]) == ("3727m", "25")
    assert first["CUDA_DEVICE_MEMORY_SHARED_CACHE"] != second["CUDA_DEVICE_MEMORY_SHARED_CACHE"]
    assert (whole["CUDA_VISIBLE_DEVICES"], whole.get("LD_PRELOAD")) == ("GPU-bbbb", None)


async def test_mps_limits_a_slice_only_while_its_daemon_lives(driver, tmp_path):
    pid_file = tmp_path / "nvidia-cuda-mps-control.pid"
    settings = {"simulate_gpus": None, "mps_pipe_dir": tmp_path, "hami_library": tmp_path / "no"}
    async with process_harness(tmp_path / "s", **settings) as process:
        pid_file.write_text(f"{HIDDEN}\n")
        assert (await process.runtime.inventory()).facts.enforcement == "none"
        pid_file.write_text(f"{OURS}\n")
        assert (await process.runtime.inventory()).facts.enforcement == "mps"
        env = await environment(process, process.member(cards=["GPU-bbbb"], vram_mib=900, cores=1))
    assert env["CUDA_VISIBLE_DEVICES"] == "GPU-bbbb"
    assert env["CUDA_MPS_PINNED_DEVICE_MEM_LIMIT"] == "0=900M"
    assert env["CUDA_MPS_ACTIVE_THREAD_PERCENTAGE"] == "1"


async def test_simulated_cards_are_labelled_keep_their_ids_and_can_be_made_faulty(process):
    before = process.node.cards
    faults = process.settings.state_dir / "faults"
    faults.mkdir()
    (faults / "1").write_text("Too hot\n")
    await process.restart()
    assert [card.uuid for card in process.node.cards] == [card.uuid for card in before]
    assert [(card.simulated, card.fault) for card in process.node.cards] == [
        (True, None),
        (True, "Too hot"),
    ]


@pytest.mark.parametrize("trust_users", [False, True])
async def test_only_admins_may_run_unless_users_are_trusted(tmp_path, trust_users):
    async with process_harness(tmp_path, trust_users=trust_users) as process:
        assert (await process.runtime.inventory()).facts.admins_only is not trust_users


def test_cards_are_read_as_people_type_them():
    assert parse_simulated_gpus("2xA100:80GiB, RTX 4090:24 gib") == [
        ("A100", 81920),
        ("A100", 81920),
        ("RTX 4090", 24576),
    ]
    assert parse_cards("0-2, 5") == {0, 1, 2, 5}


@pytest.mark.parametrize(
    "setting",
    [
        *({"simulate_gpus": text} for text in ("2", "2xA100", "2xA100:80", "0xT4:1GiB", "A:0GiB")),
        {"simulate_gpus": "999999xT4:1GiB"},
        *({"cards": text} for text in ("3-1", "a", "0,", "-1", "0-99999999")),
        {"node_memory": "64"},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused(tmp_path, setting):
    with pytest.raises(ValidationError):
        RuntimeSettings(state_dir=tmp_path, **setting)
