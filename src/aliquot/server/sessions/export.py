"""The platform's own nodes and runs, in the terms that `aliquot replay` takes."""

from collections import Counter

from sqlalchemy import select

from aliquot.model.api.common import Page
from aliquot.model.api.sessions import HistoryNode, HistoryRun
from aliquot.model.clock import SECOND, to_datetime
from aliquot.model.quantities import WHOLE_CARD
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow, NodeRow
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.paging import Paging
from aliquot.server.web.periods import Period
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("history")


@router.get("/history/nodes", Permission.INSPECT_PLATFORM)
def list_history_nodes(tx: Transaction, paging: Paging) -> Page[HistoryNode]:
    """A node with cards of several models is given as having only its commonest."""
    return paging.page(tx, select(NodeRow).where(NodeRow.present), _node, NodeRow.name, NodeRow.id)


@router.get("/history/runs", Permission.INSPECT_PLATFORM)
def list_history_runs(tx: Transaction, paging: Paging, period: Period) -> Page[HistoryRun]:
    """Every run that got as far as running, by when it was queued."""
    query = select(RunRow).where(RunRow.started_at.is_not(None), period.holds(RunRow.queued_at))
    runs, cursor = paging.rows(tx, query, RunRow.queued_at, RunRow.id)
    sessions = tx.load(SessionRow, [run.session_id for run in runs])
    return Page(items=[_run(tx, run, sessions[run.session_id]) for run in runs], next_cursor=cursor)


def _node(tx: Transaction, row: NodeRow) -> HistoryNode:
    commonest = Counter(row.capability.cards).most_common(1)
    offering = tx.peek(OfferingRow, commonest[0][0]) if commonest else None
    several = len(tx.peek_all(ClusterRow)) > 1
    return HistoryNode(
        name=f"{tx.peek(ClusterRow, row.cluster_id).name}/{row.name}" if several else row.name,
        cpu_milli=row.report.cpu_milli,
        memory_mib=row.report.memory_mib,
        cards=commonest[0][1] if commonest else 0,
        model=offering.name if offering else "",
        vram_mib=offering.vram_mib if offering else 0,
    )


def _run(tx: Transaction, run: RunRow, session: SessionRow) -> HistoryRun:
    member = run.spec.members[0]
    offering = tx.peek(OfferingRow, run.offering_id) if run.offering_id else None
    shares = (
        member.vram_mib * 1000 // offering.vram_mib if offering else 0,
        member.cores * 1000 // WHOLE_CARD,
    )
    return HistoryRun(
        id=run.id,
        organization=label_of(tx, run.organization_id),
        group=label_of(tx, run.group_id),
        user=label_of(tx, run.owner_id),
        priority=session.priority,
        spot=run.spot,
        members=len(run.spec.members),
        cpu_milli=member.cpu_milli,
        memory_mib=member.memory_mib,
        cards=len(member.cards),
        card_milli=min(1000, max(1, *shares)) if offering else 0,
        model=offering.name if offering else "",
        queued_at=to_datetime(run.queued_at),
        started_at=to_datetime(run.started_at or run.admitted_at),
        running_seconds=run.running_ms / SECOND,
        max_runtime_seconds=run.max_runtime_ms and run.max_runtime_ms // SECOND,
    )
