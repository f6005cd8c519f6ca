"""Adds up the bookings on every node and card, and compares them with what is there."""

from collections.abc import Mapping, Sequence

from aliquot.model.api.fleet import CheckResult
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.bookings import loads_of
from aliquot.server.fleet.overselling import Overselling, overselling_of
from aliquot.server.fleet.tables import NodeRow


def check_nodes(tx: Transaction, sold_on: Mapping[str, Sequence[Overselling]]) -> CheckResult:
    """`sold_on` has, by node, the terms that live runs were admitted on. They outlast a change."""
    nodes = tx.all(NodeRow, NodeRow.present.is_(True))
    loads = loads_of(tx, [node.id for node in nodes], strays=False)
    problems = []
    for node in nodes:
        every = (overselling_of(tx, node), *sold_on.get(node.id, ()))
        load, terms = loads[node.id], Overselling(*map(max, zip(*every, strict=True)))
        cpu_milli = load.cpu_milli - load.spot_cpu_milli * terms.lends
        if cpu_milli > node.report.cpu_milli or load.memory_mib > node.report.memory_mib:
            problems.append(f"the CPU or memory of {node.name} is overbooked")
        cards = {card.uuid: card for card in node.report.cards}
        for uuid, booked in load.cards.items():
            card = cards.get(uuid)
            if card is None:
                problems.append(f"{node.name} no longer has the booked card {uuid}")
            elif (
                booked.vram_mib > card.vram_mib
                or booked.cores - booked.spot_cores * terms.lends > terms.cores
                or booked.slices > (1 if booked.exclusive else card.max_slices)
            ):
                problems.append(f"card {card.index} of {node.name} is overbooked")
    return CheckResult(name="capacity", examined=len(nodes), problems=problems)
