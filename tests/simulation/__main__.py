"""Plays many seeds, or one in detail. See docs/testing.md."""

import argparse
import gc
import multiprocessing
import sys
from collections import Counter
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from textwrap import fill

from tests.simulation.campaign import play
from tests.simulation.plants import PLANTS


def seeds(text: str) -> range:
    first, _, last = text.partition("-")
    if not (found := range(int(first), int(last or first) + 1)):
        raise ValueError(text)
    return found


def main() -> int:
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", "--seed", type=seeds, default="1-10", help="N, or FIRST-LAST")
    parser.add_argument("--steps", type=int, default=1000, help="before the faults stop")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--plant", choices=PLANTS, help="a bug to put in the product")
    parser.add_argument(
        "--stress",
        nargs="+",
        default=(),
        metavar="NAME",
        help="faults or actions to have in plenty",
    )
    parser.add_argument("--verbose", action="store_true", help="print each event")
    options = parser.parse_args()

    play(0, 0)  # so that every process begins with the schema made and the imports done
    gc.freeze()
    gc.set_threshold(50_000, 10, 20)
    one = partial(
        play,
        steps=options.steps,
        plant=options.plant,
        verbose=options.verbose,
        stressed=options.stress,
    )
    counts, failed, steps, cpu_seconds = Counter(), [], 0, 0
    forking = multiprocessing.get_context("fork")
    with forking.Pool(options.jobs) if options.jobs > 1 else nullcontext() as pool:
        for outcome in (pool.imap if pool else map)(one, options.seeds):
            counts += outcome.counts
            steps, cpu_seconds = steps + outcome.steps, cpu_seconds + outcome.cpu_seconds
            verdict = f"FAILED at {outcome.failure}" if outcome.failure else "passed"
            print(f"seed {outcome.seed}, history {outcome.digest}: {verdict}", flush=True)
            failed += [outcome.seed] * bool(outcome.failure)

    for kind, entries in groupby(sorted(counts.items()), lambda entry: entry[0][0]):
        listed = "; ".join(f"{name} {count:,}" for (_, name), count in entries)
        print(fill(f"{kind}: {listed}", 100, subsequent_indent="    "))
    print(
        f"{len(options.seeds) - len(failed)} of {len(options.seeds)} seeds passed: {steps:,} steps "
        f"with settling, {cpu_seconds:.0f} s of CPU, {cpu_seconds / steps * 1000:.2f} ms a step."
    )
    if failed:
        print(f"Failed: {failed}. Replay one with the same options, --seed N and --verbose.")
    return bool(failed)


sys.exit(main())
