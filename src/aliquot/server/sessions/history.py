"""How a session changes state, and what is written down when it does."""

from sqlalchemy import select

from aliquot.model.clock import DAY
from aliquot.server.audit import log as audit
from aliquot.server.credits import holds
from aliquot.server.credits.tables import HoldRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.tables import (
    PAUSED,
    PAUSING,
    QUEUED,
    RUNNING,
    STARTING,
    TERMINATED,
    TERMINATING,
    UNFINISHED,
    EventRow,
    SessionRow,
)

MAX_EVENTS = 1000

_NEXT = {
    QUEUED: {STARTING, PAUSED, TERMINATED},
    STARTING: {RUNNING, PAUSING, TERMINATING, QUEUED, PAUSED, TERMINATED},
    RUNNING: {PAUSING, TERMINATING, QUEUED, PAUSED, TERMINATED},
    PAUSING: {TERMINATING, QUEUED, PAUSED, TERMINATED},
    PAUSED: {QUEUED, TERMINATED},
    TERMINATING: {TERMINATED},
}


def transition(
    tx: Transaction, session: SessionRow, state: str, reason: str | None, message: str
) -> None:
    """The only way to a new state. It also keeps the session's hold in step."""
    if state not in _NEXT.get(session.state, ()):
        raise ValueError(f"{session.id} cannot go from {session.state} to {state}")
    session.state, session.reason, session.message = state, reason, message
    if session.warnings and state != RUNNING:
        session.warnings = {}
    if state in (PAUSED, TERMINATED):
        session.want = state
    if state == TERMINATED:
        session.ended_at, session.live_name = tx.now, None
    if session.runs and state in (QUEUED, PAUSED, TERMINATED):
        hold = tx.get(HoldRow, session.id)
        if state == TERMINATED:
            holds.close_hold(tx, hold)
        else:
            holds.set_resting(tx, hold, True)
    add_event(tx, session, state, reason, message)
    if state in (PAUSED, TERMINATED):
        record(tx, session, state, reason=reason)
    for follow in tx.hooks.session_changed:
        follow(tx, session)


def add_event(
    tx: Transaction, session: SessionRow, kind: str, reason: str | None, message: str
) -> None:
    tx.append(EventRow, session_id=session.id, at=tx.now, kind=kind, reason=reason, message=message)
    touch(tx, session)


def forget_old_events(batch: Batch) -> None:
    tx = batch.tx
    if days := tx.context.settings.event_days:
        batch.delete_before(EventRow.at, tx.now - days * DAY)
    # Each event raises the version, so few sessions have to be looked at.
    busy = (SessionRow.state.in_(UNFINISHED), SessionRow.version > MAX_EVENTS)
    for id_ in tx.db.scalars(select(SessionRow.id).where(*busy)).all():
        its = EventRow.session_id == id_
        newest = select(EventRow.id).where(its).order_by(EventRow.id.desc())
        if last_surplus := tx.db.scalar(newest.offset(MAX_EVENTS).limit(1)):
            batch.delete(EventRow, its, EventRow.id <= last_surplus)


def touch(tx: Transaction, session: SessionRow) -> None:
    session.version += 1
    tx.changed(Kind.SESSION, session.id, session.cluster_id)


def warn(tx: Transaction, session: SessionRow, reason: str, message: str) -> None:
    if reason not in session.warnings:
        session.warnings = {**session.warnings, reason: message}
        add_event(tx, session, "warning", reason, message)
        tx.hooks.session_warned(tx, session, reason)


def withdraw_warning(tx: Transaction, session: SessionRow, reason: str) -> None:
    if reason in session.warnings:
        session.warnings = {key: text for key, text in session.warnings.items() if key != reason}
        touch(tx, session)


def record(tx: Transaction, session: SessionRow, action: str, **details: object) -> None:
    subject = (session.name, session.id, session.organization_id, session.group_id)
    audit.record(tx, f"session.{action}", *subject, **details)
