"""Which pools and nodes exist for a caller."""

from sqlalchemy import Select, or_, select

from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import NodePoolRow, NodeRow
from aliquot.server.tenancy.tree import target_of
from aliquot.server.web.caller import Caller


def visible_pools(tx: Transaction, caller: Caller) -> list[NodePoolRow]:
    """All but those granted within another organization."""
    return [
        pool
        for pool in tx.peek_all(NodePoolRow)
        if caller.is_platform_admin
        or pool.granted_to is None
        or target_of(tx, pool.granted_to).organization_id == caller.organization_id
    ]


def visible_nodes(tx: Transaction, caller: Caller) -> Select[NodeRow]:
    in_sight = NodeRow.pool_id.in_(pool.id for pool in visible_pools(tx, caller))
    return select(NodeRow).where(NodeRow.present, or_(NodeRow.pool_id.is_(None), in_sight))
