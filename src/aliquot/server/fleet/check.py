"""Adds up the bookings on every node and card, and compares them with what is there."""

from aliquot.model.api.fleet import CheckResult
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.bookings import loads_of
from aliquot.server.fleet.overselling import overselling_of
from aliquot.server.fleet.tables import NodeRow


def check_capacity(tx: Transaction) -> CheckResult:
    nodes = tx.all(NodeRow, NodeRow.present.is_(True))
    loads = loads_of(tx, [node.id for node in nodes], strays=False)
    problems = []
    for node in nodes:
        load, terms = loads[node.id], overselling_of(tx, node)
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
