"""What runs and nodes use. Scraped in the background, by node, however many runs there are."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import aiohttp

from aliquot.model.quantities import MIB, parse_duration
from aliquot.model.readings import NodeReading
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.interface import Sample
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import ApiError
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.exporters import CardUse, read_series
from aliquot.runtimes.kubernetes.mirror import Key
from aliquot.runtimes.kubernetes.values import mib, quantity

log = logging.getLogger(__name__)

N = TypeVar("N", int, float)

_METRICS_API = "/apis/metrics.k8s.io/v1beta1"
_TIMEOUT = aiohttp.ClientTimeout(total=5)
_MAX_PAGE_BYTES = 8 * MIB
_NODES_AT_ONCE = 16
_VOLUMES_EVERY_SECONDS = 60

_Use = tuple[int | None, int | None]
"""Thousandths of a CPU, and MiB of memory."""

_UNKNOWN: _Use = (None, None)


class _Counter(NamedTuple):
    at: float
    seconds: float
    cpu_milli: int | None


@dataclass
class _Scrape:
    cards: dict[str, CardUse] = field(default_factory=dict)
    """By node."""
    pods: dict[str, _Use] = field(default_factory=dict)
    nodes: dict[str, _Use] = field(default_factory=dict)
    counters: dict[tuple[str, str], _Counter] = field(default_factory=dict)
    """By node and pod. The node's own has no pod."""


class Usage:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._interval = parse_duration(cluster.settings.scrape_interval) / 1000
        # The exporters get no credentials, so they have a client of their own.
        self._http = aiohttp.ClientSession(timeout=_TIMEOUT)
        self._task: asyncio.Task[None] | None = None
        self._began = self._ended = self._volumes_at = -float("inf")
        self._last = _Scrape()
        self._busy_nodes: set[str] = set()
        self._volumes: dict[Key, tuple[int, int]] = {}
        self._failing: set[str] = set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        await self._http.close()

    def sample(self, runs: dict[str, Sequence[tuple[str, MemberSpec]]]) -> dict[str, Sample]:
        """`runs` has each one's pods. Answers at once, from the last scrape if that is recent."""
        self._busy_nodes = {member.node for pods in runs.values() for _, member in pods}
        self._refresh()
        return {run_id: self._add_up(pods) for run_id, pods in runs.items()}

    def readings(self) -> list[NodeReading]:
        """Also at once. As with `kubectl top`, a node's use is of what it can allocate."""
        self._refresh()
        readings = []
        for node in self._cluster.all_nodes():
            cpu_milli, memory_mib = self._last.nodes.get(node.name, _UNKNOWN)
            use = self._last.cards.get(node.name, CardUse())
            readings.append(
                NodeReading(
                    name=node.name,
                    cpu_percent=_percent(cpu_milli, node.cpu_milli),
                    memory_percent=_percent(memory_mib, node.memory_mib),
                    cards=[use.reading(card, by_index=not node.knows_uuids) for card in node.cards],
                )
            )
        return readings

    def volume_mib(self, claim: Key, size_mib: int) -> int | None:
        """A claim that is a folder of some larger store is given that store's figures."""
        used_mib, capacity_mib = self._volumes.get(claim, (None, 0))
        return used_mib if capacity_mib <= 2 * size_mib else None

    def _refresh(self) -> None:
        now = time.monotonic()
        if now - self._ended > 3 * self._interval + 30:
            self._last = _Scrape()
        if now - self._began >= self._interval and (not self._task or self._task.done()):
            self._began = now
            self._task = asyncio.create_task(self._scrape())

    def _add_up(self, pods: Sequence[tuple[str, MemberSpec]]) -> Sample:
        machine = [self._last.pods.get(pod, _UNKNOWN) for pod, _ in pods]
        cards = [
            self._last.cards.get(member.node, CardUse()).of(pod, member)
            for pod, member in pods
            if member.cards
        ]
        return Sample(
            card_percent=_total([percent for percent, _ in cards]),
            vram_mib=_total([vram for _, vram in cards]),
            cpu_milli=_total([cpu for cpu, _ in machine]),
            memory_mib=_total([memory for _, memory in machine]),
        )

    async def _scrape(self) -> None:
        nodes = self._cluster.all_nodes()
        found = _Scrape({node.name: CardUse() for node in nodes if node.cards})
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
            attempt(pod.exporter, self._from_exporter, found.cards[pod.node])
            for pod in self._cluster.pods.items.values()
            if pod.exporter and pod.node in found.cards
        ]
        kubelets = {n.name: n.kubelet for n in nodes if n.kubelet and not n.silent_since}
        if not await self._from_metrics_api(found):
            work += [attempt(host, self._from_kubelet, n, found) for n, host in kubelets.items()]
        # Only mounted volumes are measured, and the page that has them is long.
        if self._began - self._volumes_at >= _VOLUMES_EVERY_SECONDS:
            self._volumes_at, self._volumes = self._began, {}
            busy = self._busy_nodes & kubelets.keys()
            work += [attempt(kubelets[name], self._volumes_from_kubelet) for name in busy]
        await asyncio.gather(*work)
        self._last, self._ended = found, time.monotonic()

    async def _from_exporter(self, url: str, use: CardUse) -> None:
        page = bytearray()
        async with self._http.get(url, raise_for_status=True, allow_redirects=False) as reply:
            async for data in reply.content.iter_any():
                page += data
                if len(page) > _MAX_PAGE_BYTES:
                    raise ValueError("its page is too large")
        use.add(page.decode())

    async def _from_metrics_api(self, found: _Scrape) -> bool:
        api, selector = self._cluster.api, names.ours(self._cluster.settings.namespace)
        try:
            if not (pods := await api.get(f"{_METRICS_API}/pods", labelSelector=selector)):
                return False
        except ApiError:
            return False
        for item in pods["items"]:
            for container in item["containers"]:
                if container["name"] == names.CONTAINER:
                    found.pods[item["metadata"]["name"]] = _use(container["usage"])
        with contextlib.suppress(ApiError):
            for item in (await api.get(f"{_METRICS_API}/nodes") or {}).get("items", []):
                found.nodes[item["metadata"]["name"]] = _use(item["usage"])
        return True

    async def _from_kubelet(self, host: str, node: str, found: _Scrape) -> None:
        lines = (await self._kubelet_page(host, "/metrics/resource")).splitlines()
        ours = "\n".join(x for x in lines if f'"{names.CONTAINER}"' in x or x.startswith("node_"))
        wanted = ["container_memory_working_set_bytes", "node_memory_working_set_bytes"]
        memory = {series.pod: round(series.value / MIB) for series, _ in read_series(ours, wanted)}
        cpu = {}
        wanted = ["container_cpu_usage_seconds_total", "node_cpu_usage_seconds_total"]
        for series, at in read_series(ours, wanted):
            counter = _Counter(at or time.time(), series.value, None)
            if before := self._last.counters.get((node, series.pod)):
                if counter.at > before.at:
                    rate = (counter.seconds - before.seconds) / (counter.at - before.at)
                    counter = counter._replace(cpu_milli=max(0, round(rate * 1000)))
                else:  # the kubelet has not looked again since
                    counter = before
            found.counters[node, series.pod] = counter
            cpu[series.pod] = counter.cpu_milli
        uses = {pod: (cpu.get(pod), memory.get(pod)) for pod in cpu | memory}
        found.nodes[node] = uses.pop("", _UNKNOWN)
        found.pods |= uses

    async def _volumes_from_kubelet(self, host: str) -> None:
        self._volumes |= volume_space(await self._kubelet_page(host, "/metrics"))

    async def _kubelet_page(self, host: str, path: str) -> str:
        async with self._cluster.api.request("GET", path, host=host, timeout=_TIMEOUT) as reply:
            return await reply.text()


def volume_space(page: str) -> dict[Key, tuple[int, int]]:
    """The MiB in use and in all of each claim that a kubelet has mounted."""
    used, capacity = (
        {
            (it.labels.get("namespace", ""), it.labels.get("persistentvolumeclaim", "")): it.value
            for it, _ in read_series(page, [f"kubelet_volume_stats_{figure}_bytes"])
        }
        for figure in ("used", "capacity")
    )
    return {
        key: (round(used[key] / MIB), round(capacity[key] / MIB)) for key in used.keys() & capacity
    }


def _use(usage: names.Object) -> _Use:
    return round(quantity(usage["cpu"]) * 1000), mib(usage["memory"])


def _percent(part: int | None, whole: int) -> float | None:
    return 100 * part / whole if part is not None and whole else None


def _total(parts: Sequence[N | None]) -> N | None:
    """Unknown if any part is."""
    known = [part for part in parts if part is not None]
    return sum(known[1:], known[0]) if known and len(known) == len(parts) else None
