"""Do common calls stay quick, and memory flat, with 10,000 users and sessions on 1,213 nodes?

Usage: python -m benchmarks.load TRACES_FOLDER [--parts calls memory] [--keep FOLDER]

Exits 1 if a call's median or 95th percentile is over twice that on a tenth of the fleet, or if the
server's memory goes on growing.
"""

import argparse
import asyncio
import gc
import itertools
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop

from benchmarks.fleet.aliquot_server import alongside
from benchmarks.load.building import built, plan_fleet
from benchmarks.load.calls import WHOLE_FLEET, keep_calling, timed
from benchmarks.load.living import Living, living

SCALE = 10
TARGET_RATIO = 2
TARGET_GROWTH = 0.03
# Until new sessions have pushed those that wait, which were built last, off the first page of all.
WARM_UP_SECONDS = 60
WHOLE_FLEET_ROUNDS = 3
READINGS_A_MINUTE = 12
STILL_RUNNING = 0.99

Times = dict[str, list[float]]


async def require_sound(life: Living) -> None:
    if (running := len(life.operator.started)) < STILL_RUNNING * len(life.fleet.people):
        raise SystemExit(f"Only {running:,} sessions were still running at the end")
    await life.operator.measure()
    if not (check := await life.ask(None, "GET", "/check"))["ok"]:
        raise SystemExit(f"`check` failed: {str(check)[:2000]}")


def cpu_seconds(life: Living) -> float:
    return sum(life.platform.process.cpu_times()[:2])


async def call_alternately(lives: list[Living], rate: float, seconds: float) -> list[Times]:
    """So that whatever else slows the machine slows each server alike."""

    async def call(turn: int) -> Times:
        await asyncio.sleep(turn / len(lives) / rate)
        return await keep_calling(lives[turn], rate, seconds)

    return await asyncio.gather(*map(call, range(len(lives))))


async def time_common_calls(lives: list[Living], options: argparse.Namespace) -> list[Times]:
    await call_alternately(lives, options.rate, min(WARM_UP_SECONDS, options.seconds))
    cpu_before = list(map(cpu_seconds, lives))
    psutil.cpu_percent()
    each = await call_alternately(lives, options.rate, options.seconds)
    print(f"The machine was {psutil.cpu_percent():.0f}% busy. Near 100%, the times mean little.")
    for life, times, before in zip(lives, each, cpu_before, strict=True):
        calls = sum(map(len, times.values()))
        print(
            f"{len(life.fleet.people):,} users, {len(life.operator.started):,} running sessions "
            f"and {len(life.fleet.nodes):,} nodes: {calls:,} calls, and "
            f"{1000 * (cpu_seconds(life) - before) / calls:.1f} ms of the server's CPU for each",
            flush=True,
        )
    return each


async def time_whole_fleet(life: Living) -> Times:
    return {
        name: [await timed(call, life) for _ in range(WHOLE_FLEET_ROUNDS)]
        for name, call in WHOLE_FLEET.items()
    }


def percentile(times: list[float], percent: int) -> float:
    return 1000 * sorted(times)[len(times) * percent // 100]


def missed(met: bool) -> str:
    return "" if met else "  MISSED"


def compare(name: str, small: list[float], large: list[float]) -> bool:
    pairs = [(percentile(small, percent), percentile(large, percent)) for percent in (50, 95)]
    met = all(ours <= TARGET_RATIO * peer for peer, ours in pairs)
    figures = "".join(f"{peer:10.1f}{ours:8.1f}{ours / peer:7.2f}" for peer, ours in pairs)
    print(f"{name:<38}{figures}{missed(met)}")
    return met


async def calls_part(store: Path, options: argparse.Namespace) -> bool:
    fleets = [plan_fleet(options.traces, divisor) for divisor in (SCALE, 1)]
    folders = [await built(fleet, store) for fleet in fleets]
    async with (
        living(fleets[0], folders[0], options.endings) as tenth,
        living(fleets[1], folders[1], options.endings) as full,
    ):
        gc.freeze()  # or this process's own collections would count as the servers' time
        small, large = await time_common_calls([tenth, full], options)
        small_whole, large_whole = await time_whole_fleet(tenth), await time_whole_fleet(full)
        met = compare_common_calls(small, large)
        compare_whole_fleet(small_whole, large_whole)
        await require_sound(tenth)
        await require_sound(full)
    return met


def compare_common_calls(small: Times, large: Times) -> bool:
    print(f"{'Milliseconds':<38}{'median':>25}{'95th percentile':>25}")
    print(" " * 38 + f"{'a tenth':>10}{'full':>8}{'ratio':>7}" * 2)
    met = [compare(name, small[name], large[name]) for name in small]
    pooled = ([one for some in times.values() for one in some] for times in (small, large))
    met.append(compare("all calls", *pooled))
    return all(met)


def compare_whole_fleet(small_whole: Times, large_whole: Times) -> None:
    print(f"\n{'On the whole fleet':<38}{'a tenth':>10}{'full':>8}{'ratio / 10':>12}")
    for name in WHOLE_FLEET:
        peer, ours = percentile(small_whole[name], 50), percentile(large_whole[name], 50)
        print(f"{name:<38}{peer:10.1f}{ours:8.1f}{ours / peer / SCALE:12.2f}")


def is_flat(name: str, readings: list[float]) -> bool:
    """The first third is left out: caches fill in it."""
    third = len(readings) // 3
    middle, last = statistics.median(readings[third:-third]), statistics.median(readings[-third:])
    met = last <= middle * (1 + TARGET_GROWTH)
    print(f"{name:<16}{middle:14,.0f}{last:14,.0f}{last / middle - 1:+9.1%}{missed(met)}")
    return met


async def memory_part(store: Path, options: argparse.Namespace) -> bool:
    async def watch() -> None:
        for count in itertools.count(1):
            await asyncio.sleep(began + count * 60 / READINGS_A_MINUTE - time.monotonic())
            resident.append(life.platform.process.memory_info().rss / 2**20)
            blocks.append(await life.scrape("aliquot_process_allocated_blocks"))
            if count % READINGS_A_MINUTE == 0:
                mib, used = (
                    statistics.median(it[-READINGS_A_MINUTE:]) for it in (resident, blocks)
                )
                minute = count // READINGS_A_MINUTE
                print(f"{minute:4} min{mib:8.1f} MiB{used:12,.0f} blocks", flush=True)

    fleet, seconds = plan_fleet(options.traces, 1), 60 * options.minutes
    resident, blocks = [], []
    async with living(fleet, await built(fleet, store), options.endings) as life:
        cpu_before, began = cpu_seconds(life), time.monotonic()
        async with alongside(watch()):
            await keep_calling(life, options.rate, seconds)
        print(
            f"{len(life.platform.runs) - len(fleet.people):,} runs came and went, with the server "
            f"at {(cpu_seconds(life) - cpu_before) / seconds:.0%} of a core and at most "
            f"{life.platform.peak_mib():.0f} MiB"
        )
        await require_sound(life)
    print(f"{'Median of the':<16}{'middle third':>14}{'last third':>14}{'growth':>9}")
    # Python keeps the room that it needed at its peak, and a leak would fill that first, unseen.
    return all([is_flat("resident MiB", resident), is_flat("blocks in use", blocks)])


PARTS = {"calls": calls_part, "memory": memory_part}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("traces", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=["calls"])
    parser.add_argument("--seconds", type=float, default=600, help="of calls")
    parser.add_argument("--minutes", type=float, default=30, help="of watching memory")
    parser.add_argument("--rate", type=float, default=15, help="calls a second, to each server")
    parser.add_argument("--endings", type=float, default=2, help="runs that finish, a second")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep built fleets for reuse")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        store = options.keep or Path(scratch)
        return int(not all([uvloop.run(PARTS[part](store, options)) for part in options.parts]))  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
