"""What each run uses. Scraped in the background, a node at a time, however many runs there are."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from aliquot.model.quantities import MIB, parse_duration
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.interface import Sample
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import ApiError
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.values import mib, quantity

log = logging.getLogger(__name__)

N = TypeVar("N", int, float)

_TIMEOUT = aiohttp.ClientTimeout(total=5)
_MAX_PAGE_BYTES = 8 * MIB
_NODES_AT_ONCE = 16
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
}


class Series(NamedTuple):
    name: str
    pod: str
    card: str
    value: float


def read_series(page: str, wanted: Iterable[str]) -> Iterator[tuple[Series, float | None]]:
    """With their timestamps. Most of a page is of no interest, and parsing is slow."""
    prefixes = tuple(wanted)
    lines = "\n".join(line for line in page.splitlines() if line.startswith(prefixes))
    for family in text_string_to_metric_families(lines):
        for sample in family.samples:
            labels = sample.labels
            pod = labels.get("pod") or labels.get("podname", "")
            card = labels.get("device_uuid") or labels.get("deviceuuid") or labels.get("UUID", "")
            at = None if sample.timestamp is None else float(sample.timestamp)
            yield Series(sample.name, pod, card, float(sample.value)), at


@dataclass
class CardUse:
    """All that the exporters of one node have said."""

    series: defaultdict[str, list[Series]] = field(default_factory=lambda: defaultdict(list))
    has_hami: bool = False

    def add(self, page: str) -> None:
        for series, _ in read_series(page, _MEANINGS):
            if series.name in _MEANINGS and series.value >= 0:
                self.series[_MEANINGS[series.name]].append(series)
                self.has_hami |= not series.name.startswith("DCGM")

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


class _Counter(NamedTuple):
    at: float
    seconds: float
    cpu_milli: int | None


class Usage:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._interval = parse_duration(cluster.settings.scrape_interval) / 1000
        # The exporters get no credentials, so they have a client of their own.
        self._http = aiohttp.ClientSession(timeout=_TIMEOUT)
        self._task: asyncio.Task[None] | None = None
        self._began = self._ended = -float("inf")
        self._cards: dict[str, CardUse] = {}
        self._pods: dict[str, tuple[int | None, int | None]] = {}
        self._counters: dict[str, _Counter] = {}
        self._failing: set[str] = set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        await self._http.close()

    def sample(self, runs: dict[str, Sequence[tuple[str, MemberSpec]]]) -> dict[str, Sample]:
        """`runs` has each one's pods. Answers at once, from the last scrape if that is recent."""
        now = time.monotonic()
        if now - self._ended > 3 * self._interval + 30:
            self._cards, self._pods = {}, {}
        if runs and now - self._began >= self._interval and (not self._task or self._task.done()):
            self._began = now
            members = [member for pods in runs.values() for _, member in pods]
            self._task = asyncio.create_task(self._scrape(members))
        return {run_id: self._add_up(pods) for run_id, pods in runs.items()}

    def _add_up(self, pods: Sequence[tuple[str, MemberSpec]]) -> Sample:
        machine = [self._pods.get(pod, (None, None)) for pod, _ in pods]
        cards = [
            self._cards.get(member.node, CardUse()).of(pod, member)
            for pod, member in pods
            if member.cards
        ]
        return Sample(
            card_percent=_total([percent for percent, _ in cards]),
            vram_mib=_total([vram for _, vram in cards]),
            cpu_milli=_total([cpu for cpu, _ in machine]),
            memory_mib=_total([memory for _, memory in machine]),
        )

    async def _scrape(self, members: list[MemberSpec]) -> None:
        cards = {member.node: CardUse() for member in members if member.cards}
        pods: dict[str, tuple[int | None, int | None]] = {}
        counters: dict[str, _Counter] = {}
        slots = asyncio.Semaphore(_NODES_AT_ONCE)

        async def attempt(
            source: str, scrape: Callable[..., Awaitable[None]], *more: object
        ) -> None:
            try:
                async with slots:
                    await scrape(source, *more)
            except (ApiError, aiohttp.ClientError, TimeoutError, ValueError) as error:
                if source not in self._failing:
                    log.warning("Use is unknown while %s cannot be read: %s", source, error)
                self._failing.add(source)
            else:
                self._failing.discard(source)

        work = [
            attempt(pod.exporter, self._from_exporter, cards[pod.node])
            for pod in self._cluster.pods.items.values()
            if pod.exporter and pod.node in cards
        ]
        if not await self._from_metrics_api(pods):
            nodes = filter(None, map(self._cluster.node, {member.node for member in members}))
            work += [
                attempt(node.kubelet, self._from_kubelet, pods, counters)
                for node in nodes
                if node.kubelet and not node.silent_since
            ]
        await asyncio.gather(*work)
        self._cards, self._pods, self._counters = cards, pods, counters
        self._ended = time.monotonic()

    async def _from_exporter(self, url: str, use: CardUse) -> None:
        page = bytearray()
        async with self._http.get(url, raise_for_status=True, allow_redirects=False) as reply:
            async for data in reply.content.iter_any():
                page += data
                if len(page) > _MAX_PAGE_BYTES:
                    raise ValueError("its page is too large")
        use.add(page.decode())

    async def _from_metrics_api(self, pods: dict[str, tuple[int | None, int | None]]) -> bool:
        selector = names.ours(self._cluster.settings.namespace)
        try:
            found = await self._cluster.api.get(
                "/apis/metrics.k8s.io/v1beta1/pods", labelSelector=selector
            )
        except ApiError:
            return False
        for item in found["items"] if found else []:
            for container in item["containers"]:
                if container["name"] == names.CONTAINER:
                    use = container["usage"]
                    cpu_milli = round(quantity(use["cpu"]) * 1000)
                    pods[item["metadata"]["name"]] = cpu_milli, mib(use["memory"])
        return found is not None

    async def _from_kubelet(
        self,
        host: str,
        pods: dict[str, tuple[int | None, int | None]],
        counters: dict[str, _Counter],
    ) -> None:
        async with self._cluster.api.request(
            "GET", "/metrics/resource", host=host, timeout=_TIMEOUT
        ) as reply:
            page = await reply.text()
        ours = "\n".join(line for line in page.splitlines() if f'"{names.CONTAINER}"' in line)
        for series, _ in read_series(ours, ["container_memory_working_set_bytes"]):
            pods[series.pod] = None, round(series.value / MIB)
        for series, at in read_series(ours, ["container_cpu_usage_seconds_total"]):
            counter = _Counter(at or time.time(), series.value, None)
            if before := self._counters.get(series.pod):
                if counter.at > before.at:
                    rate = (counter.seconds - before.seconds) / (counter.at - before.at)
                    counter = counter._replace(cpu_milli=max(0, round(rate * 1000)))
                else:  # the kubelet has not looked again since
                    counter = before
            counters[series.pod] = counter
            pods[series.pod] = counter.cpu_milli, pods.get(series.pod, (None, None))[1]


def _total(parts: Sequence[N | None]) -> N | None:
    """Unknown if any part is."""
    known = [part for part in parts if part is not None]
    return sum(known[1:], known[0]) if known and len(known) == len(parts) else None
