"""Do the operator's calls grow with changes, and not with sessions?

Usage: tests/cluster/kubernetes.sh python -m benchmarks.kubernetes_calls [--sessions 100 1000]

The server, the operator, the API server and the scheduler are real. The pods' status is written
by a script, since one node cannot run that many. Every request of the operator's passes through a
counting proxy. Exits 1 if a figure at the largest size is over twice that at the smallest.
"""

import argparse
import asyncio
import contextlib
import json
import ssl
import sys
import tempfile
from collections import Counter

import aiohttp
import psutil
from aiohttp import web

from tests.kubernetes.pretending import kubelet_on_paper, node_without_a_kubelet
from tests.support.installation import free_port
from tests.support.kubernetes import cluster_folder
from tests.support.kubernetes_platform import Platform
from tests.support.waiting import eventually

STOPPED = 20
_PASSED_ON = ("Authorization", "Content-Type", "Accept")


@contextlib.asynccontextmanager
async def counting_proxy(name, target, calls):
    trust = ssl.create_default_context(cafile=cluster_folder() / "pki/ca.crt")

    async def forward(request):
        calls[name] += 1
        headers = {key: request.headers[key] for key in _PASSED_ON if key in request.headers}
        data = await request.read() or None
        async with http.request(
            request.method, target + request.raw_path, headers=headers, data=data
        ) as answer:
            reply = web.StreamResponse(status=answer.status)
            await reply.prepare(request)
            async for chunk in answer.content.iter_any():
                await reply.write(chunk)
            return reply

    connector = aiohttp.TCPConnector(ssl=trust, limit=0)
    async with aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout()) as http:
        server = web.Server(forward, handler_cancellation=True)
        runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port := free_port()).start()
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            await runner.cleanup()


class Fleet:
    def __init__(self, admin, operator, calls):
        self._admin = admin
        self._operator = operator
        self._calls = calls
        self._sessions = []

    async def counted(self, work, per):
        before = self._calls.copy()
        await work
        return {name: (self._calls[name] - before[name]) / per for name in ("API", "server")}

    def __len__(self):
        return len(self._sessions)

    async def grow_to(self, size):
        while len(self) < size:
            session = await asyncio.to_thread(
                self._admin.sessions.start, ["true"], gpus=0, cpu_milli=100, memory_mib=128
            )
            self._sessions.append(session)
        await self._settle()

    async def stop(self, count):
        for _ in range(count):
            await asyncio.to_thread(self._admin.sessions.stop, self._sessions.pop())
        await self._settle()

    async def _settle(self):
        while True:
            await asyncio.sleep(3)
            if self._operator.process.poll() is not None:
                raise RuntimeError(f"The operator has ended:\n{self._operator.output}")
            live = await asyncio.to_thread(self._admin.sessions.list)
            states = Counter(session.state for session in live)
            if states == {"running": len(self)}:
                return
            print(f"waiting: {dict(states)}", file=sys.stderr)


async def measure(platform, node, sizes, idle_seconds):
    calls = Counter()
    config = json.loads(platform.release.kubeconfigs["operator"].read_text())
    cluster = config["clusters"][0]["cluster"]
    async with (
        kubelet_on_paper(node),
        counting_proxy("API", cluster["server"], calls) as cluster["server"],
        counting_proxy("server", platform.url, calls) as server,
    ):
        (kubeconfig := platform.folder / "counted.kubeconfig").write_text(json.dumps(config))
        platform.operator.process.terminate()
        operator = platform.start_operator(
            ALIQUOT_SERVER_URL=server,
            ALIQUOT_KUBERNETES_CONFIG=kubeconfig,
            ALIQUOT_KUBERNETES_NODE_SELECTOR=f"paper={node}",
        )
        await asyncio.to_thread(operator.says, "Joined")
        await eventually(lambda: node in [each.name for each in platform.admin.nodes.list()])
        fleet, rows = Fleet(platform.admin, operator, calls), {}
        for size in sizes:
            rows[size] = {
                "a start": await fleet.counted(fleet.grow_to(size), size - len(fleet)),
                "an idle minute": await fleet.counted(
                    asyncio.sleep(idle_seconds), idle_seconds / 60
                ),
                "a stop": await fleet.counted(fleet.stop(STOPPED), STOPPED),
            }
            memory = psutil.Process(operator.process.pid).memory_info().rss / 2**20
            print(f"{size} sessions; the operator has {memory:.0f} MiB")
            for what, counts in rows[size].items():
                said = ", ".join(f"{count:.1f} to the {name}" for name, count in counts.items())
                print(f"  calls for {what}: {said}", flush=True)
        operator.kill()
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--sessions", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--idle-seconds", type=float, default=60)
    options = parser.parse_args()
    sizes = sorted({max(size, STOPPED + 1) for size in options.sessions})

    with (
        tempfile.TemporaryDirectory() as folder,
        Platform(folder, "sessions.placementDeadline=10m") as platform,
        node_without_a_kubelet() as node,
    ):
        rows = asyncio.run(measure(platform, node, sizes, max(1, options.idle_seconds)))
        platform.programs.clear()  # or their output would be printed
    small, large = rows[sizes[0]], rows[sizes[-1]]
    return any(large[what][name] > 2 * small[what][name] for what in small for name in small[what])


if __name__ == "__main__":
    sys.exit(main())
