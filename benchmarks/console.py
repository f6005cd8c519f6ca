"""Does the console stay smooth with 1,213 nodes and 10,000 sessions?

    python -m benchmarks.console            # its calls, then its pages beside a small fleet's
    python -m benchmarks.console --keep     # prints a sign-in link, and serves until Ctrl-C

Nothing really runs: a stand-in for the operator says that it does, and sessions come and go
throughout. Exits 1 if a frame takes more than twice the work that it does with the small fleet.
"""

import argparse
import asyncio
import contextlib
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from random import Random

from benchmarks.console_frames import compare
from benchmarks.fleet.aliquot_server import Platform, running_platform
from benchmarks.fleet.operator import Operator
from benchmarks.fleet.trace import Node, small_task

MODELS = (("A100", 8), ("V100", 8), ("T4", 2), ("A10", 4))
HEARTBEAT_SECONDS = 15
# Just large enough that every page has something to scroll.
SMALL_NODES, SMALL_SESSIONS = 100, 800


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


async def churn(platform: Platform, operator: Operator, random: Random) -> None:
    """Each second one session ends and another starts."""
    while True:
        for _ in range(HEARTBEAT_SECONDS):
            await asyncio.sleep(1)
            await operator.finish(random.choice(list(operator.started)))
            await platform.submit(0, small_task(random))
            await operator.obey()
        await operator.measure()


@contextlib.asynccontextmanager
async def busy_fleet(nodes: int, sessions: int) -> AsyncIterator[Platform]:
    random = Random(1)
    with tempfile.TemporaryDirectory() as folder:
        async with running_platform(Path(folder), None) as platform, asyncio.TaskGroup() as tasks:
            kinds = (MODELS[index % len(MODELS)] for index in range(nodes))
            await platform.report_nodes(
                [
                    Node(f"node-{index:04}", 16_000 * cards, 65_536 * cards, cards, model)
                    for index, (model, cards) in enumerate(kinds)
                ]
            )
            await platform.submit_all([small_task(random) for _ in range(sessions)])
            await platform.received(sessions)
            operator = Operator(platform, random)
            await operator.obey()
            await operator.measure()
            churning = tasks.create_task(churn(platform, operator, random))
            yield platform
            churning.cancel()


async def sign_in_link(platform: Platform) -> str:
    return (await platform.admin("POST", "/me/sign-in-link"))["link"]


async def address_and_key(platform: Platform) -> tuple[str, str]:
    address = (await sign_in_link(platform)).partition("/sign-in")[0]
    return address, (await platform.admin("POST", "/keys", name="benchmark"))["key"]


async def main(options: argparse.Namespace) -> bool:
    async with busy_fleet(options.nodes, options.sessions) as large:
        await time_calls(large)
        if options.keep:
            print(f"Sign in at {await sign_in_link(large)}", flush=True)
            await asyncio.Event().wait()
        async with busy_fleet(SMALL_NODES, SMALL_SESSIONS) as small:
            servers = [await address_and_key(small), await address_and_key(large)]
            return await asyncio.to_thread(compare, servers, options.rounds, options.frames)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--nodes", type=int, default=1213)
    parser.add_argument("--sessions", type=int, default=10_000, help="all must fit on the nodes")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", type=int, default=300, help="scrolled in each round")
    parser.add_argument("--keep", action="store_true", help="go on serving")
    with contextlib.suppress(KeyboardInterrupt):
        raise SystemExit(0 if asyncio.run(main(parser.parse_args())) else 1)
