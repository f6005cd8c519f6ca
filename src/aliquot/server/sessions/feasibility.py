"""Which ways of serving a size could ever work on these nodes, and if none could, why."""

from collections.abc import Callable, Sequence

from aliquot.model.errors import InvalidError
from aliquot.model.quantities import format_cpu, format_cuda, format_size
from aliquot.scheduler.values import Option
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import Capability
from aliquot.server.sessions.sizes import card_option, cpu_option
from aliquot.server.sessions.tables import Needs

NEVER_FITS = "never_fits"

Candidate = tuple[Option, Capability]


def feasible_options(tx: Transaction, needs: Needs, nodes: Sequence[Capability]) -> list[Option]:
    """Cheapest first. Each demand narrows the candidates; the one that leaves none is named."""
    if needs.size.gpus:
        candidates = _with_cards(tx, needs, nodes)
    else:
        candidates = [(cpu_option(tx, needs.size), node) for node in nodes]
    candidates = _narrow(candidates, "", "cpu_milli", "cpu_milli", format_cpu)
    candidates = _narrow(candidates, " of memory", "memory_mib", "memory_mib", format_size)
    options = dict.fromkeys(option for option, _ in candidates)
    return sorted(options, key=lambda option: (option.price_per_hour, option.model or ""))


def _with_cards(tx: Transaction, needs: Needs, nodes: Sequence[Capability]) -> list[Candidate]:
    offerings = _offerings_on(tx, needs, nodes)
    if (needs.size.vram_mib or 0) > (largest := max(offerings, key=lambda o: o.vram_mib)).vram_mib:
        raise _never(
            f"It needs {format_size(needs.size.vram_mib or 0)} of VRAM on one card, but the "
            f"largest ({largest.name}) has {format_size(largest.vram_mib)}"
        )
    counted = [
        (
            option,
            node,
            (node.cards if option.exclusive else node.sliceable_cards).get(offering.id, 0),
        )
        for offering in offerings
        if (option := card_option(needs, offering)).vram_mib <= offering.vram_mib
        for node in nodes
    ]
    most = max(count for _, _, count in counted)
    if most == 0:
        raise _never("It needs a slice, but these cards are only given whole")
    if most < needs.size.gpus:
        raise _never(f"It needs {needs.size.gpus} cards on one node, but the most is {most}")
    candidates = [(option, node) for option, node, count in counted if count >= option.cards]
    return _narrow(
        candidates, "", "min_cuda", "cuda", lambda version: f"CUDA {format_cuda(version)}"
    )


def _offerings_on(tx: Transaction, needs: Needs, nodes: Sequence[Capability]) -> list[OfferingRow]:
    present = {offering_id for node in nodes for offering_id in node.cards}
    offerings = [row for row in tx.peek_all(OfferingRow) if row.enabled and row.id in present]
    if needs.size.offering_id:
        wanted = tx.peek(OfferingRow, needs.size.offering_id)
        if not wanted.enabled:
            raise _never(f"The offering {wanted.name} is not on sale")
        if wanted.id not in present:
            raise _never(f"No node that you can use has a {wanted.name} card")
        return [wanted]
    if not offerings:
        raise _never("No node that you can use has a card on sale; the preset cpu needs none")
    return offerings


def _narrow(
    candidates: list[Candidate], what: str, need: str, have: str, show: Callable[[int], str]
) -> list[Candidate]:
    kept = [(o, node) for o, node in candidates if getattr(o, need) <= getattr(node, have)]
    if kept:
        return kept
    least = min(getattr(option, need) for option, _ in candidates)
    most = max(getattr(node, have) for _, node in candidates)
    raise _never(f"It needs {show(least)}{what}, but a node for it has at most {show(most)}")


def _never(cause: str) -> InvalidError:
    return InvalidError(f"{cause}.", NEVER_FITS)
