"""Cards that exist only as numbers, so that anyone can try the product."""

import uuid
from collections.abc import Mapping
from pathlib import Path

from aliquot.model.quantities import parse_cuda
from aliquot.model.readings import CardReading
from aliquot.model.sync import CardReport, NodeReport
from aliquot.runtimes.cards.interface import CardUse, Tenant
from aliquot.runtimes.settings import SimulatedCard, parse_simulated_gpus

# When idle, and when fully busy.
_CELSIUS = (35, 70)
_WATTS = (50, 300)


class SimulatedCards:
    simulated = True

    def __init__(self, node: str, cards: Mapping[int, SimulatedCard], faults: Path) -> None:
        """A file in `faults` named after a card's index makes that card unhealthy.

        A number in the file `INDEX.celsius` there is the card's temperature.
        """
        self._node = node
        self._cards = cards
        self._faults = faults
        self._uses: list[tuple[Mapping[str, int], CardUse]] = []

    def cuda(self) -> int:
        return parse_cuda("13.0")

    def report(self, tenants: Mapping[str, Tenant]) -> list[CardReport]:
        return [
            CardReport(
                uuid=f"SIM-{uuid.uuid5(uuid.NAMESPACE_DNS, f'{index}.{card.model}.{self._node}')}",
                index=index,
                model=card.model,
                vram_mib=card.vram_mib,
                simulated=True,
                fault=self._fault(index),
                nvlink=index // 2,
                numa=index // 4,
            )
            for index, card in self._cards.items()
        ]

    def use(self, tenants: Mapping[str, Tenant]) -> dict[str, CardUse]:
        """One busy CPU stands for one busy card, and resident memory for VRAM."""
        uses = {run_id: _use(tenant) for run_id, tenant in tenants.items() if tenant.booked_mib}
        self._uses = [(tenants[run_id].booked_mib, use) for run_id, use in uses.items()]
        return uses

    def readings(self) -> list[CardReading]:
        readings = []
        for card in self.report({}):
            shares = [(use, len(booked)) for booked, use in self._uses if card.uuid in booked]
            percent = min(100, sum((use.percent or 0) / cards for use, cards in shares))
            readings.append(
                CardReading(
                    uuid=card.uuid,
                    percent=percent,
                    vram_mib=sum((use.vram_mib or 0) / cards for use, cards in shares),
                    celsius=self._celsius(card.index) or _between(_CELSIUS, percent),
                    watts=_between(_WATTS, percent),
                    errors=int(card.fault is not None),
                )
            )
        return readings

    def close(self) -> None:
        pass

    def _fault(self, index: int) -> str | None:
        try:
            text = (self._faults / str(index)).read_text(errors="replace")
        except OSError:
            return None
        return " ".join(text.split())[:200] or "A simulated fault."

    def _celsius(self, index: int) -> float | None:
        try:
            celsius = float((self._faults / f"{index}.celsius").read_text())
        except (OSError, ValueError):
            return None
        return celsius if abs(celsius) < 1000 else None


def _use(tenant: Tenant) -> CardUse:
    cpu_milli, memory_mib, booked = tenant.cpu_milli, tenant.memory_mib, tenant.booked_mib
    return CardUse(
        percent=None if cpu_milli is None else min(cpu_milli / 10, 100.0 * len(booked)),
        vram_mib=None if memory_mib is None else min(memory_mib, sum(booked.values())),
    )


def _between(ends: tuple[int, int], percent: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * percent / 100


def split_into_nodes(machine: NodeReport, simulate_gpus: str) -> list[NodeReport]:
    """One node for each part of the description, each with all of the machine's CPUs and memory.

    They stand two to a rack, in one RDMA domain.
    """
    nodes, first = [], 0
    for number, part in enumerate(simulate_gpus.split(","), 1):
        indexes = range(first, first + len(parse_simulated_gpus(part)))
        cards = [card for card in machine.cards if card.index in indexes]
        place = {"rack": f"rack-{(number + 1) // 2}", "rdma_domain": "simulated"}
        nodes.append(
            machine.model_copy(update={"name": f"simulated-{number}", "cards": cards, **place})
        )
        first = indexes.stop
    return nodes
