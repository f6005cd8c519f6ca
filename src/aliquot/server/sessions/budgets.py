"""Holding workspaces to their budgets: tell at 80% and at 100%, and stop if so set."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple, cast

from sqlalchemy import Row, select

from aliquot.model.clock import HOUR
from aliquot.model.quantities import cost_of, format_credits
from aliquot.model.recurrence import Every, Recurrence
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices import outbox
from aliquot.server.sessions.control import ONLY_VOLUMES_SURVIVE, pause
from aliquot.server.sessions.history import warn, withdraw_warning
from aliquot.server.sessions.meter import CREDIT_WARNING_MS
from aliquot.server.sessions.tables import RUNNING, RunRow, SessionRow
from aliquot.server.tenancy.admins import admins_of
from aliquot.server.workspaces.lookup import OVER_BUDGET, path_of, why_stopped
from aliquot.server.workspaces.tables import SpendingRow, WorkspaceRow

NEAR_PERCENT = 80

_A_MONDAY_THE_FIRST = datetime.fromisoformat("2024-01-01")
_LIVE_RUNS = (
    select(
        RunRow.workspace_id,
        RunRow.session_id,
        RunRow.owner_id,
        RunRow.price_per_hour,
        RunRow.running_ms,
        (RunRow.paid + RunRow.written_off).label("posted"),
        SessionRow.warnings,
    )
    .join(SessionRow, SessionRow.id == RunRow.session_id)
    .where(RunRow.live.is_(True), RunRow.workspace_id.is_not(None), RunRow.price_per_hour > 0)
)


class Spending(NamedTuple):
    row: SpendingRow
    runs: list[Row[*tuple[Any, ...]]]
    """The live ones that cost credits."""

    @property
    def in_all(self) -> int:
        accrued = sum(cost_of(run.price_per_hour, run.running_ms) - run.posted for run in self.runs)
        return self.row.posted + int(accrued)

    @property
    def in_period(self) -> int:
        return max(0, self.in_all - self.row.before_period)

    @property
    def price_per_hour(self) -> int:
        return sum(run.price_per_hour for run in self.runs)


def spending_of(tx: Transaction, workspace_ids: Iterable[str]) -> dict[str, Spending]:
    rows, runs = tx.load(SpendingRow, workspace_ids), defaultdict(list)
    for run in tx.db.execute(_LIVE_RUNS) if rows else ():
        runs[run.workspace_id].append(run)
    return {id_: Spending(row, runs[id_]) for id_, row in rows.items()}


def percent_reached(workspace: WorkspaceRow, spent: int) -> int:
    """0, `NEAR_PERCENT` or 100."""
    if workspace.budget is None:
        return 0
    return max(mark for mark in (0, NEAR_PERCENT, 100) if spent * 100 >= workspace.budget * mark)


def begin_period(tx: Transaction, workspace: WorkspaceRow, spending: Spending) -> None:
    row = spending.row
    row.before_period, row.period_ends_at = 0, None
    if workspace.period != "total":
        every = cast(Every, workspace.period)
        periods = Recurrence(every=every, first=_A_MONDAY_THE_FIRST, zone=workspace.zone)
        row.before_period, row.period_ends_at = spending.in_all, periods.next_after(tx.now)


def review_budgets(tx: Transaction) -> None:
    workspaces = {row.id: row for row in tx.peek_all(WorkspaceRow) if not row.archived}
    for id_, spending in spending_of(tx, workspaces).items():
        review_budget(tx, workspaces[id_], spending)


def review_budget(tx: Transaction, workspace: WorkspaceRow, spending: Spending) -> None:
    if (ends_at := spending.row.period_ends_at) is not None and tx.now >= ends_at:
        begin_period(tx, workspace, spending)
    reached = percent_reached(workspace, spending.in_period)
    stops = reached == 100 and workspace.at_budget == "stop"
    if reached > spending.row.told_percent:
        _tell(tx, workspace, spending, reached, stops)
    spending.row.told_percent = reached
    if stops != workspace.stopped:
        tx.get(WorkspaceRow, workspace.id).stopped = stops
        tx.changed(Kind.RULES, EVERYONE)
        record(tx, workspace, "stop" if stops else "reopen")
    if stops:
        for session in tx.load(SessionRow, [run.session_id for run in spending.runs]).values():
            if session.want == RUNNING:
                pause(tx, session, OVER_BUDGET, f"Paused. {why_stopped(workspace)}")
    else:
        _warn_sessions(tx, workspace, spending)


def record(tx: Transaction, workspace: WorkspaceRow, action: str, **details: object) -> None:
    subject = (path_of(tx, workspace), workspace.id, workspace.organization_id, workspace.group_id)
    audit.record(tx, f"workspace.{action}", *subject, **details)


def _warn_sessions(tx: Transaction, workspace: WorkspaceRow, spending: Spending) -> None:
    soon = spending.in_period + spending.price_per_hour * CREDIT_WARNING_MS // HOUR
    is_near = workspace.at_budget == "stop" and percent_reached(workspace, soon) == 100
    changed = (run.session_id for run in spending.runs if (OVER_BUDGET in run.warnings) != is_near)
    for session in tx.load(SessionRow, changed).values():
        if not is_near:
            withdraw_warning(tx, session, OVER_BUDGET)
        elif session.state == RUNNING:
            message = (
                f"The workspace {workspace.name} reaches its budget within ten minutes, and this "
                f"session is then paused. {ONLY_VOLUMES_SURVIVE}"
            )
            warn(tx, session, OVER_BUDGET, message)


def _tell(
    tx: Transaction, workspace: WorkspaceRow, spending: Spending, reached: int, stops: bool
) -> None:
    spent, budget = format_credits(spending.in_period), format_credits(workspace.budget or 0)
    if workspace.at_budget == "warn":
        outcome = "Its sessions go on."
    else:
        outcome = f"Its sessions that cost credits are paused {'now' if stops else 'at 100%'}."
    share = "all" if reached == 100 else f"{reached}%"
    outbox.notify(
        tx,
        [*admins_of(tx, workspace.group_id), *(run.owner_id for run in spending.runs)],
        "credits.budget",
        f"{path_of(tx, workspace)} has used {share} of its budget",
        f"It has cost {spent} of {budget} credits. {outcome}",
        link=f"/workspaces/{workspace.id}",
        tenant_id=workspace.group_id,
        data={"workspace_id": workspace.id, "spent": spent, "budget": budget},
    )
