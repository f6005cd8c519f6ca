"""Making, changing and showing schedules."""

from itertools import islice

from sqlalchemy import delete, select

from aliquot.model.api.jobs import Firing, Schedule, ScheduleCreate, ScheduleUpdate
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import parents
from aliquot.server.jobs.cron import checked_cron, in_words, times_after
from aliquot.server.jobs.tables import FiringRow, ScheduleRow
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer

MAX_SCHEDULES = 100


def create_schedule(tx: Transaction, caller: Caller, asked: ScheduleCreate) -> ScheduleRow:
    names = tx.db.scalars(select(ScheduleRow.name).where(ScheduleRow.owner_id == caller.user_id))
    if asked.name in (taken := names.all()):
        raise ConflictError(f"You have a schedule called {asked.name!r}.", "name_taken")
    require_fewer(len(taken), MAX_SCHEDULES, "schedules")
    schedule = ScheduleRow(
        id=tx.new_id("sch"),
        name=asked.name,
        cron=checked_cron(asked.cron, tx.now),
        time_zone=asked.time_zone,
        overlap=asked.overlap,
        missed=asked.missed,
        last_due_at=0,
        firings=0,
        created_at=tx.now,
    )
    _keep_job(tx, caller, schedule, asked.job)
    _plan_from_now(tx, schedule)
    _changed(tx, schedule, "create")
    return tx.add(schedule)


def update_schedule(
    tx: Transaction, caller: Caller, schedule: ScheduleRow, asked: ScheduleUpdate
) -> None:
    if schedule.owner_id != caller.user_id and asked != ScheduleUpdate(paused=True):
        raise ForbiddenError(
            "Only its owner can change a schedule; admins can pause and delete it."
        )
    timing = (schedule.cron, schedule.time_zone)
    if asked.job:
        _keep_job(tx, caller, schedule, asked.job)
    if asked.cron is not None:
        schedule.cron = checked_cron(asked.cron, tx.now)
    schedule.time_zone = asked.time_zone or schedule.time_zone
    schedule.overlap = asked.overlap or schedule.overlap
    schedule.missed = asked.missed or schedule.missed
    was_paused = schedule.next_at is None
    if asked.paused or (was_paused and asked.paused is None):
        schedule.next_at = None
    elif was_paused or timing != (schedule.cron, schedule.time_zone):
        _plan_from_now(tx, schedule)
    _changed(tx, schedule, {None: "update", True: "pause", False: "resume"}[asked.paused])


def delete_schedule(tx: Transaction, schedule: ScheduleRow) -> None:
    """Its jobs carry on."""
    parents.record(tx, schedule, "delete")
    tx.db.execute(delete(FiringRow).where(FiringRow.schedule_id == schedule.id))
    tx.delete(schedule)


def schedule_view(tx: Transaction, schedule: ScheduleRow) -> Schedule:
    last = tx.find(FiringRow, (schedule.id, schedule.firings))
    due = schedule.next_at
    times = [due, *islice(times_after(schedule.cron, schedule.time_zone, due), 2)] if due else []
    return Schedule(
        id=schedule.id,
        name=schedule.name,
        owner=label_of(tx, schedule.owner_id),
        group=label_of(tx, schedule.group_id),
        cron=schedule.cron,
        description=in_words(schedule.cron),
        time_zone=schedule.time_zone,
        overlap=schedule.overlap,
        missed=schedule.missed,
        command=schedule.command,
        paused=due is None,
        next_times=[to_datetime(at) for at in times],
        last=firing_view(tx, last) if last else None,
        created_at=to_datetime(schedule.created_at),
    )


def firing_view(tx: Transaction, firing: FiringRow, job: SessionRow | None = None) -> Firing:
    job = job or (tx.find(SessionRow, firing.session_id) if firing.session_id else None)
    return Firing(
        number=firing.number,
        due_at=to_datetime(firing.due_at),
        fired_at=to_datetime(firing.fired_at),
        outcome=firing.outcome,
        message=firing.message,
        session_id=firing.session_id,
        session_name=job.name if job else None,
        session_state=job.state if job else None,
        session_reason=job.reason if job else None,
    )


def _keep_job(tx: Transaction, caller: Caller, schedule: ScheduleRow, job: SessionCreate) -> None:
    if job.after or job.name:
        raise InvalidError(
            "A schedule names its own jobs and says when they start: leave out "
            f"{'after' if job.after else 'name'}."
        )
    parents.keep_request(tx, caller, schedule, job)


def _plan_from_now(tx: Transaction, schedule: ScheduleRow) -> None:
    # Another replica's clock may be ahead of ours, and have fired already.
    after = max(tx.now, schedule.last_due_at)
    schedule.next_at = next(times_after(schedule.cron, schedule.time_zone, after), None)


def _changed(tx: Transaction, schedule: ScheduleRow, action: str) -> None:
    if schedule.missed == "all" and schedule.overlap in ("skip", "replace"):
        raise InvalidError(
            f"With overlap {schedule.overlap}, only one of all the missed times would run: "
            "choose the overlap queue or allow."
        )
    tx.changed(Kind.JOB, schedule.id)
    parents.record(tx, schedule, action, cron=schedule.cron, time_zone=schedule.time_zone)
