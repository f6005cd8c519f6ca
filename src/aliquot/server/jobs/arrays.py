"""An array makes its jobs as there is room for them, and counts how they end."""

from sqlalchemy import delete, func, select

from aliquot.model.api.jobs import COUNT_VARIABLE, INDEX_VARIABLE, Array, ArrayCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import AliquotError, ConflictError
from aliquot.model.indexes import format_indexes, parse_indexes
from aliquot.model.quantities import format_credits
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import parents
from aliquot.server.jobs.tables import (
    COMPLETED,
    FAILED,
    RUNNING,
    STOPPED,
    STOPPING,
    WAITING,
    ArrayRow,
)
from aliquot.server.notices import outbox
from aliquot.server.sessions import control, deferrals, submission
from aliquot.server.sessions.tables import (
    TERMINATED,
    UNFINISHED,
    DependencyRow,
    JobTerms,
    SessionRow,
)
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import TOO_MANY, require_fewer

MAX_UNFINISHED_ARRAYS = 100

_JOBS_PER_TRANSACTION = 100


def create_array(tx: Transaction, caller: Caller, asked: ArrayCreate) -> ArrayRow:
    id_ = tx.new_id("arr")
    name = asked.job.name or f"array-{id_[4:10]}"
    theirs = select(ArrayRow.name).where(ArrayRow.owner_id == caller.user_id)
    unfinished = tx.db.scalars(theirs.where(ArrayRow.ended_at.is_(None))).all()
    if name in unfinished:
        raise ConflictError(
            f"You have an array called {name!r}: stop it, or choose another name.", "name_taken"
        )
    require_fewer(
        len(unfinished), MAX_UNFINISHED_ARRAYS, "unfinished arrays", advice="stop one first"
    )
    awaited = tx.hooks.find_awaited(tx, caller, asked.job.after or [])
    array = ArrayRow(
        id=id_,
        name=name,
        indexes=asked.indexes,
        parallel=asked.parallel,
        state=WAITING if awaited else RUNNING,
        message=deferrals.waiting_for(list(awaited.values())) if awaited else None,
        version=0,
        total=len(parse_indexes(asked.indexes)),
        made=0,
        succeeded=0,
        failed=0,
        created_at=tx.now,
    )
    parents.keep_request(tx, caller, array, asked.job)
    take_stock(tx, array)
    array.serial = tx.position
    tx.add(array)
    deferrals.await_others(tx, array.id, list(awaited))
    parents.record(tx, array, "create", jobs=array.total, parallel=array.parallel)
    return array


def make_jobs(tx: Transaction, array: ArrayRow) -> None:
    if not array.has_room:
        return
    asked = parents.request_of(tx, array)
    room = min(array.parallel - array.unfinished, _JOBS_PER_TRANSACTION)
    for index in parse_indexes(array.indexes)[array.made : array.made + room]:
        env = {INDEX_VARIABLE: str(index), COUNT_VARIABLE: str(array.total)}
        try:
            job = parents.draft_job(tx, array, asked, f".{index}", env)
        except AliquotError as error:
            if error.code == TOO_MANY and array.unfinished:
                take_stock(tx, array)
                array.has_room = False  # until one of its jobs ends
                return
            array.message = f"From index {index} on, its jobs were refused. {error.message}"
            break
        job.job = (job.job or JobTerms()).model_copy(update={"array_index": index})
        job.needs = job.needs.model_copy(update={"one_of_many": True})
        submission.queue(tx, job, asked)
        array.made += 1
    take_stock(tx, array)


def count_ended_job(tx: Transaction, array_id: str, job: SessionRow) -> None:
    array = tx.get(ArrayRow, array_id)
    if job.reason == "completed":
        array.succeeded += 1
    else:
        array.failed += 1
    take_stock(tx, array)


def stop_array(tx: Transaction, array: ArrayRow, message: str) -> None:
    if array.ended_at or array.state == STOPPING:
        return
    array.state, array.message = STOPPING, message
    parents.record(tx, array, "stop")
    for job in tx.all(
        SessionRow, SessionRow.parent_id == array.id, SessionRow.state.in_(UNFINISHED)
    ):
        control.stop(tx, job, "stopped", message)
    take_stock(tx, array)


def take_stock(tx: Transaction, array: ArrayRow) -> None:
    """After any change: says whether a job is due, and ends the array if nothing is left."""
    has_more = array.state == RUNNING and array.message is None and array.made < array.total
    array.has_room = has_more and array.unfinished < array.parallel
    array.version += 1
    tx.changed(Kind.JOB, array.id)
    if array.state in (RUNNING, STOPPING) and not has_more and not array.unfinished:
        _end(tx, array)


def array_view(tx: Transaction, array: ArrayRow) -> Array:
    jobs = SessionRow.parent_id == array.id
    paid = tx.db.scalar(select(func.sum(SessionRow.past_cost - SessionRow.refunded)).where(jobs))
    failures = select(SessionRow.job).where(
        jobs, SessionRow.state == TERMINATED, SessionRow.reason != "completed"
    )
    failed = tx.db.scalars(failures) if array.failed else ()
    return Array(
        id=array.id,
        name=array.name,
        state=array.state,
        message=_summary(array),
        version=array.version,
        owner=label_of(tx, array.owner_id),
        group=label_of(tx, array.group_id),
        command=array.command,
        indexes=array.indexes,
        parallel=array.parallel,
        total=array.total,
        not_started=array.total - array.made,
        unfinished=array.unfinished,
        succeeded=array.succeeded,
        failed=array.failed,
        failed_indexes=format_indexes(job.array_index or 0 for job in failed if job),
        cost=format_credits(int(paid or 0)),
        created_at=to_datetime(array.created_at),
        ended_at=to_datetime(array.ended_at),
    )


def _end(tx: Transaction, array: ArrayRow) -> None:
    was_stopped, array.ended_at = array.state == STOPPING, tx.now
    array.state = STOPPED if was_stopped else FAILED if array.succeeded < array.total else COMPLETED
    tx.db.execute(delete(DependencyRow).where(DependencyRow.waiter_id == array.id))
    parents.record(tx, array, array.state, succeeded=array.succeeded, failed=array.failed)
    if not was_stopped:
        outbox.notify(
            tx,
            [array.owner_id],
            "job.array_failed" if array.state == FAILED else "job.array_completed",
            f"The array {array.name} has {array.state}",
            _summary(array),
            link=f"/arrays/{array.id}",
            tenant_id=array.group_id,
            data={"array_id": array.id},
        )


def _summary(array: ArrayRow) -> str:
    if not array.made and array.message:
        return array.message
    counts = {
        "succeeded": array.succeeded,
        "stopped or failed" if array.state in (STOPPING, STOPPED) else "failed": array.failed,
        "unfinished": array.unfinished,
        "not started": array.total - array.made,
    }
    parts = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    return f"Of {array.total} job{'s' * (array.total > 1)}, {parts}. {array.message or ''}".strip()
