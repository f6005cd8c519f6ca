"""All chance in one history, and the record of what came of it."""

import hashlib
from collections import Counter
from random import Random

# Swarm testing: each seed leaves some faults and actions out, and has others in plenty.
_EMPHASES = (0, 0.5, 1, 1, 3)
_STRESSED = 6


class BrokenError(Exception):
    def __init__(self, invariant: str, detail: str) -> None:
        super().__init__(f"{invariant}: {detail}")
        self.invariant = invariant


class Dice(Random):
    def __init__(self, seed: int, verbose: bool = False, stressed: tuple[str, ...] = ()) -> None:
        super().__init__(f"history {seed}")
        self.calm = True
        """While this is set, no fault strikes."""
        self.steps = 0
        self.counts = Counter()
        self.digest = hashlib.sha256()
        self.broken: BrokenError | None = None
        self._seed, self._verbose = seed, verbose
        self._emphases: dict[str, float] = dict.fromkeys(stressed, _STRESSED)

    def emphasis(self, name: str) -> float:
        """The same throughout a history."""
        if name not in self._emphases:
            self._emphases[name] = Random(f"{self._seed} {name}").choice(_EMPHASES)
        return self._emphases[name]

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def strikes(self, fault: str, probability: float) -> bool:
        if self.calm or not self.chance(probability * self.emphasis(fault)):
            return False
        self.note("fault", fault)
        return True

    def pick(self, weights: dict):
        return self.choices(list(weights), weights.values())[0]

    def note(self, kind: str, name: str, detail: object = "") -> None:
        self.counts[kind, name] += 1
        line = f"{self.steps:5} {kind}: {name} {detail}"
        self.digest.update(line.encode())
        if self._verbose:
            print(line)

    def fail(self, invariant: str, detail: str) -> None:
        """The step raises it when it ends. Raised here, the product might swallow it."""
        self.broken = self.broken or BrokenError(invariant, detail)
