"""Putting off an idle pause from afar, as often as policy allows."""

from sqlalchemy import func, select

from aliquot.model.api.common import Ref
from aliquot.model.api.sessions import Session
from aliquot.model.errors import ConflictError
from aliquot.server.db.transaction import Transaction
from aliquot.server.policies.resolution import rules_for
from aliquot.server.sessions.history import add_event, record, withdraw_warning
from aliquot.server.sessions.lookup import find_own_session
from aliquot.server.sessions.tables import EventRow, RunRow, SessionRow
from aliquot.server.sessions.views import session_view
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("sessions")

_EXTENDED = "extended"


@router.post("/sessions/{session}/extend", Permission.USE)
def extend_session(tx: Transaction, caller: Caller, session: Ref) -> Session:
    """Starts the idle time afresh of a session that has been warned of an idle pause."""
    row = find_own_session(tx, caller, session, to="extend")
    if "idle" not in row.warnings:
        why = next(iter(row.warnings.values()), f"It is {row.state}.")
        raise ConflictError(f"{row.name} is not about to be paused for idleness. {why}", "not_idle")
    if not may_extend(tx, row):
        raise ConflictError(
            f"Policy allows no further extension of {row.name}: use it to keep it running.",
            "no_extensions_left",
        )
    run = tx.get(RunRow, row.run_id)
    run.typed_at, run.idle_warned_at = tx.now, None
    withdraw_warning(tx, row, "idle")
    add_event(tx, row, "note", _EXTENDED, "Its owner extended it, so its idle time starts afresh.")
    record(tx, row, "extend")
    return session_view(tx, row)


def may_extend(tx: Transaction, session: SessionRow) -> bool:
    limit = rules_for(tx, session.owner_id, session.group_id).limit("max_extensions")
    used = select(func.count()).where(
        EventRow.session_id == session.id,
        EventRow.reason == _EXTENDED,
        EventRow.at > tx.get(RunRow, session.run_id).admitted_at,
    )
    return limit is None or (tx.db.scalar(used) or 0) < limit
