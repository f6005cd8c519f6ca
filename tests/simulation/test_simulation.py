"""A quick few seeds, and proof that the simulation can fail and can be replayed."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.simulation.campaign import play
from tests.simulation.plants import PLANTS


def test_a_few_histories_keep_every_invariant_and_settle():
    counts = Counter()
    for seed in range(1, 4):
        outcome = play(seed, 1000)
        assert outcome.failure is None, f"python -m tests.simulation --seed {seed} --verbose"
        counts += outcome.counts
    assert sum(kind == "fault" for kind, _ in counts) >= 25
    assert sum(kind == "session" for kind, _ in counts) >= 20
    assert min(counts["run", "running"], counts["ledger", "charge"]) >= 30


def test_a_seed_gives_the_same_history_in_a_process_that_hashes_differently():
    replayed = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "--seed", "4", "--steps", "500"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "4"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert f"history {play(4, 500).digest}: passed" in replayed.stdout


@pytest.mark.parametrize("plant", PLANTS)
def test_a_planted_bug_is_caught_by_the_right_invariant(plant):
    outcomes = (play(seed, 500, plant, stressed=PLANTS[plant].shown_by) for seed in range(1, 41))
    caught = next(outcome for outcome in outcomes if outcome.failure)
    assert caught.invariant == PLANTS[plant].invariant, caught.failure
