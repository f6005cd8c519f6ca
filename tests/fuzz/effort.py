"""How hard the fuzzers try, and what they do with a fault. See docs/testing.md."""

import logging
import os
import re
import signal
import traceback
from contextlib import contextmanager
from random import Random

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))
ONLY = re.compile(os.environ.get("FUZZ_ONLY", ""))
"""Of the routes and commands to try."""

# A thousand times what an input takes, and counted in CPU time, so that load cannot trip it.
_STUCK_SECONDS = 10
_WAITING_SECONDS = 60


def random_for(*subject) -> Random:
    """Each subject has its own, so adding a route or a parser changes no other's inputs."""
    return Random(repr((SEED, *subject)))


def some(random: Random, population, count: int) -> list:
    """`count` for each unit of effort, or all."""
    population = list(population)
    return random.sample(population, min(len(population), count * EFFORT))


def some_or_all(random: Random, population, count: int) -> list:
    """Any run that is longer than the usual one leaves none out."""
    population = list(population)
    return some(random, population, count if EFFORT == 1 else len(population))


class Stuck(BaseException):
    """Not an `Exception`, which the code under test might catch."""


class Faults(logging.Handler):
    """Keeps the first input for each place that fails, so that one run shows every fault.

    An exception that was caught and logged with its traceback is a fault too.
    """

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.tried = 0
        self.successes: dict[str, int] = {}
        """By route or command. One with none was tried only as far as its first refusal."""
        self._what = ""
        self._first: dict[str, str] = {}

    @contextmanager
    def trying(self, what: str, allowed=()):
        self.tried += 1
        self._what = what
        try:
            with (
                _at_most(_STUCK_SECONDS, signal.ITIMER_PROF, signal.SIGPROF),
                _at_most(_WAITING_SECONDS, signal.ITIMER_REAL, signal.SIGALRM),
            ):
                yield
        except allowed:
            pass
        except (Exception, Stuck) as error:
            self._note(what, error)

    def count(self, subject: str, succeeded: bool) -> None:
        self.successes[subject] = self.successes.get(subject, 0) + succeeded

    def summary(self) -> str:
        if not self.successes:
            return f"{self.tried} inputs"
        never = sorted(subject for subject, count in self.successes.items() if not count)
        return (
            f"{self.tried} inputs, {sum(self.successes.values())} accepted, to "
            f"{len(self.successes)} subjects. {len(never)} accepted none: {', '.join(never)}"
        )

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            self._note(self._what, record.exc_info[1])

    def assert_none(self) -> None:
        __tracebackhide__ = True
        if self._first:
            found = "\n".join(self._first.values())
            raise AssertionError(f"With FUZZ_SEED={SEED} FUZZ_EFFORT={EFFORT}:\n{found}")

    def _note(self, what: str, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if "/src/aliquot/" in frame.filename] or frames
        places = [f"{frame.filename.rpartition('/aliquot/')[2]}:{frame.lineno}" for frame in ours]
        said = f"{type(error).__name__} {ascii(str(error))[:240]}"
        kind = said[:70] if isinstance(error, AssertionError) else type(error).__name__
        if (key := f"{kind} {places[-2:]}") not in self._first:
            what = re.sub(r"(.{1,20}?)\1{9,}", r"<many \1>", ascii(what)[:20_000])
            self._first[key] = f"{what[:400]}\n    {said}\n    {' > '.join(places[-3:])}"


@contextmanager
def _at_most(seconds: int, timer: int, alarm: signal.Signals):
    def give_up(*_):
        raise Stuck(f"Not done after {seconds} s ({alarm.name}).")

    handler, left = signal.signal(alarm, give_up), signal.setitimer(timer, seconds)
    try:
        yield
    finally:
        signal.setitimer(timer, *left)
        signal.signal(alarm, handler)
