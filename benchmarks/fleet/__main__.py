"""Admitting sessions on a large fleet, beside Kubernetes binding pods on the same nodes.

Usage: python -m benchmarks.fleet TRACES_FOLDER [--postgresql URL] [--parts PART...]

Every session is authenticated, checked against policy, held and committed, and counts once the
operator has received its run. Exits 1 past a target.
"""

import argparse
import asyncio
import contextlib
import statistics
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import psycopg
import uvloop
from sqlalchemy import make_url

from benchmarks.fleet import kubernetes, reporting
from benchmarks.fleet.aliquot_server import Platform, running_platform
from benchmarks.fleet.trace import Node, Task, read_nodes, read_tasks

SESSIONS = 3000
SCALE = 10
HANDOVERS = 100
PARTS = ["kubernetes", "scale", "metrics"]
METRICS_ROUNDS = 3


async def admission_seconds(platform: Platform, tasks: list[Task]) -> float:
    """For each session, from the first request until the operator has the last run."""
    before, began = len(platform.runs), time.perf_counter()
    cpu_before = sum(platform.process.cpu_times()[:2])
    await platform.submit_all(tasks)
    seconds = (await platform.received(before + len(tasks)) - began) / len(tasks)
    cpu = (sum(platform.process.cpu_times()[:2]) - cpu_before) / len(tasks)
    print(f"  {1 / seconds:.0f} admitted a second; {cpu * 1000:.2f} ms of the server's CPU each")
    return seconds


async def drain_seconds(platform: Platform, nodes: list[Node], tasks: list[Task]) -> float:
    """For each session of a queue that built up while every node was down."""
    await platform.report_nodes(nodes, fault="down")
    await platform.submit_all(tasks)
    await platform.report_nodes(nodes)
    began = time.perf_counter()
    seconds = (await platform.received(len(tasks)) - began) / len(tasks)
    print(f"  a queue of {len(tasks):,} drained at {1 / seconds:.0f} a second")
    return seconds


def for_the_rarest_card(nodes: list[Node]) -> tuple[Task, int]:
    cards = Counter(node.model for node in nodes for _ in range(node.cards))
    model, count = cards.most_common()[-1]
    return Task(1000, 1024, 1, 1000, model), count


async def handover_ratio(platform: Platform, task: Task, running: list[dict]) -> float:
    """From the report of a freed card to the next run, in submit calls. Both are medians."""
    submits, handovers = [], []
    for _ in range(HANDOVERS):
        began = time.perf_counter()
        await platform.submit(0, task)
        submits.append(time.perf_counter() - began)
    for _ in range(HANDOVERS):
        ended = {
            "id": running.pop(0)["id"],
            "state": "ended",
            "cause": "exited",
            "running_ms": 9000,
        }
        count, began = len(platform.runs) + 1, time.perf_counter()
        await platform.report(runs=[{**ended, "members": [{"rank": 0, "exit_code": 0}]}])
        handovers.append(await platform.received(count) - began)
        running.append(platform.runs[-1][1])
    submit, handover = statistics.median(submits), statistics.median(handovers)
    print(f"  one submit {submit * 1000:.1f} ms; freed card to next run {handover * 1000:.1f} ms")
    return handover / submit


async def take_the_rarest_cards(platform: Platform, nodes: list[Node]) -> tuple[Task, list[dict]]:
    task, count = for_the_rarest_card(nodes)
    before = len(platform.runs)
    await platform.submit_all([task] * count)
    await platform.received(before + count)
    return task, [spec for _, spec in platform.runs[before:]]


async def require_sound(platform: Platform) -> None:
    if not (check := await platform.admin("GET", "/check"))["ok"]:
        raise SystemExit(f"`check` failed: {check}")


async def cost_of_metrics(start, nodes: list[Node], tasks: list[Task]) -> float:
    """The admission rate with every card and run measured, to that with metrics turned off."""
    cards, seconds = sum(node.cards for node in nodes), {True: [], False: []}
    for reports in (False, True) * METRICS_ROUNDS:
        print(f"Aliquot, {len(tasks):,} running, {f'{cards:,}' if reports else 'no'} cards report")
        async with start(**{} if reports else {"ALIQUOT_MAX_METRICS_MIB": "0"}) as platform:
            await platform.report_nodes(nodes)
            await platform.submit_all(tasks)
            await platform.received(len(tasks))
            running = [{"id": spec["id"], "state": "running"} for _, spec in platform.runs]
            await platform.report(runs=running)
            if reports:
                operator = asyncio.create_task(reporting.keep_reporting(platform, nodes))
                await reporting.until_recorded(platform, cards)
            seconds[reports].append(await admission_seconds(platform, tasks))
            if reports and not operator.cancel():
                await operator
    return statistics.median(seconds[False]) / statistics.median(seconds[True])


async def measure(traces: Path, parts: list[str], start) -> list[tuple[str, float, str, float]]:
    nodes, tasks = read_nodes(traces, 1), read_tasks(traces, SESSIONS)
    print(f"Aliquot, {len(nodes):,} nodes")
    async with start() as platform:
        await platform.report_nodes(nodes)
        rare, running = await take_the_rarest_cards(platform, nodes)
        each = await admission_seconds(platform, tasks)
        results = [
            (
                "freed card to next run / submit",
                await handover_ratio(platform, rare, running),
                "<=",
                5,
            )
        ]
        await require_sound(platform)

    if "kubernetes" in parts:
        with tempfile.TemporaryDirectory() as folder, kubernetes.control_plane(Path(folder)) as api:
            rate, bound = await kubernetes.bind_rate(*api, nodes, tasks)
        print(f"Kubernetes, {len(nodes):,} nodes\n  {rate:.0f} bound a second ({bound:,} pods)")
        results.append(("admissions / pods bound", 1 / each / rate, ">=", 1.5))

    if "metrics" in parts:
        ratio = await cost_of_metrics(start, nodes, tasks)
        results.append(("admissions, all cards reporting / none", ratio, ">=", 0.8))

    if "scale" in parts:
        async with start() as platform:
            drained = await drain_seconds(platform, nodes, tasks)
        many = read_nodes(traces, SCALE)
        print(f"Aliquot, {len(many):,} nodes")
        async with start() as platform:
            drained_at_scale = await drain_seconds(
                platform, many, read_tasks(traces, SCALE * SESSIONS)
            )
            peak = platform.peak_mib()
            await require_sound(platform)
        async with start() as platform:
            await platform.report_nodes(many)
            rare, running = await take_the_rarest_cards(platform, many)
            # They have the trace's many shapes, and all wait for the cards that are taken.
            shapes = [t for t in read_tasks(traces, SESSIONS) if t.cards == 1]
            blocked = [
                replace(shapes[i % len(shapes)], model=rare.model) for i in range(SCALE * SESSIONS)
            ]
            await platform.submit_all(blocked)
            print(f"  past a queue of {len(blocked):,} that cannot start:")
            each_at_scale = await admission_seconds(platform, tasks)
            peak = max(peak, platform.peak_mib())
        results += [
            ("time to admit from the queue, 10x / 1x", drained_at_scale / drained, "<=", 3),
            ("time to admit past the queue, 10x / 1x", each_at_scale / each, "<=", 3),
            ("the server's peak MiB at 10x", peak, "<=", 1024),
        ]
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("traces", type=Path)
    parser.add_argument("--postgresql", metavar="URL", help="a server on which to make databases")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS)
    options = parser.parse_args()

    @contextlib.asynccontextmanager
    async def start(**variables):
        with tempfile.TemporaryDirectory() as folder, scratch_database(options.postgresql) as url:
            async with running_platform(Path(folder), url, **variables) as platform:
                yield platform

    missed = False
    for name, value, relation, target in uvloop.run(measure(options.traces, options.parts, start)):
        met = value <= target if relation == "<=" else value >= target
        missed |= not met
        print(f"{name:<42}{value:>8.2f}  target {relation} {target}{'' if met else '  MISSED'}")
    return int(missed)


@contextlib.contextmanager
def scratch_database(server_url: str | None):
    if server_url is None:
        yield None
        return
    name = f"aliquot_benchmark_{time.time_ns()}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    sys.exit(main())
