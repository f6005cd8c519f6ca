"""How long do tasks wait on a small fleet, beside strict first-come order with best fit?

Usage: python benchmarks/waits.py TRACES [--nodes 7]

TRACES holds Alibaba's openb_nodes.csv and openb_default.csv. The fleet is the first nodes of
model G3; there is one tenant and one priority. Exits 1 if a target is missed.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

# What is compared, where it is in the JSON, and the most that our wait may be of the peer's.
TARGETS = (
    ("mean", lambda waits: waits["all"]["mean_seconds"], 0.1),
    ("99th percentile", lambda waits: waits["all"]["p99_seconds"], 0.1),
    ("mean, 4 or 8 cards", lambda waits: waits["by_size"]["four_or_more_cards"]["mean_seconds"], 1),
)


def read(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def write(path: Path, rows: list[dict]) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def g3_nodes_and_tasks(traces: Path, count: int) -> tuple[list[dict[str, str]], Path]:
    all_nodes = traces / "openb_nodes.csv"
    if not all_nodes.is_file():
        sys.exit(f"There is no {all_nodes}.")
    fleet = [node for node in read(all_nodes) if node["model"] == "G3"][:count]
    return fleet, traces / "openb_default.csv"


def replay(nodes: Path, requests: Path, *options: object) -> dict:
    command = ["-m", "aliquot.cli", "replay", "--nodes", nodes, "--requests", requests, *options]
    done = subprocess.run(
        [sys.executable, *map(str, command), "--json"], capture_output=True, text=True
    )
    if done.returncode != 0:
        sys.exit(f"replay failed: {done.stderr.strip()}")
    result = json.loads(done.stdout)
    if result["requests"]["dropped"]:
        sys.exit(f"{result['requests']['dropped']} tasks that fit never started.")
    return result


def check_first_come(requests: Path, placed: Path) -> None:
    """The peer must be what it is called: nobody starts before one who came earlier."""
    arrived = {row["name"]: float(row["creation_time"]) for row in read(requests)}
    started = [row for row in read(placed) if row["node"]]
    starts = [float(row["start_time"]) for row in sorted(started, key=lambda r: arrived[r["name"]])]
    if starts != sorted(starts):
        sys.exit("The first-come run let a task overtake another.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path, help="the folder of traces")
    parser.add_argument("--nodes", type=int, default=7, help="how many G3 nodes")
    options = parser.parse_args()
    fleet, requests = g3_nodes_and_tasks(options.traces, options.nodes)

    with tempfile.TemporaryDirectory() as scratch:
        nodes, placed = write(Path(scratch, "nodes.csv"), fleet), Path(scratch, "placed.csv")
        ours = replay(nodes, requests)
        strict = ["--order", "first-come", "--packing", "best-fit", "--placements", placed]
        peer = replay(nodes, requests, *strict)
        check_first_come(requests, placed)

    print(f"Seconds waited by {ours['requests']['started']:,} tasks on {len(fleet)} G3 nodes")
    print(f"{'':<20}{'Aliquot':>12}{'first-come':>12}{'ratio':>8}{'at most':>9}")
    missed = False
    for name, figure, most in TARGETS:
        own, theirs = figure(ours["waits"]), figure(peer["waits"])
        ratio = f"{own / theirs:.3f}" if theirs else "-"
        verdict = "" if own <= most * theirs else "  MISSED"
        missed = missed or bool(verdict)
        print(f"{name:<20}{own:>12,.0f}{theirs:>12,.0f}{ratio:>8}{most:>9}{verdict}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
