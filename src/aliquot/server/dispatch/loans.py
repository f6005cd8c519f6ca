"""Tells the scheduler what guaranteed runs use, so that pools which lend can lend the rest."""

import math
from collections.abc import Collection

from sqlalchemy import select

from aliquot.model.clock import SECOND
from aliquot.model.quantities import WHOLE_CARD
from aliquot.model.sync import Measure
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Use
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import BookingRow, NodePoolRow, NodeRow
from aliquot.server.sessions.tables import RunRow

LOOK_EVERY_MS = 5 * SECOND
"""Heartbeats do not wake the scheduler, so where a pool lends it looks for them this often."""


def lending_pools(tx: Transaction) -> list[str]:
    return [pool.id for pool in tx.peek_all(NodePoolRow) if pool.lend_unused]


def report_use(tx: Transaction, scheduler: Scheduler, cluster_ids: Collection[str]) -> None:
    if not (cluster_ids and (pools := lending_pools(tx))):
        return
    measured = (
        select(RunRow.session_id, RunRow.measure, RunRow.cores)
        .join(BookingRow, BookingRow.run_id == RunRow.id)
        .join(NodeRow, NodeRow.id == BookingRow.node_id)
        .where(NodeRow.pool_id.in_(pools), NodeRow.cluster_id.in_(cluster_ids))
        .where(BookingRow.rank == 0, BookingRow.spot.is_(False))
    )
    for session_id, measure, cores in tx.db.execute(measured):
        scheduler.report_use(session_id, _use(measure, has_cards=cores > 0), tx.now)


def _use(measure: Measure | None, *, has_cards: bool) -> Use | None:
    """A run is measured as a whole, so any one of its members and cards may be using all of it."""
    if measure is None or measure.cpu_milli is None:
        return None
    if measure.card_percent is None:
        return Use(WHOLE_CARD if has_cards else 0, measure.cpu_milli)
    return Use(math.ceil(measure.card_percent * WHOLE_CARD / 100), measure.cpu_milli)
