"""Plays the history of one seed."""

import logging
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.simulation.dice import BrokenError, Dice
from tests.simulation.plants import PLANTS
from tests.simulation.settling import settle
from tests.simulation.simulation import Simulation

_IN_MEMORY = Path("/dev/shm")


class Outcome(NamedTuple):
    seed: int
    invariant: str | None
    """The one that was broken."""
    failure: str | None
    steps: int
    """With those of installing and settling."""
    digest: str
    counts: Counter
    cpu_seconds: float


def play(seed: int, steps: int, plant=None, verbose=False, stressed=()) -> Outcome:
    """`stressed` names faults and actions to have in plenty, whatever the seed says."""
    dice, began = Dice(seed, verbose, stressed), time.process_time()
    invariant = failure = None
    with ExitStack() as stack:
        place = _IN_MEMORY if _IN_MEMORY.is_dir() else None
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="aliquot-", dir=place))
        stack.enter_context(_failing_on_logged_errors(dice))
        if plant:
            stack.enter_context(PLANTS[plant].patch())
        simulation = stack.enter_context(closing(Simulation(dice, Path(folder))))
        try:
            simulation.install()
            dice.calm = False
            for _ in range(steps):
                simulation.step()
            settle(simulation)
        except BrokenError as error:
            invariant, failure = error.invariant, f"step {dice.steps}, {error}"
    digest, cpu_seconds = dice.digest.hexdigest()[:16], time.process_time() - began
    return Outcome(seed, invariant, failure, dice.steps, digest, dice.counts, cpu_seconds)


@contextmanager
def _failing_on_logged_errors(dice: Dice):
    """Faults cause warnings. An error means that the product has met what it did not expect."""

    class Handler(logging.Handler):
        def emit(self, record) -> None:
            dice.fail("errors", f"{record.name} logged: {self.format(record)}")

    logger, handler = logging.getLogger("aliquot"), Handler()
    level = logger.level
    logger.setLevel(logging.ERROR)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
