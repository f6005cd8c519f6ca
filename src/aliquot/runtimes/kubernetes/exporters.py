"""What HAMi's monitor and the DCGM exporter say of one node's cards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

from aliquot.model.quantities import MIB
from aliquot.model.readings import CardReading
from aliquot.model.sync import CardReport, MemberSpec

# DCGM stands for "no value" with numbers this large.
_BLANK_FROM = 2**31 - 16
_LARGEST = 2**63
_RECENT_KERNEL_SECONDS = 60
_UNEXPLAINED_PERCENT = 5

# HAMi's names from 2.9 on, its older ones, and DCGM's.
_MEANINGS = {
    "hami_container_device_utilization_ratio": "pod_percent",
    "Device_utilization_desc_of_container": "pod_percent",
    "hami_container_last_kernel_elapsed_seconds": "last_kernel",
    "Device_last_kernel_of_container": "last_kernel",
    "hami_vgpu_memory_used_bytes": "pod_bytes",
    "vGPU_device_memory_usage_in_bytes": "pod_bytes",
    "hami_host_gpu_utilization_ratio": "card_percent",
    "HostCoreUtilization": "card_percent",
    "DCGM_FI_DEV_GPU_UTIL": "card_percent",
    "hami_host_gpu_memory_used_bytes": "card_bytes",
    "HostGPUMemoryUsage": "card_bytes",
    "DCGM_FI_DEV_FB_USED": "card_mib",
    "hami_host_gpu_temperature_celsius": "celsius",
    "DCGM_FI_DEV_GPU_TEMP": "celsius",
    "hami_host_gpu_power_usage_watts": "watts",
    "DCGM_FI_DEV_POWER_USAGE": "watts",
    "hami_host_gpu_ecc_errors_total": "errors",
    "DCGM_FI_DEV_ECC_SBE_VOL_TOTAL": "single_bit_errors",
    "DCGM_FI_DEV_ECC_DBE_VOL_TOTAL": "double_bit_errors",
}


class Series(NamedTuple):
    name: str
    pod: str
    card: str
    value: float
    labels: Mapping[str, str]


def read_series(page: str, wanted: Iterable[str]) -> Iterator[tuple[Series, float | None]]:
    """With their timestamps. Most of a page is of no interest, and parsing is slow."""
    prefixes = tuple(wanted)
    lines = "\n".join(line for line in page.splitlines() if line.startswith(prefixes))
    try:
        samples = [it for family in text_string_to_metric_families(lines) for it in family.samples]
    except (IndexError, OverflowError) as error:  # the parser raises ValueError for all else
        raise ValueError("its page is not in Prometheus's format") from error
    for sample in samples:
        if not abs(sample.value) < _LARGEST:  # NaN and infinity say that it was not measured
            continue
        labels = sample.labels
        pod = labels.get("pod") or labels.get("podname", "")
        card = labels.get("device_uuid") or labels.get("deviceuuid") or labels.get("UUID", "")
        at = None if sample.timestamp is None else float(sample.timestamp)
        yield Series(sample.name, pod, card, float(sample.value), labels), at


@dataclass
class CardUse:
    """All that the exporters of one node have said."""

    series: defaultdict[str, list[Series]] = field(default_factory=lambda: defaultdict(list))
    has_hami: bool = False

    def add(self, page: str) -> None:
        for series, _ in read_series(page, _MEANINGS):
            is_dcgms = series.name.startswith("DCGM")
            if series.name in _MEANINGS and 0 <= series.value < (_BLANK_FROM if is_dcgms else 1e15):
                self.series[_MEANINGS[series.name]].append(series)
                self.has_hami |= not is_dcgms

    def of(self, pod: str, member: MemberSpec) -> tuple[float | None, int | None]:
        """Percent of one card, and MiB. None is unknown."""
        cards = self._by_card("card_percent", pod, member)
        if member.exclusive and len(cards) == len(member.cards):
            used = self._by_card("card_mib", pod, member) or {
                card: size / MIB for card, size in self._by_card("card_bytes", pod, member).items()
            }
            percent = sum(cards.values()) or self._recent_kernel(pod)
            return percent, round(sum(used.values())) if used else None
        if not self.has_hami:  # a card's figure says nothing of one slice, unless it is zero
            is_idle = len(cards) == len(member.cards) and not any(cards.values())
            return 0 if is_idle else None, None
        vram = round(sum(each.value for each in self.series["pod_bytes"] if each.pod == pod) / MIB)
        own = sum(each.value for each in self.series["pod_percent"] if each.pod == pod)
        if percent := own or self._recent_kernel(pod):
            return percent, vram
        # HAMi misses graph launches and some images, so work that nobody owns may be this pod's.
        owned = sum(each.value for each in self.series["pod_percent"] if each.card in member.cards)
        explained = sum(cards.values()) <= owned + _UNEXPLAINED_PERCENT
        return 0 if cards and explained else None, vram

    def reading(self, card: CardReport, by_index: bool) -> CardReading:
        """On a plain node a card's uuid is of our own making, so DCGM's is found `by_index`."""

        def values(*meanings: str) -> list[float]:
            return [
                each.value
                for meaning in meanings
                for each in self.series[meaning]
                if (
                    each.labels.get("gpu") == str(card.index)
                    if by_index
                    else each.card == card.uuid
                )
            ]

        # DCGM repeats a card's figure for each pod on it.
        bits = [max(v) for v in (values("single_bit_errors"), values("double_bit_errors")) if v]
        errors = values("errors") or bits
        vram = values("card_mib") or [size / MIB for size in values("card_bytes")]
        return CardReading(
            uuid=card.uuid,
            percent=max(values("card_percent"), default=None),
            vram_mib=max(vram, default=None),
            celsius=max(values("celsius"), default=None),
            watts=max(values("watts"), default=None),
            errors=sum(errors) if errors else None,
        )

    def _recent_kernel(self, pod: str) -> float:
        """Work too brief to show as use is still work."""
        ages = (each.value for each in self.series["last_kernel"] if each.pod == pod)
        return 0.1 if any(age < _RECENT_KERNEL_SECONDS for age in ages) else 0

    def _by_card(self, meaning: str, pod: str, member: MemberSpec) -> dict[str, float]:
        """On a plain node the kubelet chose the cards, and only DCGM's label tells which."""
        found: dict[str, float] = {}
        for each in self.series[meaning]:
            if each.card in member.cards or each.pod == pod:
                found[each.card] = max(each.value, found.get(each.card, 0))
        return found
