"""The figures of cards, nodes and clusters: what is booked, and what operators have measured."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import select

from aliquot.model.quantities import WHOLE_CARD
from aliquot.model.readings import CardReading, NodeReading, Readings
from aliquot.model.sync import SILENT_AFTER_MS, CardReport, NodeReport
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import strays
from aliquot.server.fleet.tables import BookingRow, ClusterRow, ContactRow, NodeRow, card_id
from aliquot.server.fleet.trouble import is_trouble
from aliquot.server.monitoring.series import Labels, Reading
from aliquot.server.monitoring.store import Store

_NODES = select(NodeRow.id, NodeRow.cluster_id, NodeRow.report, NodeRow.offerings).where(
    NodeRow.present
)
_BOOKINGS = select(BookingRow.node_id, BookingRow.cards, BookingRow.vram_mib, BookingRow.cores)

_Values = dict[str, float | None]


def collect(tx: Transaction, store: Store) -> Iterator[Reading]:
    # A revoked cluster is meant to be silent.
    clusters = {row.id: row for row in tx.peek_all(ClusterRow) if row.operator_digest}
    names = {row.id: row.name for row in tx.peek_all(OfferingRow)}
    measured = {
        (cluster_id, node.name): node
        for cluster_id, data in store.received_since(tx.now - SILENT_AFTER_MS).items()
        for node in Readings.model_validate_json(data).nodes
    }
    booked = _bookings(tx)
    by_offering: dict[tuple[str, str], list[_Values]] = defaultdict(list)
    # The connection parses one report at a time, where the session would hold them all.
    for node_id, cluster_id, node, offerings in tx.db.connection().execute(_NODES):
        if (cluster := clusters.get(cluster_id)) is None:
            continue
        labels = {"node": node.name, "node_id": node_id, **_labels(cluster)}
        reading = measured.get((cluster_id, node.name)) or NodeReading(name=node.name)
        yield Reading("node", labels, _node_values(node, reading, cluster.reachable))
        readings = {card.uuid: card for card in reading.cards}
        for card in node.cards:
            offering = names.get(offerings.get(card.uuid, ""), "")
            values = _card_values(
                card, readings.get(card.uuid), booked.get((node_id, card.uuid), ())
            )
            values["card_fault"] = is_trouble(card.fault) if cluster.reachable else None
            own = {"card": str(card.index), "card_id": card_id(node_id, card.uuid)}
            yield Reading("card", {**own, "offering": offering, **labels}, values)
            if offering:
                is_ready = cluster.reachable and not (card.fault or node.fault)
                by_offering[cluster_id, offering].append({**values, "ready": is_ready})
    for (cluster_id, offering), cards in by_offering.items():
        labels = {"offering": offering, **_labels(clusters[cluster_id])}
        yield Reading("offering", labels, _offering_values(cards))
    for contact in tx.all(ContactRow, ContactRow.cluster_id.in_(clusters)):
        figures = {
            "cluster_silence": max(0, tx.now - contact.seen_at) / 1000,
            "cluster_strays": strays.count(tx, contact.cluster_id),
        }
        yield Reading("cluster", _labels(clusters[contact.cluster_id]), figures)


def _labels(cluster: ClusterRow) -> Labels:
    return {"cluster": cluster.name, "cluster_id": cluster.id}


def _bookings(tx: Transaction) -> dict[tuple[str, str], list[tuple[int, int]]]:
    """The VRAM and cores of each slice, by node and card."""
    slices = defaultdict(list)
    for node_id, cards, vram_mib, cores in tx.db.execute(_BOOKINGS):
        for uuid in cards:
            slices[node_id, uuid].append((vram_mib, cores))
    return slices


def _node_values(node: NodeReport, reading: NodeReading, reachable: bool) -> _Values:
    return {
        "node_up": reachable and not is_trouble(node.fault),
        "node_cpu": reading.cpu_percent,
        "node_memory": reading.memory_percent,
        "node_disk": reading.disk_percent,
    }


def _card_values(
    card: CardReport, reading: CardReading | None, slices: Sequence[tuple[int, int]]
) -> _Values:
    share = sum(max(vram / max(1, card.vram_mib), cores / WHOLE_CARD) for vram, cores in slices)
    values: _Values = {
        "card_booked": min(1, share) * 100,
        "card_vram_booked": sum(vram for vram, _ in slices),
    }
    if reading:
        values["card_utilization"] = reading.percent
        values["card_vram_used"] = reading.vram_mib
        values["card_temperature"] = reading.celsius
        values["card_power"] = reading.watts
        values["card_errors"] = reading.errors
    return values


def _offering_values(cards: Sequence[_Values]) -> _Values:
    def total(name: str, per: int = 1) -> float | None:
        known = [value for card in cards if (value := card.get(name)) is not None]
        return sum(known) / per if known else None

    return {
        "fleet_cards": total("ready"),
        "fleet_cards_failing": total("card_fault"),
        "fleet_cards_booked": total("card_booked", 100),
        "fleet_cards_used": total("card_utilization", 100),
        "fleet_power": total("card_power"),
    }
