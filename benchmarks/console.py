"""A server with 1,213 nodes and 10,000 sessions, to time the console's calls or to look at.

    python -m benchmarks.console            # the fleet map against paging through GET /nodes
    python -m benchmarks.console --keep     # then prints a sign-in link, and churns until Ctrl-C

Nothing really runs: a stand-in for the operator says that it does.
"""

import argparse
import asyncio
import contextlib
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from benchmarks.fleet.aliquot_server import Platform, running_platform
from benchmarks.fleet.trace import Node, Task

MODELS = (("A100", 8), ("V100", 8), ("T4", 2), ("A10", 4))
HEARTBEAT_SECONDS = 15


def a_task(random: Random) -> Task:
    share = random.choice((62, 125, 250, 250, 500, 1000))
    return Task(8 * share, 32 * share, 1, share)


class Operator:
    """Says that every run which it has been given is running."""

    def __init__(self, platform: Platform, random: Random) -> None:
        self._platform = platform
        self._random = random
        self._told = 0
        self.started: dict[str, tuple[float, dict]] = {}

    async def start_new(self) -> None:
        new = [spec for _, spec in self._platform.runs[self._told :]]
        self._told += len(new)
        self.started |= {spec["id"]: (time.monotonic(), spec) for spec in new}
        await self._platform.report(runs=[{"id": spec["id"], "state": "running"} for spec in new])

    async def finish_one(self) -> None:
        id_ = self._random.choice(list(self.started))
        ended = {"state": "ended", "cause": "exited", "members": [{"rank": 0, "exit_code": 0}]}
        await self._platform.report(runs=[{"id": id_, "running_ms": self._age(id_), **ended}])
        del self.started[id_]

    async def measure(self) -> None:
        measures = [
            {
                "run_id": id_,
                "running_ms": self._age(id_),
                "card_percent": spec["members"][0]["cores"] / 100 * self._random.random(),
            }
            for id_, (_, spec) in self.started.items()
        ]
        await self._platform.report(measures=measures)

    def _age(self, id_: str) -> int:
        return int(1000 * (time.monotonic() - self.started[id_][0]))


async def median_ms(call: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        await call()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


async def time_calls(platform: Platform) -> None:
    async def all_nodes() -> None:
        page = await platform.admin("GET", "/nodes?limit=1000")
        while page["next_cursor"]:
            page = await platform.admin("GET", f"/nodes?limit=1000&cursor={page['next_cursor']}")

    nodes = (await platform.admin("GET", "/fleet/map"))["nodes"]
    slices = sum(len(card["slices"]) for node in nodes for card in node["cards"])
    peer = await median_ms(all_nodes)
    print(f"{len(nodes)} nodes with {slices} slices. Medians of five:")
    print(f"  {'every page of /nodes':<28}{peer:7.0f} ms")
    for label, path in {
        "/fleet/map": "/fleet/map",
        "/fleet/map of 20 nodes": f"/fleet/map?nodes={','.join(n['id'] for n in nodes[:20])}",
        "/availability": "/availability",
        "/sessions?search=": "/sessions?all_users=true&search=user7",
    }.items():
        took = await median_ms(lambda path=path: platform.admin("GET", path))
        print(f"  {label:<28}{took:7.0f} ms  {took / peer:5.2f} of that", flush=True)


async def main(options: argparse.Namespace, folder: Path) -> None:
    random = Random(1)
    async with running_platform(folder, None) as platform:
        kinds = (MODELS[index % len(MODELS)] for index in range(options.nodes))
        await platform.report_nodes(
            [
                Node(f"node-{index:04}", 16_000 * cards, 65_536 * cards, cards, model)
                for index, (model, cards) in enumerate(kinds)
            ]
        )
        await platform.submit_all([a_task(random) for _ in range(options.sessions)])
        await platform.received(options.sessions)
        operator = Operator(platform, random)
        await operator.start_new()
        await operator.measure()
        await time_calls(platform)
        if not options.keep:
            return
        print(
            f"Sign in at {(await platform.admin('POST', '/me/sign-in-link'))['link']}", flush=True
        )
        while True:
            for _ in range(HEARTBEAT_SECONDS):
                await asyncio.sleep(1)
                await operator.finish_one()
                await platform.submit(0, a_task(random))
                await operator.start_new()
            await operator.measure()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--nodes", type=int, default=1213)
    parser.add_argument("--sessions", type=int, default=10_000, help="all must fit on the nodes")
    parser.add_argument("--keep", action="store_true", help="go on serving")
    with tempfile.TemporaryDirectory() as scratch, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(main(parser.parse_args(), Path(scratch)))
