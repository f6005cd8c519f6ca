"""How much of a small fleet does spot work fill, and what does it cost guaranteed work?

Usage: python -m benchmarks.spot TRACES [--nodes 8] [--days 115 149]

TRACES holds Alibaba's openb_nodes.csv and openb_default.csv. Its best-effort tasks are spot, and
are repeated so that 20 always wait. The peer keeps the last node for them and the others for
guaranteed tasks. Exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.waits import g3_nodes_and_tasks, read, replay, write

BACKLOG = 20
GRACE_SECONDS = 30
LEAST_PERCENT = 88
LEAST_RATIO = 1.3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path, help="the folder of traces")
    parser.add_argument("--nodes", type=int, default=8, help="how many G3 nodes")
    parser.add_argument("--days", type=int, nargs=2, default=(115, 149), help="what is measured")
    options = parser.parse_args()
    fleet, requests = g3_nodes_and_tasks(options.traces, options.nodes)
    tasks = read(requests)

    with tempfile.TemporaryDirectory() as scratch:

        def run(nodes: list[dict], some: list[dict], *more: object) -> dict:
            # --between counts from the first arrival, which differs between the parts of the trace.
            first = min(int(task["creation_time"]) for task in some)
            window = [f"{max(day * 86_400 - first, 0)}s" for day in options.days]
            files = (
                write(Path(scratch, "nodes.csv"), nodes),
                write(Path(scratch, "tasks.csv"), some),
            )
            return replay(*files, "--between", *window, "--grace", f"{GRACE_SECONDS}s", *more)

        as_spot = "--spot", "--spot-backlog", BACKLOG
        guaranteed = [task for task in tasks if task["qos"] != "BE"]
        shared = run(fleet, tasks, *as_spot)
        alone = run(fleet, guaranteed)
        kept_apart = (
            run(fleet[:-1], guaranteed),
            run(fleet[-1:], [task for task in tasks if task["qos"] == "BE"], *as_spot),
        )

    ours = shared["allocation"]["cards_percent"]
    cards = sum(it["allocation"]["cards_percent"] * it["fleet"]["cards"] for it in kept_apart)
    apart = cards / shared["fleet"]["cards"]
    waits, without = (it["waits"]["by_class"]["guaranteed"] for it in (shared, alone))
    growth = waits["p99_seconds"] - without["p99_seconds"]
    print(f"Days {options.days[0]} to {options.days[1]} on {len(fleet)} G3 nodes")
    print(f"cards allocated: {ours:.1f}% (at least {LEAST_PERCENT})")
    print(f"with one node kept for spot: {apart:.1f}%, ratio {ours / apart:.2f} ({LEAST_RATIO})")
    print(f"preemptions: {shared['requests']['preemptions']:,}")
    print(f"seconds waited by {waits['count']:,} guaranteed tasks, with spot and with none:")
    for figure in ("mean_seconds", "p99_seconds", "max_seconds"):
        print(f"  {figure:<14}{waits[figure]:>10,.0f}{without[figure]:>10,.0f}")
    print(f"the 99th percentile grows by {growth:,.0f} s (at most {2 * GRACE_SECONDS})")
    met = ours >= max(LEAST_PERCENT, LEAST_RATIO * apart) and growth <= 2 * GRACE_SECONDS
    print("" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
