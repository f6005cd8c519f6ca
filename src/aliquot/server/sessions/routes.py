from typing import Annotated, Literal, get_args

from fastapi import Query
from sqlalchemy import Select, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.credits import Refund, WriteOff
from aliquot.model.api.fleet import Cluster
from aliquot.model.api.sessions import (
    Session,
    SessionCreate,
    SessionEvent,
    SessionResume,
    SessionTicket,
    TicketRequest,
)
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError
from aliquot.model.quantities import format_credits, parse_credits
from aliquot.model.sync import MAX_WAIT_SECONDS
from aliquot.server.audit import log as audit
from aliquot.server.db.database import Database
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.fleet.views import cluster_view
from aliquot.server.sessions import apps, billing, control, outcomes, submission, tickets
from aliquot.server.sessions.lookup import (
    find_own_session,
    find_session,
    sessions_matching,
    visible_sessions,
)
from aliquot.server.sessions.tables import QUEUED, UNFINISHED, EventRow, RunRow, SessionRow
from aliquot.server.sessions.views import session_view, session_views
from aliquot.server.tenancy.tree import find_group, find_user, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Pager, Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router, long_poll, read
from aliquot.server.workspaces.lookup import find_workspace

router = Router("sessions")

State = Literal["queued", "starting", "running", "pausing", "paused", "terminating", "terminated"]


@router.get("/sessions", Permission.VIEW)
def list_sessions(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    terminated: bool = False,
    all_users: bool = False,
    owner: Ref | None = None,
    state: State | None = None,
    group: Ref | None = None,
    workspace: Ref | None = None,
    search: Ref | None = None,
) -> Page[Session]:
    """Newest first. By default, the caller's own that have not terminated.

    Every word of `search` must occur in a session's name, its id or its owner's address.
    """
    query = select(SessionRow).where(visible_sessions(caller), *sessions_matching(search or ""))
    if owner or not all_users:
        query = query.where(
            SessionRow.owner_id == find_user(tx, caller, owner or caller.user_id).id
        )
    if group:
        query = query.where(SessionRow.group_id == find_group(tx, caller, group).id)
    if workspace:
        query = query.where(SessionRow.workspace_id == find_workspace(tx, caller, workspace).id)
    # Even all states are spelt out, since every index that serves a page begins with the state.
    states = [state] if state else get_args(State) if terminated else UNFINISHED
    query = query.where(SessionRow.state.in_(states))
    return _page(tx, paging, query, newest_first=True)


@router.get("/queue", Permission.VIEW)
def list_queue(tx: Transaction, caller: Caller, paging: Paging) -> Page[Session]:
    """The queued sessions that the caller may see, oldest first. `wait` has their positions."""
    query = select(SessionRow).where(visible_sessions(caller), SessionRow.state == QUEUED)
    return _page(tx, paging, query, newest_first=False)


@router.post("/sessions", Permission.USE, status=201, batched=True)
def create_session(tx: Transaction, caller: Caller, body: SessionCreate) -> Session:
    """Queues it and returns at once. A request that could never be admitted is refused."""
    return session_view(tx, submission.submit(tx, caller, body))


@router.get("/sessions/{session}", Permission.VIEW)
async def get_session(
    database: Database,
    caller: Caller,
    session: Ref,
    after_version: Annotated[int, Query(ge=0)] = 0,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)] = 0,
) -> Session:
    """Waits up to `wait` seconds for a `version` past `after_version`."""
    found = await read(database, lambda tx: session_view(tx, find_session(tx, caller, session)))
    if found.version > after_version or not wait:
        return found
    return await long_poll(
        database,
        [found.id],
        wait,
        lambda tx: session_view(tx, tx.get(SessionRow, found.id)),
        lambda seen: seen.version > after_version,
    )


@router.post("/sessions/{session}/pause", Permission.USE)
def pause_session(tx: Transaction, caller: Caller, session: Ref) -> Session:
    row = _controlled(tx, caller, session)
    control.pause(tx, row, "requested", f"Paused by {caller.email}.", caller.user_id)
    return session_view(tx, row)


@router.post("/sessions/{session}/resume", Permission.USE)
def resume_session(
    tx: Transaction, caller: Caller, session: Ref, body: SessionResume | None = None
) -> Session:
    """Queues it to run its command again. It spends the owner's credits, so only they can."""
    row = find_own_session(tx, caller, session, to="resume")
    control.resume(tx, row, body or SessionResume())
    return session_view(tx, row)


@router.post("/sessions/{session}/stop", Permission.USE)
def stop_session(tx: Transaction, caller: Caller, session: Ref) -> Session:
    row = _controlled(tx, caller, session)
    control.stop(tx, row, "stopped", f"Stopped by {caller.email}.", caller.user_id)
    return session_view(tx, row)


@router.post("/sessions/{session}/refund", Permission.MANAGE_PLATFORM)
def refund_session(
    tx: Transaction, caller: Caller, session: Ref, body: Refund | None = None
) -> Session:
    body, row = body or Refund(), find_session(tx, caller, session)
    billing.refund(tx, row, None if body.amount is None else parse_credits(body.amount), body.note)
    return session_view(tx, row)


@router.get("/sessions/{session}/events", Permission.VIEW)
def list_session_events(
    tx: Transaction, caller: Caller, paging: Paging, session: Ref
) -> Page[SessionEvent]:
    query = select(EventRow).where(EventRow.session_id == find_session(tx, caller, session).id)
    return paging.page(tx, query, _event, EventRow.id)


@router.post("/sessions/{session}/tickets", Permission.VIEW, status=201)
def create_ticket(
    tx: Transaction, caller: Caller, session: Ref, body: TicketRequest
) -> SessionTicket:
    """For the session's owner, or to open a shared app. A read-only key gets them only for logs."""
    if body.purpose != "logs":
        caller.require(Permission.USE)
    if body.app:
        row, app = apps.find_to_open(tx, caller, session, body.app)
        return tickets.issue_ticket(tx, caller, row, body, app)
    row = find_own_session(tx, caller, session, to="enter or read the logs of")
    return tickets.issue_ticket(tx, caller, row, body)


@router.get("/credits/write-offs", Permission.OVERSEE)
def list_write_offs(tx: Transaction, caller: Caller, paging: Paging) -> Page[WriteOff]:
    administered = caller.administered_rows(RunRow.organization_id, RunRow.group_id)
    query = select(RunRow).where(RunRow.written_off > 0, administered)
    return paging.page(tx, query, _write_off, RunRow.admitted_at, RunRow.id, descending=True)


@router.post("/clusters/{cluster}/write-off", Permission.MANAGE_FLEET)
def write_off_cluster(tx: Transaction, cluster: Ref) -> Cluster:
    """Gives up the runs of an unreachable cluster. They are billed as last reported."""
    row = peek_named(tx, ClusterRow, cluster)
    if row.reachable:
        raise ConflictError(
            f"{row.name} is reporting: stop its sessions instead.", "cluster_reachable"
        )
    audit.record(
        tx, "cluster.write_off", row.name, row.id, runs=outcomes.write_off_runs(tx, row.id)
    )
    return cluster_view(tx, row)


def _controlled(tx: Transaction, caller: Caller, ref: str) -> SessionRow:
    row = find_session(tx, caller, ref)
    if row.owner_id != caller.user_id:
        caller.require(Permission.MANAGE_SESSIONS)
    return row


def _page(
    tx: Transaction, paging: Pager, query: Select[SessionRow], newest_first: bool
) -> Page[Session]:
    rows, cursor = paging.rows(tx, query, SessionRow.serial, descending=newest_first)
    return Page(items=session_views(tx, rows), next_cursor=cursor)


def _event(_tx: Transaction, row: EventRow) -> SessionEvent:
    at = to_datetime(row.at)
    return SessionEvent(id=row.id, at=at, kind=row.kind, reason=row.reason, message=row.message)


def _write_off(tx: Transaction, run: RunRow) -> WriteOff:
    return WriteOff(
        run_id=run.id,
        session_id=run.session_id,
        owner=label_of(tx, run.owner_id),
        amount=format_credits(run.written_off),
        at=to_datetime(run.ended_at or run.measured_at or run.admitted_at),
    )
