from collections.abc import Sequence

from sqlalchemy import func, select

from aliquot.model.api.fleet import Card, Cluster, Node, NodePool
from aliquot.model.clock import to_datetime
from aliquot.model.quantities import cores_to_percent, format_cuda
from aliquot.model.sync import CardReport
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import strays
from aliquot.server.fleet.bookings import CardLoad, NodeLoad, loads_of
from aliquot.server.fleet.tables import (
    BookingRow,
    ClusterRow,
    ContactRow,
    NodePoolRow,
    NodeRow,
    card_id,
)
from aliquot.server.tenancy.tree import label_of

# Not `IS NOT NULL`, for which SQLite would read every booking.
_NODES_WITH_STRAYS = select(BookingRow.node_id).where(BookingRow.stray_in > "")


def cluster_view(tx: Transaction, row: ClusterRow) -> Cluster:
    contact = tx.find(ContactRow, row.id)
    return Cluster(
        id=row.id,
        name=row.name,
        region=row.region,
        state="ready" if row.reachable else "unreachable" if contact else "pending",
        runtime=row.facts.runtime if row.facts else None,
        enforcement=row.facts.enforcement if row.facts else None,
        admins_only=bool(row.facts and row.facts.admins_only),
        gateway_url=row.gateway.url if row.gateway else None,
        storage_classes=row.facts.storage_classes if row.facts else [],
        last_seen_at=to_datetime(contact.seen_at) if contact else None,
        strays=strays.count(tx, row.id),
    )


def node_pool_view(tx: Transaction, row: NodePoolRow) -> NodePool:
    nodes = select(func.count()).where(NodeRow.pool_id == row.id, NodeRow.present)
    return NodePool(
        id=row.id,
        name=row.name,
        strategy=row.strategy,
        separate_organizations=row.separate_organizations,
        core_ratio=row.core_ratio,
        lend_unused=row.lend_unused,
        granted_to=label_of(tx, row.granted_to) if row.granted_to else None,
        nodes=tx.db.scalar(nodes) or 0,
    )


def node_views(tx: Transaction, rows: Sequence[NodeRow]) -> list[Node]:
    loads = loads_of(tx, [row.id for row in rows])
    with_strays = set(tx.db.scalars(_NODES_WITH_STRAYS))
    return [_node(tx, row, loads[row.id], row.id in with_strays) for row in rows]


def is_schedulable(tx: Transaction, row: NodeRow) -> bool:
    reachable = tx.peek(ClusterRow, row.cluster_id).reachable
    return reachable and row.present and not (row.cordon or row.report.fault)


def node_state(tx: Transaction, row: NodeRow, is_in_use: bool) -> tuple[str, str | None]:
    """With its message."""
    if not tx.peek(ClusterRow, row.cluster_id).reachable:
        return "unreachable", None
    if row.report.fault:
        return "unhealthy", row.report.fault
    if row.cordon:
        return row.cordon if is_in_use else "cordoned", row.cordon_note or None
    return "ready", None


def _node(tx: Transaction, row: NodeRow, load: NodeLoad, has_strays: bool) -> Node:
    cluster, report = tx.peek(ClusterRow, row.cluster_id), row.report
    state, message = node_state(tx, row, is_in_use=bool(load.cpu_milli))
    if has_strays and not message:
        message = "Part of it is taken by runs that no session accounts for."
    return Node(
        id=row.id,
        name=row.name,
        cluster=cluster.name,
        pool=tx.peek(NodePoolRow, row.pool_id).name if row.pool_id else None,
        state=state,
        message=message,
        cuda=format_cuda(report.cuda) if report.cuda else None,
        rack=report.rack,
        rdma_domain=report.rdma_domain,
        cpu_milli=report.cpu_milli,
        cpu_used_milli=load.cpu_milli + report.foreign_cpu_milli,
        memory_mib=report.memory_mib,
        memory_used_mib=load.memory_mib + report.foreign_memory_mib,
        cards=[_card(tx, row, card, load.cards[card.uuid]) for card in report.cards],
    )


def _card(tx: Transaction, node: NodeRow, card: CardReport, load: CardLoad) -> Card:
    offering_id = node.offerings.get(card.uuid)
    used = card.vram_mib if load.exclusive else load.vram_mib + card.foreign_vram_mib
    return Card(
        id=card_id(node.id, card.uuid),
        uuid=card.uuid,
        index=card.index,
        model=card.model,
        offering=tx.peek(OfferingRow, offering_id).name if offering_id else "",
        vram_mib=card.vram_mib,
        vram_used_mib=min(used, card.vram_mib),
        vram_foreign_mib=card.foreign_vram_mib,
        cores_used_percent=cores_to_percent(load.cores + card.foreign_cores),
        slices=load.slices + card.foreign_slices,
        max_slices=card.max_slices,
        nvlink=card.nvlink,
        numa=card.numa,
        healthy=card.fault is None,
        fault=card.fault,
        simulated=card.simulated,
    )
