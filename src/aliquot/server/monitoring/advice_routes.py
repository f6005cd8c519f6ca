from collections import defaultdict
from typing import Annotated

from fastapi import Query, Request
from sqlalchemy import select

from aliquot.model.api.advice import Advice, AdviceChoice, IdleReport, SessionAdvice
from aliquot.model.api.common import Page, Ref
from aliquot.model.api.sessions import Session
from aliquot.model.clock import DAY, SECOND
from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring import advice
from aliquot.server.monitoring.idleness import idle_report
from aliquot.server.monitoring.monitor import monitor_of
from aliquot.server.sessions.lookup import find_own_session, find_session
from aliquot.server.sessions.tables import RunRow, SessionRow
from aliquot.server.sessions.views import session_view
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("advice")

_SESSIONS_REVIEWED = 200


@router.get("/advice", Permission.VIEW)
def list_advice(tx: Transaction, caller: Caller) -> Page[Advice]:
    """For the caller's 200 newest sessions, always on one page."""
    own = select(SessionRow).where(SessionRow.owner_id == caller.user_id, SessionRow.runs > 0)
    sessions = tx.db.scalars(own.order_by(SessionRow.serial.desc()).limit(_SESSIONS_REVIEWED)).all()
    runs = defaultdict(list)
    for run in tx.all(RunRow, RunRow.session_id.in_(session.id for session in sessions)):
        runs[run.session_id].append(run)
    found = (advice.advise(tx, session, runs[session.id]).advice for session in sessions)
    return Page(items=list(filter(None, found)))


@router.get("/sessions/{session}/advice", Permission.VIEW)
def get_advice(tx: Transaction, caller: Caller, session: Ref) -> SessionAdvice:
    row = find_session(tx, caller, session)
    return advice.advise(tx, row, tx.all(RunRow, RunRow.session_id == row.id))


@router.post("/sessions/{session}/advice/apply", Permission.USE)
def apply_advice(
    tx: Transaction, caller: Caller, session: Ref, body: AdviceChoice | None = None
) -> Session:
    """Resumes it at the advised size. One that runs is paused first, and keeps only its volumes."""
    row = find_own_session(tx, caller, session, to="resize")
    advice.apply(
        tx, row, tx.all(RunRow, RunRow.session_id == row.id), body.preset if body else None
    )
    return session_view(tx, row)


@router.get("/idle-cards", Permission.OVERSEE)
def get_idle_report(
    tx: Transaction,
    request: Request,
    caller: Caller,
    last_seconds: Annotated[int, Query(ge=60, le=400 * DAY // SECOND)] = 7 * DAY // SECOND,
) -> IdleReport:
    """For the groups that the caller administers, now and over the last `last_seconds`."""
    return idle_report(tx, monitor_of(request), caller, tx.now - last_seconds * SECOND)
