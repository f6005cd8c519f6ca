"""For admins: cards that are held but idle, by group, and what the reaper gave back."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from sqlalchemy import func, or_, select
from sqlalchemy.orm import aliased

from aliquot.model.api.advice import IdleReport, IdleSession, TenantIdleness
from aliquot.model.clock import HOUR, SECOND, to_datetime
from aliquot.model.quantities import cost_of, format_credits
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.holdings import Holding, cards_held, holdings
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.monitoring.query import hours_by_group
from aliquot.server.sessions.tables import PAUSED, QUEUED, TERMINATED, EventRow, RunRow
from aliquot.server.tenancy.tables import GroupRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller

_SESSIONS_SHOWN = 100


def idle_report(tx: Transaction, monitor: Monitor, caller: Caller, since: int) -> IdleReport:
    ours = {g.id for g in tx.peek_all(GroupRow) if caller.administers(g.organization_id, g.id)}
    runs = [run for run in holdings(tx) if run.group_id in ours]
    now: dict[str, list[Holding]] = defaultdict(list)
    for run in runs:
        now[run.group_id].append(run)
    held, used, idle = (
        hours_by_group(monitor, caller, f"group_cards_{what}", since, tx.now)
        for what in ("held", "used", "idle")
    )
    reaped, saved = Counter[str](), Counter[str]()
    returned: dict[str, float] = defaultdict(float)
    for paused, is_recent, spared_ms in _reaped(tx, caller, since):
        cards = cards_held(tx, paused.offering_id, paused.vram_mib, paused.cores)
        reaped[paused.group_id] += is_recent
        returned[paused.group_id] += cards * spared_ms / HOUR
        saved[paused.group_id] += cost_of(paused.price_per_hour, spared_ms)
    groups = [
        TenantIdleness(
            group=label_of(tx, id_),
            cards_held=round(sum(run.cards for run in now[id_]), 3),
            cards_idle=round(sum(run.cards for run in now[id_] if run.is_idle), 3),
            held_card_hours=held.get(id_, 0),
            used_card_hours=used.get(id_),
            idle_card_hours=idle.get(id_),
            reaped=reaped[id_],
            returned_card_hours=round(returned[id_], 3),
            saved=format_credits(saved[id_]),
        )
        for id_ in ours
        if now[id_] or held.get(id_) or id_ in returned
    ]
    groups.sort(key=lambda row: (-(row.idle_card_hours or 0), -row.cards_idle, row.group))
    worst = sorted((r for r in runs if r.is_idle), key=lambda r: -r.cards * (r.idle_ms or 0))
    sessions = [_idle_session(tx, run) for run in worst[:_SESSIONS_SHOWN]]
    return IdleReport(since=to_datetime(since), groups=groups, sessions=sessions)


def _reaped(tx: Transaction, caller: Caller, since: int) -> Iterator[tuple[RunRow, bool, int]]:
    """Each run that the reaper ended, whether in the period, and how long it stayed paused."""
    later = aliased(EventRow)
    over_at = (
        select(func.min(later.at))
        .where(later.session_id == EventRow.session_id, later.id > EventRow.id)
        .where(later.kind.in_((QUEUED, TERMINATED)))
        .scalar_subquery()
    )
    pauses = (
        select(RunRow, EventRow.at, over_at)
        .join(EventRow, EventRow.session_id == RunRow.session_id)
        .where(EventRow.kind == PAUSED, EventRow.reason == "idle", EventRow.at == RunRow.ended_at)
        .where(RunRow.offering_id.is_not(None), or_(over_at.is_(None), over_at >= since))
        .where(caller.administered_rows(RunRow.organization_id, RunRow.group_id))
    )
    for run, at, until in tx.db.execute(pauses):
        yield run, at >= since, max(0, (until or tx.now) - max(at, since))


def _idle_session(tx: Transaction, run: Holding) -> IdleSession:
    return IdleSession(
        id=run.session_id,
        name=run.session_name,
        owner=label_of(tx, run.owner_id),
        group=label_of(tx, run.group_id),
        cards=round(run.cards, 3),
        idle_seconds=(run.idle_ms or 0) / SECOND,
        price_per_hour=format_credits(run.price_per_hour),
    )
