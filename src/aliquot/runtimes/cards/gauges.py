"""What this machine and its cards read now, whoever is using them."""

from collections.abc import Sequence
from pathlib import Path

import psutil

from aliquot.model.readings import NodeReading
from aliquot.model.sync import NodeReport
from aliquot.runtimes.cards.interface import Cards


class Gauges:
    def __init__(self, cards: Cards, state_dir: Path) -> None:
        self._cards = cards
        self._state_dir = state_dir
        self._cpu_seconds: tuple[float, float] | None = None

    def read(self, nodes: Sequence[NodeReport]) -> list[NodeReading]:
        """It may block. There are several nodes only where the machine simulates them."""
        cards = {card.uuid: card for card in self._cards.readings()}
        machine = {
            "cpu_percent": self._cpu_percent(),
            "memory_percent": psutil.virtual_memory().percent,
            "disk_percent": psutil.disk_usage(str(self._state_dir)).percent,
        }
        return [
            NodeReading(
                name=node.name,
                cards=[cards[card.uuid] for card in node.cards if card.uuid in cards],
                **machine,
            )
            for node in nodes
        ]

    def _cpu_percent(self) -> float | None:
        """psutil's own figure is kept by thread, and is 0 at first rather than unknown."""
        times = psutil.cpu_times()
        total = sum(times) - times.guest - times.guest_nice
        idle = times.idle + times.iowait
        before, self._cpu_seconds = self._cpu_seconds, (total, idle)
        if before is None or total <= before[0]:
            return None
        return min(100, max(0, 100 - 100 * (idle - before[1]) / (total - before[0])))
