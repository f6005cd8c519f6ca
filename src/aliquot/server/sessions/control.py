"""Pausing, resuming and stopping. These change what is wanted; the operator does the rest."""

from collections.abc import Sequence

from sqlalchemy import select

from aliquot.model.api.sessions import Resources
from aliquot.model.errors import ConflictError
from aliquot.scheduler.values import Preemption
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import StrayRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.history import add_event, record, touch, transition
from aliquot.server.sessions.sizes import size_from
from aliquot.server.sessions.tables import (
    AVOID_REFUSING_NODE_MS,
    BROWSE,
    PAUSED,
    PAUSING,
    PREEMPTED,
    QUEUED,
    RUNNING,
    STARTING,
    TERMINATED,
    TERMINATING,
    UNFINISHED,
    RunRow,
    SessionRow,
)
from aliquot.server.sessions.terms import request_for
from aliquot.server.tenancy.tree import label_of

ONLY_VOLUMES_SURVIVE = "Only files in its home and other volumes survive a pause."


def pause(
    tx: Transaction, session: SessionRow, reason: str, message: str, by_id: str | None = None
) -> None:
    _require_unfinished(session)
    if session.kind == BROWSE:
        stop(tx, session, reason, "Stopped, since browsing starts another whenever it is needed.")
        return
    if session.want == PAUSED:
        return
    session.want, session.asked_by_id = PAUSED, by_id
    record(tx, session, "pause", reason=reason)
    if session.state == QUEUED:
        transition(tx, session, PAUSED, reason, message)
    else:
        _stop_run(tx, session, PAUSING, reason, message)


def stop(
    tx: Transaction, session: SessionRow, reason: str, message: str, by_id: str | None = None
) -> None:
    if session.want == TERMINATED:
        return
    session.want, session.asked_by_id = TERMINATED, by_id
    record(tx, session, "stop", reason=reason)
    if session.state in (QUEUED, PAUSED):
        transition(tx, session, TERMINATED, reason, message)
    else:
        _stop_run(tx, session, TERMINATING, reason, message)


def resume(tx: Transaction, session: SessionRow, asked: Resources) -> None:
    _require_unfinished(session)
    size = size_from(tx, asked, session.needs.size)
    resized = size != session.needs.size
    if session.want == RUNNING and not resized:
        return
    if session.state in (STARTING, RUNNING):
        raise ConflictError(
            f"{session.name} is running: pause it to change its size.", "not_paused"
        )
    if stray := tx.first(StrayRow, StrayRow.session_id == session.id):
        raise ConflictError(
            f"{session.name} still runs as {stray.id}, which began after the backup that was "
            f"restored: let it end, or have an admin run `aliquot stray stop {stray.id}`.",
            "still_running",
        )
    if tx.peek(UserRow, session.owner_id).disabled:
        raise ConflictError(f"The owner of {session.name} is disabled.", "user_inactive")
    session.needs = session.needs.model_copy(update={"size": size})
    request_for(tx, session)
    if session.want != RUNNING:  # one that only changes its size keeps its place
        session.want, session.queued_at = RUNNING, tx.now
    record(tx, session, "resume", preset=size.preset)
    if session.state == PAUSED:
        transition(tx, session, QUEUED, None, "Resumed, and queued.")
    else:
        add_event(tx, session, "note", None, "It will start again as asked.")


def pause_all_of(tx: Transaction, user_id: str) -> None:
    for session in tx.all(SessionRow, SessionRow.owner_id == user_id, SessionRow.want == RUNNING):
        pause(tx, session, "user_disabled", "Paused because its owner was disabled.")


def drain_runs(tx: Transaction, run_ids: list[str], requeue_jobs: bool) -> None:
    runs = [run for run in tx.load(RunRow, run_ids).values() if run.live and not run.stopping]
    for session in tx.load(SessionRow, [run.session_id for run in runs]).values():
        if session.kind != "job":
            pause(tx, session, "drained", "Paused because its node is being drained.")
        elif requeue_jobs:
            message = "Its node is being drained; it will run again from the start."
            _stop_run(tx, session, PAUSING, "drained", message)


def preempt(tx: Transaction, preemptions: Sequence[Preemption]) -> None:
    """Each is queued again, in its old place, once its run is gone."""
    sessions = tx.load(SessionRow, [preemption.victim for preemption in preemptions])
    for victim, makes_room_for in preemptions:
        session = sessions[victim]
        if session.state in (STARTING, RUNNING):
            cause = "its room is wanted" if makes_room_for else "what was lent to it is wanted back"
            record(tx, session, "preempt", cause="room" if makes_room_for else "loan")
            _stop_run(tx, session, PAUSING, PREEMPTED, f"Preempted: {cause} for guaranteed work.")


def forget_refusals(tx: Transaction) -> None:
    is_over = SessionRow.avoid_until <= tx.now
    clock_was_set_back = SessionRow.avoid_until > tx.now + 2 * AVOID_REFUSING_NODE_MS
    for session in tx.all(SessionRow, is_over | clock_was_set_back):
        session.avoid_nodes, session.avoid_until = [], None
        touch(tx, session)


def refuse_leaving_with_sessions(tx: Transaction, user_id: str, group_id: str) -> None:
    theirs = (SessionRow.owner_id == user_id, SessionRow.group_id == group_id)
    if session := tx.first(SessionRow, *theirs, SessionRow.state.in_(UNFINISHED)):
        raise ConflictError(
            f"{label_of(tx, user_id)} still has the session {session.name} in that group: stop it "
            "first.",
            "not_empty",
        )


def refuse_deleting_with_history(tx: Transaction, tenant_id: str) -> None:
    if tx.db.scalar(select(SessionRow.id).where(SessionRow.group_id == tenant_id).limit(1)):
        raise ConflictError(
            f"{label_of(tx, tenant_id)} has had sessions, whose bills are kept for good; it can be "
            "renamed but not deleted.",
            "has_history",
        )


def refuse_deleting_used_cluster(tx: Transaction, cluster_id: str) -> None:
    if tx.first(RunRow, RunRow.cluster_id == cluster_id):
        raise ConflictError(
            "That cluster has run sessions, whose bills are kept for good: revoke it instead.",
            "has_history",
        )


def _require_unfinished(session: SessionRow) -> None:
    if session.want == TERMINATED:
        raise ConflictError(
            f"{session.name} has ended for good: start a new one.", "session_terminated"
        )


def _stop_run(tx: Transaction, session: SessionRow, state: str, reason: str, message: str) -> None:
    run = tx.get(RunRow, session.run_id)
    run.stopping = True
    tx.changed(Kind.RUN, run.id, run.cluster_id)
    if session.state != state:
        transition(tx, session, state, reason, message)
    else:
        session.reason, session.message = reason, message
        touch(tx, session)
