"""How much memory and CPU does an idle `aliquot up` take?

Usage: python -m benchmarks.idle [--seconds 60]

It first runs a job and reads its log, so that what is loaded on first use counts. Memory is the
sum of the resident sets, which counts shared libraries once for each process; the proportional
sum (PSS) counts them once. Exits 1 past a target.
"""

import argparse
import sys
import tempfile
import time

import psutil

from tests.support.installation import TWO_CARDS, Installation

TARGET_MIB = 300
TARGET_PERCENT = 2
_SETTLE_SECONDS = 3


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:4])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=60)
    seconds = max(1, parser.parse_args().seconds)

    with tempfile.TemporaryDirectory() as folder, Installation(folder) as installation:
        installation.start(*TWO_CARDS).shell.run("run", "--", "echo", "hello")
        time.sleep(_SETTLE_SECONDS)
        programs = installation.programs()
        before = {name: cpu_seconds(process) for name, process in programs.items()}
        time.sleep(seconds)
        rows = {}
        for name, process in programs.items():
            memory = process.memory_full_info()
            percent = 100 * (cpu_seconds(process) - before[name]) / seconds
            rows[name] = (memory.rss / 2**20, memory.pss / 2**20, percent)

    rows["total"] = resident, _, percent = tuple(map(sum, zip(*rows.values(), strict=True)))
    print(f"{'':<10}{'RSS MiB':>9}{'PSS MiB':>9}{'% of a core':>13}")
    for name, row in rows.items():
        print("{:<10}{:>9.0f}{:>9.0f}{:>13.2f}".format(name, *row))
    print(f"{'target':<10}{TARGET_MIB:>9}{'':>9}{TARGET_PERCENT:>13.2f}")
    return resident >= TARGET_MIB or percent >= TARGET_PERCENT


if __name__ == "__main__":
    sys.exit(int(main()))
