"""How much of a fleet do we allocate, beside best fit and FGD?

Usage: python benchmarks/packing.py TRACES [--seeds 1 2 3] [--workloads NAME...]

TRACES holds Alibaba's openb_*.csv files, inflate.py (which makes a list of arrivals) and score.py
(which judges placements, sharing no code with the scheduler). Exits 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

# Percent of cards allocated at 100% and 130% asked for: means of ten seeds, published with
# Weng et al., "Beware of Fragmentation", USENIX ATC 2023.
FGD = {
    "default": (95.23, 95.39),
    "cpu250": (93.20, 93.41),
    "gpushare100": (86.64, 86.90),
    "gpuspec33": (87.84, 94.55),
    "multigpu50": (97.09, 97.18),
}
MEAN_TARGET = 94.2

Score = tuple[float, float]


def python(*arguments: object) -> str:
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, arguments))} failed: {done.stderr.strip()}")
    return done.stdout


def judge(traces: Path, arrivals: Path, packing: str) -> Score:
    nodes, placed = traces / "openb_nodes.csv", arrivals.with_name("placed.csv")
    command = ["-m", "aliquot.cli", "replay", "--nodes", nodes, "--requests", arrivals]
    printed = python(*command, "--no-queue", "--packing", packing, "--placements", placed, "--json")
    at_100, at_130 = map(float, python(traces / "score.py", nodes, arrivals, placed).split())
    claimed = json.loads(printed)["allocation"]
    if (claimed["at_100_percent"], claimed["at_130_percent"]) != (at_100, at_130):
        sys.exit(f"replay reported {claimed}, but score.py found {at_100} and {at_130}.")
    return at_100, at_130


def run_workload(traces: Path, workload: str, seeds: list[int]) -> tuple[Score, Score, float]:
    """Our mean score, best fit's, and the seconds that one of our runs takes with its judging."""
    ours, best_fit, seconds = [], [], []
    inflate = [traces / "inflate.py", traces / "openb_nodes.csv", traces / f"openb_{workload}.csv"]
    with tempfile.TemporaryDirectory() as scratch:
        arrivals = Path(scratch, "arrivals.csv")
        for seed in seeds:
            arrivals.write_text(python(*inflate, seed))
            began = time.monotonic()
            ours.append(judge(traces, arrivals, "learned"))
            seconds.append(time.monotonic() - began)
            best_fit.append(judge(traces, arrivals, "best-fit"))
    return mean(ours), mean(best_fit), fmean(seconds)


def mean(scores: list[Score]) -> Score:
    return fmean(score[0] for score in scores), fmean(score[1] for score in scores)


def show(name: str, *scores: Score, after: str = "") -> None:
    cells = "".join(f"{at_100:11.2f} / {at_130:.2f}" for at_100, at_130 in scores)
    print(f"{name:<12}{cells}{after}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("traces", type=Path, help="the folder of traces, inflate.py and score.py")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--workloads", nargs="+", choices=list(FGD), default=list(FGD))
    options = parser.parse_args()

    print(f"Percent of cards allocated at 100% / 130% asked for; seeds {options.seeds}")
    print(f"{'workload':<12}{'Aliquot':>19}{'best fit':>19}{'FGD, published':>19}{'s a run':>9}")
    rows, missed = [], []
    for workload in options.workloads:
        ours, best_fit, seconds = run_workload(options.traces, workload, options.seeds)
        rows.append((ours, best_fit, FGD[workload]))
        show(workload, *rows[-1], after=f"{seconds:9.1f}")
        for asked, own, published in zip((100, 130), ours, FGD[workload], strict=True):
            if own <= published:
                missed.append(f"{workload} at {asked}%: {own:.2f} is not above FGD's {published}")
    means = [mean(list(column)) for column in zip(*rows, strict=True)]
    show("mean", *means)
    if set(options.workloads) == set(FGD) and means[0][1] < MEAN_TARGET:
        missed.append(f"the mean at 130%: {means[0][1]:.3f} is below {MEAN_TARGET}")
    for miss in missed:
        print(f"MISSED {miss}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
