"""Jobs and arrays that wait for others to complete."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import delete, exists, select

from aliquot.model.errors import ConflictError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import arrays
from aliquot.server.jobs.parents import find_parent
from aliquot.server.jobs.tables import COMPLETED, RUNNING, WAITING, ArrayRow
from aliquot.server.sessions import control, deferrals
from aliquot.server.sessions.history import touch
from aliquot.server.sessions.lookup import find_session
from aliquot.server.sessions.tables import DependencyRow, SessionRow
from aliquot.server.web.caller import Caller

FAILED_DEPENDENCY = "dependency_failed"

Work = SessionRow | ArrayRow

ENDED = select(DependencyRow).where(
    exists().where(SessionRow.id == DependencyRow.awaited_id, SessionRow.ended_at.is_not(None))
    | exists().where(ArrayRow.id == DependencyRow.awaited_id, ArrayRow.ended_at.is_not(None))
)
"""The dependencies that are yet to be acted on."""

_PER_TRANSACTION = 200
_LONGEST_CAUSE = 1000


def find_awaited(tx: Transaction, caller: Caller, refs: Sequence[str]) -> dict[str, str]:
    """The names, by id, of those that have yet to end. Only what exists can be waited for, so
    there is never a cycle.
    """
    found = [_named(tx, caller, ref) for ref in refs]
    for work in found:
        if failure := _failure(work):
            raise ConflictError(f"It could never start: {failure}", FAILED_DEPENDENCY)
    return {work.id: work.name for work in found if work.ended_at is None}


def follow_ends(tx: Transaction) -> None:
    """One link of a chain at a time, so that a long one holds up no other writer."""
    failures: dict[str, list[str]] = defaultdict(list)
    for row in tx.db.scalars(ENDED.limit(_PER_TRANSACTION)).all():
        failure = _failure(_by_id(tx, row.awaited_id)) if row.must_succeed else None
        failures[row.waiter_id] += [failure] if failure else []
        tx.delete(row)
    for waiter_id, causes in failures.items():
        waiter, theirs = _by_id(tx, waiter_id), DependencyRow.waiter_id == waiter_id
        if causes or waiter.ended_at:
            tx.db.execute(delete(DependencyRow).where(theirs))
        if waiter.ended_at is None:
            failure = f"It never ran: {causes[0]}" if causes else None
            _move_on(tx, waiter, failure, tx.all(DependencyRow, theirs))


def _move_on(
    tx: Transaction, waiter: Work, failure: str | None, rows: Sequence[DependencyRow]
) -> None:
    left = sorted(_by_id(tx, row.awaited_id).name for row in rows)
    if isinstance(waiter, ArrayRow):
        waiter.state = WAITING if left else RUNNING
        waiter.message = deferrals.waiting_for(left) if left else failure
        arrays.take_stock(tx, waiter)
    elif failure:
        control.stop(tx, waiter, FAILED_DEPENDENCY, failure)
    elif left:
        waiter.deferred_for = deferrals.waiting_for(left, rows[0].must_succeed)
        touch(tx, waiter)
    else:
        deferrals.release(tx, waiter, "What it waited for has ended, so it is queued.")


def _failure(work: Work) -> str | None:
    if work.ended_at is None:
        return None
    if isinstance(work, ArrayRow):
        succeeded = f"{work.succeeded} of {work.total} jobs succeeded"
        failure = f"the array {work.name} did not complete ({succeeded})."
        return None if work.state == COMPLETED else failure
    if work.reason == "completed":
        return None
    said = work.message or ""
    if work.reason == FAILED_DEPENDENCY:  # the first cause is what the whole chain needs to know
        return said.removeprefix("It never ran: ")
    return f"{work.name} did not complete. {said[:_LONGEST_CAUSE]}".strip()


def _named(tx: Transaction, caller: Caller, ref: str) -> Work:
    """The newest, if both a session and an array have had the name."""
    found: list[Work] = []
    with suppress(NotFoundError):
        found.append(find_session(tx, caller, ref))
    with suppress(NotFoundError):
        found.append(find_parent(tx, caller, ArrayRow, ref))
    if not found:
        raise NotFoundError(f"There is no job or array {ref!r} to wait for.")
    return max(found, key=lambda work: work.serial)


def _by_id(tx: Transaction, id_: str) -> Work:
    return tx.get(ArrayRow, id_) if is_id(id_, "arr") else tx.get(SessionRow, id_)
