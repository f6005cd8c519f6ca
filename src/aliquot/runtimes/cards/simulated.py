"""Cards that exist only as numbers, so that anyone can try the product."""

import uuid
from collections.abc import Mapping
from pathlib import Path

from aliquot.model.quantities import parse_cuda
from aliquot.model.sync import CardReport, NodeReport
from aliquot.runtimes.cards.interface import CardUse, Tenant
from aliquot.runtimes.settings import SimulatedCard, parse_simulated_gpus


class SimulatedCards:
    simulated = True

    def __init__(self, node: str, cards: Mapping[int, SimulatedCard], faults: Path) -> None:
        """A file in `faults` named after a card's index makes that card unhealthy."""
        self._node = node
        self._cards = cards
        self._faults = faults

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
            )
            for index, card in self._cards.items()
        ]

    def use(self, tenants: Mapping[str, Tenant]) -> dict[str, CardUse]:
        """One busy CPU stands for one busy card."""
        return {
            run_id: CardUse(percent=min(tenant.cpu_milli / 10, 100.0 * len(tenant.booked_mib)))
            for run_id, tenant in tenants.items()
            if tenant.booked_mib and tenant.cpu_milli is not None
        }

    def close(self) -> None:
        pass

    def _fault(self, index: int) -> str | None:
        try:
            text = (self._faults / str(index)).read_text(errors="replace")
        except OSError:
            return None
        return " ".join(text.split())[:200] or "A simulated fault."


def split_into_nodes(machine: NodeReport, simulate_gpus: str) -> list[NodeReport]:
    """One node for each part of the description, each with all of the machine's CPUs and memory."""
    nodes, first = [], 0
    for number, part in enumerate(simulate_gpus.split(","), 1):
        indexes = range(first, first + len(parse_simulated_gpus(part)))
        cards = [card for card in machine.cards if card.index in indexes]
        nodes.append(machine.model_copy(update={"name": f"simulated-{number}", "cards": cards}))
        first = indexes.stop
    return nodes
