"""Does a class get its seats on a busy fleet, at the moment when its reservation begins?

Usage: python -m benchmarks.reservation TRACES [--students 300] [--days 125 135 145]

TRACES holds Alibaba's openb_nodes.csv and openb_default.csv. The fleet is the first seven G3 nodes.
On each of the days, at noon, the students each ask for a sixteenth of a card for two hours. The
trace runs as it is, and again with every task submitted twice. Exits 1 if a student who has a
seat waits.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.waits import g3_nodes_and_tasks, read, replay, write

SEAT = {"cpu_milli": 750, "memory_mib": 4096, "num_gpu": 1, "gpu_milli": 62}
LESSON_SECONDS = 2 * 3600


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path, help="the folder of traces")
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--days", type=int, nargs="+", default=(125, 135, 145))
    options = parser.parse_args()
    fleet, requests = g3_nodes_and_tasks(options.traces, 7)
    tasks = [{**task, "group": "research", "user": "research"} for task in read(requests)]
    lessons = {f"day-{day}": day * 86_400 + 12 * 3600 for day in options.days}
    students = [
        {
            **SEAT,
            "name": f"{lesson}-{number}",
            "group": "class",
            "user": f"student-{number}",
            "creation_time": begins,
            "deletion_time": begins + LESSON_SECONDS,
        }
        for lesson, begins in lessons.items()
        for number in range(options.students)
    ]
    booked = [
        {
            **SEAT,
            "name": lesson,
            "group": "class",
            "seats": options.students,
            "start_time": begins,
            "end_time": begins + LESSON_SECONDS,
        }
        for lesson, begins in lessons.items()
    ]
    loads = {
        "the trace": (tasks, ()),
        "with spot": (tasks, ("--spot",)),
        "twice over": ([*tasks, *({**it, "name": f"{it['name']}-2"} for it in tasks)], ()),
    }

    print(f"{len(students):,} students in {len(lessons)} lessons on {len(fleet)} G3 nodes")
    print(f"{'load':<12}{'booked':>8}{'at once':>9}{'longest wait, s':>17}{'cards, %':>10}")
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        nodes, placed = write(Path(scratch, "nodes.csv"), fleet), Path(scratch, "placed.csv")
        seats = ("--reservations", write(Path(scratch, "booked.csv"), booked))
        window = ("--between", f"{min(options.days)}d", f"{max(options.days) + 1}d")
        for name, (others, more) in loads.items():
            trace = write(Path(scratch, "tasks.csv"), others + students)
            for reserving in ((), seats):
                result = replay(nodes, trace, "--placements", placed, *window, *more, *reserving)
                rows = [row for row in read(placed) if row["name"].startswith("day-")]
                waits = [float(row["wait_seconds"] or "inf") for row in rows]
                # Spot work on the seats has its grace period.
                missed |= bool(reserving) and max(waits) > (30 if more else 0)
                print(
                    f"{name:<12}{'yes' if reserving else 'no':>8}{waits.count(0):>9,}"
                    f"{max(waits):>17,.0f}{result['allocation']['cards_percent']:>10.1f}"
                )
    print("MISSED" if missed else "")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
