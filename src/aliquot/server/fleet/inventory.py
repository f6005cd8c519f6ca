"""Storing the nodes that a cluster reports, and summing up what the fleet could run."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import func, select

from aliquot.model.sync import NodeReport, Report
from aliquot.server.catalog.offerings import Matcher
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet.tables import Capability, ClusterRow, NodeRow, node_id


class NodeKind(NamedTuple):
    cluster_id: str
    pool_id: str | None
    capability: Capability
    nodes: int


@cached
def node_kinds(tx: Transaction) -> list[NodeKind]:
    """Whoever changes what this reads calls `kinds_changed`."""
    kind = NodeRow.cluster_id, NodeRow.pool_id, NodeRow.capability
    kinds = select(*kind, func.count()).where(NodeRow.present).group_by(*kind)
    return [NodeKind(*row) for row in tx.db.execute(kinds)]


def kinds_changed(tx: Transaction) -> None:
    tx.unsettle()
    tx.changed(Kind.RULES, EVERYONE)


def store_inventory(tx: Transaction, cluster: ClusterRow, report: Report) -> None:
    if report.facts and report.facts != cluster.facts:
        tx.get(ClusterRow, cluster.id).facts = report.facts
        tx.changed(Kind.RULES, EVERYONE)
    if not (report.full or report.nodes or report.removed_nodes):
        return
    reported = {node_id(cluster.id, node.name): node for node in report.nodes}
    if report.full:
        known = {row.id: row for row in tx.all(NodeRow, NodeRow.cluster_id == cluster.id)}
    else:
        removed = [node_id(cluster.id, name) for name in report.removed_nodes]
        known = tx.load(NodeRow, [*reported, *removed])
    matcher = Matcher(tx)
    for id_, node in reported.items():
        row = known.pop(id_, None)
        if row is None:
            row = NodeRow(id=id_, cluster_id=cluster.id, name=node.name, cordon_note="")
            tx.add(row)
        if not row.present or row.report != node:
            _update(tx, row, node, matcher)
    for row in known.values():
        if row.present:
            row.present = False
            kinds_changed(tx)
            tx.changed(Kind.NODE, row.id)


def _update(tx: Transaction, row: NodeRow, node: NodeReport, matcher: Matcher) -> None:
    # A card that cannot even say its size is not for sale.
    cards = [card for card in node.cards if card.vram_mib > 0]
    offerings = {card.uuid: matcher.offering_for(card, node).id for card in cards}
    capability = Capability(
        cpu_milli=node.cpu_milli,
        memory_mib=node.memory_mib,
        cuda=node.cuda or 0,
        cards=Counter(sorted(offerings.values())),
        sliceable_cards=Counter(sorted(offerings[c.uuid] for c in cards if c.max_slices > 1)),
    )
    if not row.present or row.capability != capability:
        kinds_changed(tx)
    row.present, row.report, row.offerings, row.capability = True, node, offerings, capability
    tx.changed(Kind.NODE, row.id)
