"""What is held and what is stranded as tasks come and go, counted apart from the scheduler."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from aliquot.replay.simulate import Stay
from aliquot.replay.trace import CARD_MILLI, Machine, Need

CAUSES = ("model", "fragments", "cpu", "memory")
_COMMONEST_NEEDS = 1000


class Books:
    """A free share of a card is *stranded* for a request that could not use it.

    The figure for a node is the mean over the trace's requests for cards, put down to the first
    cause that applies: the model, the size or number of the free pieces, CPU, then memory.
    """

    def __init__(self, machines: list[Machine], needs: Iterable[Need]) -> None:
        mix = Counter(need for need in needs if need.cards).most_common(_COMMONEST_NEEDS)
        columns = np.array([(*need[:4], count) for need, count in mix]).reshape(-1, 5).T
        self._cpu, self._memory, self._cards, self._milli, counts = columns
        self._popularity = counts / max(counts.sum(), 1)
        self._refused = {
            model: np.array([not need.accepts(model) for need, _ in mix], dtype=bool)
            for model in {machine.model for machine in machines}
        }
        self._machines = machines
        self._free_cpu = [machine.cpu_milli for machine in machines]
        self._free_memory = [machine.memory_mib for machine in machines]
        self._free_cards = [[CARD_MILLI] * machine.cards for machine in machines]
        self._stranded = np.zeros((len(machines), len(CAUSES)))
        self._stranded_in_all = np.zeros(len(CAUSES))
        self._stale = set(range(len(machines)))
        self.card_milli = self.cpu_milli = self.memory_mib = 0

    def hold(self, need: Need, stay: Stay, sign: int = 1) -> None:
        """With `sign` -1, give it back."""
        for machine, cards in stay.places:
            self._free_cpu[machine] -= sign * need.cpu_milli
            self._free_memory[machine] -= sign * need.memory_mib
            for card in cards:
                self._free_cards[machine][card] -= sign * need.card_milli
            self._stale.add(machine)
        self.card_milli += sign * need.total_milli
        self.cpu_milli += sign * need.members * need.cpu_milli
        self.memory_mib += sign * need.members * need.memory_mib

    def stranded(self) -> NDArray[np.float64]:
        """Thousandths of a card, for each of `CAUSES`."""
        while self._stale:
            machine = self._stale.pop()
            now = self._stranded_on(machine)
            self._stranded_in_all += now - self._stranded[machine]
            self._stranded[machine] = now
        return np.maximum(self._stranded_in_all, 0)

    def _stranded_on(self, machine: int) -> NDArray[np.float64]:
        free = np.array(self._free_cards[machine], dtype=np.int64)
        wrong_model = self._refused[self._machines[machine].model]
        roomy = free >= self._milli[:, None]
        usable = np.where(~wrong_model & (roomy.sum(axis=1) >= self._cards), roomy @ free, 0)
        no_cpu = self._cpu > self._free_cpu[machine]
        no_memory = self._memory > self._free_memory[machine]
        by_cause = np.array(
            [
                wrong_model * free.sum(),
                ~wrong_model * (free.sum() - usable),
                no_cpu * usable,
                (no_memory & ~no_cpu) * usable,
            ]
        )
        return np.asarray(by_cause @ self._popularity, dtype=np.float64)
