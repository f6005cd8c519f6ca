"""Scraping, with the cluster's answers given by hand."""

import contextlib
from types import SimpleNamespace

from aliquot.runtimes.kubernetes.usage import Usage
from tests.support.waiting import eventually

CLAIM = '{namespace="lab",persistentvolumeclaim="vol"}'
POD = '{container="session",namespace="lab",pod="run-0"}'


class Api:
    def __init__(self, metrics_api=None):
        self._metrics_api = metrics_api or {}
        self._seconds = 0

    async def get(self, path, **_):
        return self._metrics_api.get(path.rpartition("/")[2])

    @contextlib.asynccontextmanager
    async def request(self, _method, path, **_):
        self._seconds += 10 * (path == "/metrics/resource")
        at = 1_800_000_000_000 + self._seconds * 1000
        pages = {
            "/metrics/resource": [
                f"node_cpu_usage_seconds_total {self._seconds * 2} {at}",
                f"node_memory_working_set_bytes {2**30} {at}",
                f"container_cpu_usage_seconds_total{POD} {self._seconds / 2} {at}",
                f"container_memory_working_set_bytes{POD} {2**27} {at}",
            ],
            "/metrics": [
                f"kubelet_volume_stats_capacity_bytes{CLAIM} {10 * 2**30}",
                f"kubelet_volume_stats_used_bytes{CLAIM} {2**29}",
            ],
        }

        async def text():
            return "\n".join(pages[path])

        yield SimpleNamespace(text=text)


async def scraped(api):
    node = SimpleNamespace(
        name="n", cpu_milli=8000, memory_mib=4096, cards=[], kubelet="kubelet", silent_since=None
    )
    usage = Usage(
        SimpleNamespace(
            api=api,
            settings=SimpleNamespace(scrape_interval="0.01s", namespace="aliquot"),
            all_nodes=lambda: [node],
            pods=SimpleNamespace(items={}),
        )
    )
    runs = {"run": [("run-0", SimpleNamespace(node="n", cards=[]))]}
    try:
        await eventually(lambda: usage.sample(runs)["run"].cpu_milli)
        run, (reading,) = usage.sample(runs)["run"], usage.readings()
    finally:
        await usage.close()
    assert (run.cpu_milli, run.memory_mib) == (500, 128)
    assert (reading.cpu_percent, reading.memory_percent) == (25, 25)
    return usage


async def test_a_kubelet_gives_the_use_of_its_node_its_pods_and_its_claims():
    usage = await scraped(Api())
    assert usage.volume_mib(("lab", "vol"), 10_240) == 512
    assert usage.volume_mib(("lab", "vol"), 1024) is None, "a folder of a larger store"
    assert usage.volume_mib(("lab", "unmounted"), 1024) is None


async def test_the_metrics_api_gives_the_same():
    container = {"name": "session", "usage": {"cpu": "500m", "memory": "128Mi"}}
    pod = {"metadata": {"name": "run-0"}, "containers": [container]}
    node = {"metadata": {"name": "n"}, "usage": {"cpu": "2000000000n", "memory": "1048576Ki"}}
    await scraped(Api({"pods": {"items": [pod]}, "nodes": {"items": [node]}}))
