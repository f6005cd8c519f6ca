"""What nodes and cards read, from each source that can say."""

import pynvml

from aliquot.model.quantities import MIB
from aliquot.model.readings import CardReading
from aliquot.model.sync import CardReport
from aliquot.runtimes.cards.interface import Tenant
from aliquot.runtimes.cards.machine import open_cards
from aliquot.runtimes.kubernetes.exporters import CardUse
from aliquot.runtimes.kubernetes.usage import volume_space
from aliquot.runtimes.settings import RuntimeSettings
from tests.runtimes.test_cards import FakeDriver, cards, driver, put  # noqa: F401 (fixtures)


def test_nvml_gives_what_the_card_supports_and_nothing_of_a_lost_one(driver, cards, monkeypatch):  # noqa: F811
    calls = driver.calls | {
        "UtilizationRates": lambda card, out: put(out, gpu=73, memory=10),
        "MemoryInfo_v2": lambda card, out: put(out, used=900 * MIB),
        "Temperature": lambda card, _, out: put(out, value=64),
        "PowerUsage": lambda card, out: put(out, value=68_500),
    }
    monkeypatch.setattr(FakeDriver, "calls", calls)
    driver.cards[0].uncorrected_errors = 2  # and as many corrected
    driver.cards[1].errors = {"all": pynvml.NVML_ERROR_GPU_IS_LOST}
    assert cards.readings() == [
        CardReading(uuid="GPU-aaaa", percent=73, vram_mib=900, celsius=64, watts=68.5, errors=4),
        CardReading(uuid="GPU-bbbb"),
    ]
    driver.cards[0].errors = {"TotalEccErrors": pynvml.NVML_ERROR_NOT_SUPPORTED}
    assert cards.readings()[0].errors is None


def test_a_simulated_card_follows_its_runs_and_can_be_made_hot(tmp_path):
    simulated = open_cards(RuntimeSettings(state_dir=tmp_path, simulate_gpus="2xA100:40GiB"))
    uuid = simulated.report({})[0].uuid
    simulated.use(
        {name: Tenant({1}, {uuid: 512}, 200, mib) for name, mib in (("a", 9), ("b", 999))}
    )
    (tmp_path / "faults").mkdir()
    (tmp_path / "faults/1.celsius").write_text("95\n")
    busy, hot = simulated.readings()
    assert (busy.percent, busy.vram_mib, busy.celsius) == (40, 9 + 512, 49)
    assert (hot.percent, hot.celsius) == (0, 95)


def reading(*lines, by_index=False):
    use = CardUse()
    use.add("\n".join(lines))
    card = CardReport(uuid="GPU-a", index=1, model="A100", vram_mib=40_000)
    return use.reading(card, by_index).model_dump(exclude_none=True, exclude={"uuid"})


def test_hami_and_dcgm_are_read_by_uuid_and_a_plain_node_by_index():
    assert reading() == {}
    assert reading(
        'hami_host_gpu_utilization_ratio{device_uuid="GPU-a"} 40',
        'hami_host_gpu_utilization_ratio{device_uuid="GPU-b"} 99',
        'hami_host_gpu_memory_used_bytes{device_uuid="GPU-a"} 4.294967296e+09',
        'hami_host_gpu_temperature_celsius{device_uuid="GPU-a"} 55',
        "# TYPE hami_host_gpu_ecc_errors_total counter",
        'hami_host_gpu_ecc_errors_total{device_uuid="GPU-a",error_type="corrected"} 3',
        'hami_host_gpu_ecc_errors_total{device_uuid="GPU-a",error_type="uncorrected"} 1',
    ) == {"percent": 40, "vram_mib": 4096, "celsius": 55, "errors": 4}
    assert reading(
        'DCGM_FI_DEV_POWER_USAGE{gpu="0",UUID="GPU-y"} 300',
        'DCGM_FI_DEV_POWER_USAGE{gpu="1",UUID="GPU-z"} 71.5',
        'DCGM_FI_DEV_GPU_TEMP{gpu="1",UUID="GPU-z"} 2147483632',
        'DCGM_FI_DEV_ECC_SBE_VOL_TOTAL{gpu="1",UUID="GPU-z",pod="one"} 2',
        'DCGM_FI_DEV_ECC_SBE_VOL_TOTAL{gpu="1",UUID="GPU-z",pod="other"} 2',
        by_index=True,
    ) == {"watts": 71.5, "errors": 2}


def test_a_kubelets_page_gives_the_space_of_its_claims():
    labels = '{namespace="lab",persistentvolumeclaim="vol-1"}'
    page = (
        f"kubelet_volume_stats_capacity_bytes{labels} 1.073741824e+10\n"
        f"kubelet_volume_stats_inodes_used{labels} 12\n"
        f"kubelet_volume_stats_used_bytes{labels} 5.24288e+08\n"
    )
    assert volume_space(page) == {("lab", "vol-1"): (500, 10_240)}
