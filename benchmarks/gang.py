"""What does placing one large gang cost, beside placing its members one by one?

Usage: python -m benchmarks.gang TRACES [--members 512] [--rounds 3]

TRACES holds Alibaba's openb_nodes.csv and openb_default.csv. The nodes are put in racks of 128, and
are empty or hold the trace's first 3,000 tasks. Times are the least CPU time of the rounds. Exits 1
if a gang costs more.
"""

import argparse
import sys
import time
from dataclasses import replace
from pathlib import Path

from aliquot.replay.reading import read_trace
from aliquot.replay.scenario import UserLimits
from aliquot.replay.terms import Terms, node_of
from aliquot.replay.trace import Need, Trace
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Request, Together

RACK = 128
ONE_CARD = Need(8000, 32_768, 1, 1000)
MEMBERS = {
    "a quarter card": Need(2000, 8192, 1, 250),
    "one card": ONE_CARD,
    "one card, near": ONE_CARD._replace(together=Together("rack")),
    "four cards": Need(32_000, 131_072, 4, 1000),
}


def milliseconds(trace: Trace, tasks: int, needs: list[Need]) -> float:
    scheduler, terms = Scheduler(), Terms(trace.machines, UserLimits())
    for index, machine in enumerate(trace.machines):
        scheduler.put_node(node_of(index, replace(machine, rack=str(index // RACK))))
    for task in trace.tasks[:tasks]:
        if shape := terms.shape_of(task.need):
            scheduler.place_now(Request(task.name, shape), 0)
    requests = [Request(str(number), terms.shape_of(need)) for number, need in enumerate(needs)]
    started = time.process_time()
    bookings = [scheduler.place_now(request, 0) for request in requests]
    spent = time.process_time() - started
    if not all(bookings):
        sys.exit("They do not all fit.")
    return spent * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path, help="the folder of traces")
    parser.add_argument("--members", type=int, default=512)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    files = options.traces / "openb_nodes.csv", options.traces / "openb_default.csv"
    trace, members = read_trace(*files, timed=False), options.members

    print(f"{members} members on {len(trace.machines):,} nodes")
    print(f"{'each member':<16}{'tasks':>6}{'gang, ms':>10}{'singles, ms':>13}{'ratio':>7}")
    worst = 0.0
    for name, need in MEMBERS.items():
        for tasks in (0, 3000) if need.cards == 1 else (0,):
            gang, singles = (
                min(milliseconds(trace, tasks, needs) for _ in range(options.rounds))
                for needs in ([need._replace(members=members)], [need] * members)
            )
            worst = max(worst, gang / singles)
            print(f"{name:<16}{tasks:>6}{gang:>10.1f}{singles:>13.1f}{gang / singles:>7.2f}")
    return int(worst > 1)


if __name__ == "__main__":
    sys.exit(main())
