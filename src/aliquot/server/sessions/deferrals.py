"""Queued jobs that the scheduler is not to see yet: between tries, or until others have ended."""

from aliquot.model.api.sessions import SessionCreate, Wait
from aliquot.model.clock import HOUR, SECOND
from aliquot.model.errors import InvalidError
from aliquot.model.quantities import format_duration
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.history import add_event
from aliquot.server.sessions.tables import QUEUED, DependencyRow, JobTerms, SessionRow
from aliquot.server.web.caller import Caller

RETRY = "retry"
DEPENDENCY = "dependency"

_LONGEST_BACK_OFF_MS = HOUR
_NAMES_SHOWN = 3


def set_job_terms(
    tx: Transaction, caller: Caller, session: SessionRow, asked: SessionCreate
) -> None:
    if not (asked.retries or asked.retry_delay_seconds or asked.after):
        return
    if asked.kind != "job":
        raise InvalidError("Only a job can be retried or wait for others: use `aliquot run`.")
    if asked.retry_delay_seconds and asked.retries is None:
        raise InvalidError("A delay between tries needs a number of retries.")
    awaited = tx.hooks.find_awaited(tx, caller, asked.after or [])
    session.job = JobTerms(retries=asked.retries or 0, after=list(awaited))
    if asked.retry_delay_seconds:
        session.job.retry_delay_ms = asked.retry_delay_seconds * SECOND
    session.deferred_for = waiting_for(list(awaited.values())) if awaited else None


def back_off(tx: Transaction, session: SessionRow, job: JobTerms, failure: str) -> str:
    """Counts a failed try, and defers the next. Returns what to tell the owner."""
    longest = max(_LONGEST_BACK_OFF_MS, job.retry_delay_ms)
    delay = min(longest, job.retry_delay_ms << job.failed_tries)
    session.job = job.model_copy(update={"failed_tries": job.failed_tries + 1})
    this, tries = job.failed_tries + 1, job.retries + 1
    message = f"Try {this} of {tries} failed; the next waits {format_duration(delay)}. {failure}"
    session.deferred_for, session.deferred_until = message, tx.now + delay
    tx.changed(Kind.JOB, session.id)
    return message


def await_others(
    tx: Transaction, waiter_id: str, ids: list[str], must_succeed: bool = True
) -> None:
    """`ids` are of sessions or arrays that have yet to end."""
    for id_ in ids:
        tx.add(DependencyRow(waiter_id=waiter_id, awaited_id=id_, must_succeed=must_succeed))
        if session := tx.find(SessionRow, id_):
            session.awaited = True


def waiting_for(names: list[str], must_succeed: bool = True) -> str:
    more = len(names) - _NAMES_SHOWN
    listed = ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
    return f"Waiting for {listed} to {'complete' if must_succeed else 'end'}."


def release(tx: Transaction, session: SessionRow, message: str) -> None:
    """It joins the queue now: time spent waiting for something else gives it no place there."""
    session.deferred_for = session.deferred_until = None
    if session.state == QUEUED:
        session.queued_at, session.reason, session.message = tx.now, None, message
        add_event(tx, session, "note", None, message)


def wait_of(session: SessionRow) -> Wait | None:
    if session.state != QUEUED or session.deferred_for is None:
        return None
    return Wait(
        reason=RETRY if session.deferred_until else DEPENDENCY,
        message=session.deferred_for,
        position=None,
        estimated_start_at=None,
        alternative=None,
    )
