"""Finds this machine's cards, CPUs and memory."""

import logging
import os
from collections.abc import Mapping

from aliquot.model.errors import InvalidError
from aliquot.model.quantities import MIB, parse_cpu, parse_size
from aliquot.model.sync import NodeReport
from aliquot.runtimes.cards.interface import Cards, Tenant
from aliquot.runtimes.cards.simulated import SimulatedCards
from aliquot.runtimes.settings import RuntimeSettings, parse_cards, parse_simulated_gpus

log = logging.getLogger(__name__)


def has_real_cards() -> bool:
    from aliquot.runtimes.cards import nvml

    if nvml.start_nvml() is not None:
        return False
    try:
        return nvml.count_cards() > 0
    finally:
        nvml.stop_nvml()


def open_cards(settings: RuntimeSettings) -> Cards:
    """Refuses settings that name a card which the machine lacks."""
    if settings.simulate_gpus:
        cards = parse_simulated_gpus(settings.simulate_gpus)
        chosen = {index: cards[index] for index in sorted(_chosen(settings, len(cards)))}
        return SimulatedCards(settings.node_name, chosen, settings.state_dir / "faults")

    from aliquot.runtimes.cards import nvml

    if (cause := nvml.start_nvml()) is not None:
        log.warning("Found no NVIDIA cards (%s), so only CPU sessions can run", cause)
    return nvml.NvmlCards(_chosen(settings, nvml.count_cards()))


def describe_node(
    settings: RuntimeSettings, cards: Cards, tenants: Mapping[str, Tenant]
) -> NodeReport:
    cpu_milli = len(os.sched_getaffinity(0)) * 1000
    memory_mib = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MIB
    return NodeReport(
        name=settings.node_name,
        cpu_milli=parse_cpu(settings.node_cpu) if settings.node_cpu else cpu_milli,
        memory_mib=parse_size(settings.node_memory) if settings.node_memory else memory_mib,
        cards=cards.report(tenants),
        cuda=cards.cuda(),
    )


def _chosen(settings: RuntimeSettings, count: int) -> set[int]:
    present = set(range(count))
    chosen = parse_cards(settings.cards) if settings.cards else present
    if missing := chosen - present:
        has = f"cards 0 to {count - 1}" if count > 1 else "only card 0" if count else "no cards"
        raise InvalidError(f"There is no card {min(missing)}: this machine has {has}.")
    return chosen
