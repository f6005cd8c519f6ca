"""Applying what an operator says of its runs. Any report may be repeated."""

from collections.abc import Sequence

from aliquot.model.quantities import format_duration
from aliquot.model.sync import MemberSpec, RunReport
from aliquot.server.credits.tables import AccountRow, HoldRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import bookings
from aliquot.server.fleet.strays import store_runs as store_strays
from aliquot.server.fleet.tables import ContactRow, node_id
from aliquot.server.sessions import deferrals
from aliquot.server.sessions.billing import post_cost
from aliquot.server.sessions.gangs import nodes_of
from aliquot.server.sessions.history import add_event, transition
from aliquot.server.sessions.quotas import count_run
from aliquot.server.sessions.tables import (
    AVOID_REFUSING_NODE_MS,
    BROWSE,
    PAUSED,
    PREEMPTED,
    QUEUED,
    RUNNING,
    STARTING,
    TERMINATED,
    RunRow,
    SessionRow,
    TallyRow,
)

RESTORED = "restored"
MAY_HAVE_RUN = "Paused by a restore, since it may have run after the backup. Resume it to run it."

_ENDED_UNKNOWN = "The server was restored from a backup, and how it ended is not known."
_MAX_MESSAGE = 2000
# The other ends were asked for, or would only come again.
_WORTH_A_RETRY = ("failed", "out_of_memory", "lost")


def store_reports(
    tx: Transaction, cluster_id: str, reports: Sequence[RunReport], complete: bool
) -> None:
    runs = tx.load(RunRow, [report.id for report in reports])
    live = [run for run in runs.values() if run.live and run.cluster_id == cluster_id]
    sessions = tx.load(SessionRow, [run.session_id for run in live])
    ended = {report.id for report in reports if report.state == "ended"}
    ending = [run for run in live if run.id in ended]
    tx.load(HoldRow, [run.session_id for run in ending], by="session_id")
    tx.load(AccountRow, [run.owner_id for run in ending])
    tx.load(TallyRow, [scope_id for run in ending for scope_id in run.tenant])

    strays: dict[str, Sequence[MemberSpec]] = {}
    for report in reports:
        run = runs.get(report.id)
        if run and run.cluster_id != cluster_id:
            continue
        if run and run.live:
            _apply(tx, sessions[run.session_id], run, report)
        elif not (run and run.confirmed):
            strays[report.id] = [] if report.state == "ended" else report.holds
        if run and report.state == "ended" and not run.confirmed:
            run.confirmed = True
            tx.changed(Kind.RUN, run.id, cluster_id)
    if complete:
        # A run that was written off may yet be begun, on a message that is still on its way.
        unconfirmed = RunRow.confirmed.is_(False), RunRow.cluster_id == cluster_id
        for run in tx.all(RunRow, *unconfirmed, RunRow.live.is_(False)):
            strays.setdefault(run.id, run.spec.members)
    bookings.update_strays(tx, cluster_id, strays, complete)
    store_strays(tx, cluster_id, [report for report in reports if report.id not in runs], complete)


def write_off_runs(tx: Transaction, cluster_id: str) -> int:
    """Ends a silent cluster's runs as last reported. If it returns, it is told to stop them."""
    if contact := tx.find(ContactRow, cluster_id):
        # Its next report must be a full one, so that runs which outlived this still take room.
        contact.stream = ""
    runs = tx.all(RunRow, RunRow.live.is_(True), RunRow.cluster_id == cluster_id)
    for run in runs:
        run.stopping = True
        tx.changed(Kind.RUN, run.id, cluster_id)
        report = RunReport(
            id=run.id,
            state="ended",
            cause="lost",
            running_ms=run.running_ms,
            message="Its cluster went silent, and an admin gave its runs up.",
        )
        _end(tx, tx.get(SessionRow, run.session_id), run, report)
    return len(runs)


def _apply(tx: Transaction, session: SessionRow, run: RunRow, report: RunReport) -> None:
    run.seen = True
    if report.state == "ended":
        _end(tx, session, run, report)
        return
    run.restored = False
    run.running_ms = max(run.running_ms, report.running_ms)
    if report.state == "running" and run.started_at is None:
        run.started_at, run.measured_at = tx.now - report.running_ms, tx.now
        run.address = report.address
        if session.state == STARTING:
            transition(tx, session, RUNNING, None, f"Running on {nodes_of(run.spec.members)}.")
    elif session.state == STARTING and report.message:
        message = report.message[:_MAX_MESSAGE]
        if message != session.message:
            session.message = message
            add_event(tx, session, "note", None, message)


def _end(tx: Transaction, session: SessionRow, run: RunRow, report: RunReport) -> None:
    # The last word is exact, and may be less than a heartbeat said. A lost run has no last word.
    known = run.running_ms if report.cause == "lost" else 0
    run.running_ms = max(known, report.running_ms)
    run.live, run.ended_at = False, tx.now
    if run.started_at is None and run.running_ms:
        run.started_at = tx.now - run.running_ms
    post_cost(tx, run)
    bookings.release(tx, run.id)
    count_run(tx, run.tenant, run.amounts, -1)
    session.past_running_ms += run.running_ms
    session.past_cost += run.paid

    # The others' codes are only those of our signal.
    culprit_first = sorted(report.members, key=lambda member: member.rank != report.failed_member)
    codes = [member.exit_code for member in culprit_first if member.exit_code is not None]
    exit_code = next((code for code in codes if code), 0) if codes else None
    if len(run.spec.members) > 1 and report.failed_member is not None:
        report = report.model_copy(update={"message": _blame(report, exit_code)})
    if run.restored and report.cause == "lost":
        report = report.model_copy(update={"message": _ENDED_UNKNOWN})
    state, reason, message = _state_after(session, run, report, exit_code)
    if run.restored:
        if state == QUEUED:
            state, reason, message = PAUSED, RESTORED, MAY_HAVE_RUN
    elif state == TERMINATED and reason in _WORTH_A_RETRY:
        state, reason, message = _state_after_failure(tx, session, reason, message)
    if state == TERMINATED:
        session.exit_code = exit_code
    if report.cause == "refused" and state == QUEUED:
        refusing = {node_id(run.cluster_id, member.node) for member in run.spec.members}
        session.avoid_nodes = sorted({*session.avoid_nodes, *refusing})
        session.avoid_until = tx.now + AVOID_REFUSING_NODE_MS
    transition(tx, session, state, reason, message)


def _state_after(
    session: SessionRow, run: RunRow, report: RunReport, exit_code: int | None
) -> tuple[str, str | None, str]:
    is_job, cause = session.kind == "job", report.cause
    said = (report.message or "")[:_MAX_MESSAGE]
    # A job that exited before our signal has finished, whatever was wanted of it.
    if cause == "exited" and (is_job or not run.stopping):
        exited = said or f"It exited with code {exit_code}."
        return TERMINATED, "failed" if exit_code else "completed", exited
    if session.want != RUNNING:
        return session.want, session.reason, session.message or ""
    if cause == "refused":
        return QUEUED, None, f"Its node refused it, so it is queued again. {said}".strip()
    if run.stopping and session.reason == PREEMPTED:
        return QUEUED, PREEMPTED, "Preempted, and queued again in its old place."
    if run.stopping and cause != "lost":
        return QUEUED, None, "Queued again."
    if cause == "start_failed":
        return TERMINATED, cause, said or "It could not start."
    if cause == "out_of_memory":
        return TERMINATED, cause, said or "It ran out of memory."
    interrupted = TERMINATED if is_job or session.kind == BROWSE else PAUSED
    if cause == "runtime_cap":
        cap = format_duration(run.max_runtime_ms or run.running_ms)
        return interrupted, cause, f"It reached its runtime cap of {cap}."
    return interrupted, "lost", said or "It ended without Aliquot having asked."


def _blame(report: RunReport, exit_code: int | None) -> str | None:
    member = f"Member {report.failed_member}"
    if report.cause == "exited":
        return f"{member} exited with code {exit_code}, which ended the others."
    return report.message and f"{member}: {report.message}"


def _state_after_failure(
    tx: Transaction, session: SessionRow, reason: str | None, message: str
) -> tuple[str, str | None, str]:
    job = session.job
    if not (job and job.retries) or session.want == TERMINATED:
        return TERMINATED, reason, message
    if job.failed_tries == job.retries:
        return TERMINATED, reason, f"All {job.retries + 1} tries failed. {message}"
    message = deferrals.back_off(tx, session, job, message)
    if session.want == PAUSED:
        return PAUSED, session.reason, session.message or ""
    return QUEUED, deferrals.RETRY, message
