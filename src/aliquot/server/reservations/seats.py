"""A reservation as the scheduler takes it, under today's catalog and fleet."""

from aliquot.model.errors import InvalidError
from aliquot.scheduler.values import Earmark, Shape
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import NodeKind, node_kinds
from aliquot.server.policies.resolution import resolve
from aliquot.server.policies.tables import GLOBAL
from aliquot.server.reservations.tables import ReservationRow
from aliquot.server.sessions.feasibility import NEVER_FITS, feasible_options
from aliquot.server.sessions.tables import Needs


def kinds_for(tx: Transaction, row: ReservationRow) -> list[NodeKind]:
    pools = resolve(tx, (GLOBAL, row.organization_id, row.group_id)).usable_pools
    pools &= {row.node_pool_id} if row.node_pool_id else pools
    kinds = [k for k in node_kinds(tx) if k.cluster_id == row.cluster_id and k.pool_id in pools]
    if not kinds:
        raise InvalidError("There is no node there that its group can use.", NEVER_FITS)
    return kinds


def seat_of(tx: Transaction, row: ReservationRow) -> Shape:
    """Raises the reason if no node could hold one."""
    kinds = kinds_for(tx, row)
    options = feasible_options(tx, Needs(size=row.size), [kind.capability for kind in kinds])
    pools = frozenset(kind.pool_id for kind in kinds)
    return Shape(tuple(options), clusters=frozenset([row.cluster_id]), pools=pools)


def earmarks_at(tx: Transaction, now: int) -> list[Earmark]:
    """The present or next occurrence of each reservation that could have seats."""
    earmarks = []
    for row in tx.peek_all(ReservationRow):
        begins, ends = row.span_at(now)
        try:
            seat = seat_of(tx, row) if ends > now else None
        except InvalidError:
            continue
        if seat:
            tenant = row.organization_id, row.group_id
            earmarks.append(Earmark(row.id, *tenant, seat, row.seats, begins, ends))
    return earmarks
