"""What owners hear of their sessions and credits."""

from sqlalchemy import func, select

from aliquot.model.clock import HOUR, SECOND
from aliquot.model.ids import is_id
from aliquot.model.quantities import cost_of, format_credits, format_duration
from aliquot.server.credits.tables import AccountRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.kinds import NoticeKind
from aliquot.server.notices.outbox import notify
from aliquot.server.sessions.extending import may_extend
from aliquot.server.sessions.tables import (
    BROWSE,
    PAUSED,
    QUEUED,
    REPLICA,
    RUNNING,
    TERMINATED,
    RunRow,
    SessionRow,
)
from aliquot.server.tenancy.tree import label_of

REAL_WAIT_MS = 5 * SECOND
LOW_CREDITS_MS = 2 * HOUR

_OUTCOMES = {
    "completed": "has finished",
    "failed": "has failed",
    "start_failed": "could not start",
    "out_of_memory": "ran out of memory",
    "runtime_cap": "reached its runtime cap",
    "stopped": "was stopped",
}


def session_changed(tx: Transaction, session: SessionRow) -> None:
    # Arrays and endpoints speak for their many sessions themselves.
    if session.kind == BROWSE or (session.parent_id and not is_id(session.parent_id, "sch")):
        return
    if session.state == RUNNING:
        _started(tx, session)
    elif session.state == TERMINATED:
        _ended(tx, session)
    elif session.state == PAUSED:
        _paused(tx, session)
    elif session.state == QUEUED and session.reason == "preempted":
        _tell(tx, session, "pause.preempted", "was preempted, and waits again", session.message)


def session_warned(tx: Transaction, session: SessionRow, reason: str) -> None:
    """Of the many jobs of one parent, only the first in an hour is mentioned."""
    if session.kind == REPLICA and reason == "runtime_cap":  # it is replaced in time
        return
    key = session.parent_id and f"{reason} {session.parent_id} {tx.now // HOUR}"
    fate = "stopped" if session.kind == "job" and reason == "runtime_cap" else "paused"
    can_extend = reason == "idle" and may_extend(tx, session)
    text = session.warnings[reason]
    _tell(tx, session, "pause.near", f"will soon be {fate}", text, key, can_extend, cause=reason)


def owners_near_empty(tx: Transaction) -> list[str]:
    """Generously, since holds count in full here."""
    spending = (
        select(RunRow.owner_id, AccountRow.available, func.sum(RunRow.price_per_hour))
        .join(AccountRow, AccountRow.id == RunRow.owner_id)
        .where(RunRow.live.is_(True), RunRow.price_per_hour > 0)
        .group_by(RunRow.owner_id, AccountRow.available)
    )
    rows = tx.db.execute(spending)
    return [id_ for id_, free, price in rows if free < cost_of(int(price), LOW_CREDITS_MS)]


def warn_of_low_credits(tx: Transaction, owner_ids: list[str]) -> None:
    accounts = tx.load(AccountRow, owner_ids)
    for owner_id, (accrued, price) in tx.hooks.running_costs(tx, owner_ids).items():
        account = accounts[owner_id]
        left = max(0, account.left_after(accrued))
        if left >= cost_of(price, LOW_CREDITS_MS):
            continue
        notify(
            tx,
            [owner_id],
            "credits.low",
            "Your credits are running low",
            f"You have {format_credits(left)} credits left, which pay for what runs now for "
            f"{format_duration(left * HOUR // price)}. Then it is paused.",
            link="/wallet",
            link_label="Open your wallet",
            # Spending does not change this sum, so they are told once until they are given more.
            key=f"credits.low {account.available + account.held + account.spent}",
        )


def _started(tx: Transaction, session: SessionRow) -> None:
    run = tx.get(RunRow, session.run_id)
    if (waited := run.admitted_at - run.queued_at) >= REAL_WAIT_MS:
        text = f"It waited for {format_duration(waited)}. {session.message}"
        _tell(tx, session, "session.started", "has started", text)


def _ended(tx: Transaction, session: SessionRow) -> None:
    if _is_owners_doing(session) or (session.kind != "job" and session.reason == "completed"):
        return
    text = session.message or ""
    if session.past_running_ms:
        text += (
            f" It ran for {format_duration(session.past_running_ms)} and cost "
            f"{format_credits(session.past_cost)} credits."
        )
    kind: NoticeKind = "job.ended" if session.kind == "job" else "session.ended"
    _tell(tx, session, kind, _OUTCOMES.get(session.reason or "", "has ended"), text)


def _paused(tx: Transaction, session: SessionRow) -> None:
    if not _is_owners_doing(session):
        _tell(tx, session, "pause.done", "was paused", session.message)


def _is_owners_doing(session: SessionRow) -> bool:
    return session.reason in ("requested", "stopped") and session.asked_by_id == session.owner_id


def _tell(
    tx: Transaction,
    session: SessionRow,
    kind: NoticeKind,
    what: str,
    text: str | None,
    key: str | None = None,
    can_extend: bool = False,
    cause: str | None = None,
) -> None:
    facts = {
        "session_id": session.id,
        "session_name": session.name,
        "owner": label_of(tx, session.owner_id),
        "reason": cause or session.reason,
        "exit_code": session.exit_code,
    }
    notify(
        tx,
        [session.owner_id],
        kind,
        f"{session.name} {what}",
        text or "",
        link=f"/sessions/{session.id}{'/extend' if can_extend else ''}",
        link_label="Keep it running" if can_extend else "Open the session",
        key=key,
        tenant_id=session.group_id,
        data={name: value for name, value in facts.items() if value is not None},
    )
