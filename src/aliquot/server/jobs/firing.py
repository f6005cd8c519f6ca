"""What a schedule does when its time comes.

Its job, its history and its next time are one transaction, and there is one writer at a time.
So no restart or change of leader can repeat a time, or lose one.
"""

from itertools import islice, takewhile

from sqlalchemy import delete, select

from aliquot.model.api.jobs import DUE_VARIABLE
from aliquot.model.clock import MINUTE
from aliquot.model.errors import AliquotError, ConflictError, UnauthenticatedError
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import parents
from aliquot.server.jobs.cron import in_zone, times_after
from aliquot.server.jobs.tables import FiringRow, ScheduleRow
from aliquot.server.notices import outbox
from aliquot.server.sessions import control, deferrals, submission
from aliquot.server.sessions.tables import PAUSED, UNFINISHED, SessionRow

ON_TIME_MS = 5 * MINUTE
MAX_UNFINISHED_JOBS = 50

_KEPT_FIRINGS = 1000
_TIMES_PER_TRANSACTION = 5000
_OVERLAP = "overlap"


def fire_next(tx: Transaction, schedule: ScheduleRow) -> None:
    """Makes at most one job. After an outage, it may be due again at once."""
    first = schedule.next_at
    if first is None or first > tx.now:
        return
    later = times_after(schedule.cron, schedule.time_zone, first)
    due = [first, *islice(takewhile(lambda at: at <= tx.now, later), _TIMES_PER_TRANSACTION)]
    is_on_time = tx.now - due[-1] <= ON_TIME_MS
    wanted = {"all": MAX_UNFINISHED_JOBS, "latest": 1, "skip": int(is_on_time)}[schedule.missed]
    if missed := due[: max(0, len(due) - wanted)]:
        since = f"{in_zone(first, schedule.time_zone):%Y-%m-%d %H:%M}"
        times = "This time" if len(missed) == 1 else f"{len(missed):,} times, from {since} on,"
        _note(tx, schedule, missed[-1], "missed", f"{times} passed while the server was away.")
    schedule.last_due_at = missed[-1] if missed else first
    upcoming = times_after(schedule.cron, schedule.time_zone, schedule.last_due_at)
    schedule.next_at = next(upcoming, None)
    if not missed:
        try:
            start_job(tx, schedule, first)
        except AliquotError as error:
            _note_refusal(tx, schedule, first, error)


def start_job(
    tx: Transaction, schedule: ScheduleRow, due_at: int | None
) -> tuple[FiringRow, SessionRow]:
    """It refuses before it changes anything."""
    when = in_zone(due_at or tx.now, schedule.time_zone)
    asked = parents.request_of(tx, schedule)
    env = {DUE_VARIABLE: when.isoformat(timespec="seconds")}
    job = parents.draft_job(tx, schedule, asked, f"-{when:%Y%m%d-%H%M}", env)
    theirs = select(SessionRow).where(SessionRow.parent_id == schedule.id)
    theirs = theirs.where(
        SessionRow.state.in_(UNFINISHED), SessionRow.owner_id == schedule.owner_id
    )
    earlier = tx.db.scalars(theirs.order_by(SessionRow.serial)).all()
    if earlier and schedule.overlap == "skip":
        if earlier[-1].state == PAUSED:  # it will not end by itself, so its owner must hear of it
            raise ConflictError(f"{earlier[-1].name} is paused: resume or stop it.", "job_paused")
        raise ConflictError(f"{earlier[-1].name} is still {earlier[-1].state}.", _OVERLAP)
    if len(earlier) >= MAX_UNFINISHED_JOBS and schedule.overlap != "replace":
        raise ConflictError(f"It has {len(earlier)} unfinished jobs, the most.", _OVERLAP)

    message = "Queued."
    if schedule.overlap == "replace":
        for old in earlier:
            control.stop(tx, old, "replaced", f"Replaced by {job.name}.")
    if schedule.overlap != "allow" and (ahead := [old for old in earlier if not old.ended_at]):
        deferrals.await_others(tx, job.id, [old.id for old in ahead], must_succeed=False)
        job.deferred_for = deferrals.waiting_for([old.name for old in ahead], must_succeed=False)
        message = f"Queued behind {ahead[-1].name}."
    submission.queue(tx, job, asked)
    return _note(tx, schedule, due_at, "started", message, job.id), job


def _note_refusal(tx: Transaction, schedule: ScheduleRow, due_at: int, error: AliquotError) -> None:
    if error.code == _OVERLAP:
        _note(tx, schedule, due_at, "skipped", error.message)
        return
    last = tx.find(FiringRow, (schedule.id, schedule.firings))
    _note(tx, schedule, due_at, "refused", error.message)
    # Its owner is disabled, or has left its group.
    if isinstance(error, UnauthenticatedError) or error.code == "not_a_member":
        schedule.next_at = None
        parents.record(tx, schedule, "pause", reason=error.code)
    if not (last and last.outcome == "refused"):
        title = f"The schedule {schedule.name} could not start its job"
        link = f"/schedules/{schedule.id}"
        outbox.notify(tx, [schedule.owner_id], "job.refused", title, error.message, link=link)


def _note(
    tx: Transaction,
    schedule: ScheduleRow,
    due_at: int | None,
    outcome: str,
    message: str,
    session_id: str | None = None,
) -> FiringRow:
    schedule.firings += 1
    old = FiringRow.number <= schedule.firings - _KEPT_FIRINGS
    tx.db.execute(delete(FiringRow).where(FiringRow.schedule_id == schedule.id, old))
    return tx.add(
        FiringRow(
            schedule_id=schedule.id,
            number=schedule.firings,
            due_at=due_at,
            fired_at=tx.now,
            outcome=outcome,
            message=message,
            session_id=session_id,
        )
    )
