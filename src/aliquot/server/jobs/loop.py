"""Does what has fallen due: ends back-offs, follows dependencies, fills arrays, fires schedules.

All of it is found in the tables, so a wake-up that is lost only makes it later.
"""

import logging
from collections.abc import Callable
from functools import partial

from sqlalchemy import delete, func, select

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import UnavailableError
from aliquot.model.ids import is_id
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.leadership import LEADER_CHANGED
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import arrays, dependencies, firing, schedules
from aliquot.server.jobs.tables import ArrayRow, ScheduleRow
from aliquot.server.sessions import deferrals
from aliquot.server.sessions.tables import TERMINATED, DependencyRow, SessionRow

log = logging.getLogger(__name__)

TOPICS = (Kind.JOB, LEADER_CHANGED)

_RELEASES_PER_TRANSACTION = 200

_WITH_ROOM = select(ArrayRow.id).where(ArrayRow.has_room.is_(True))
_OUTLOOK = select(
    select(func.min(SessionRow.deferred_until)).scalar_subquery(),
    select(func.min(ScheduleRow.next_at)).scalar_subquery(),
    dependencies.ENDED.exists(),
    _WITH_ROOM.exists(),
)

Task = Callable[[Transaction], None]


class JobLoop:
    def __init__(self, database: Database) -> None:
        self._database = database

    def step(self, now: int) -> int | None:
        leadership = self._database.leadership
        if not leadership.is_presumed:
            return None
        with self._database.read() as tx:
            tasks, deadline = _due(tx)
        pause = 0
        for task in tasks:
            try:
                with self._database.write() as tx:
                    if not leadership.is_confirmed(tx):
                        return now + SECOND
                    task(tx)
            except UnavailableError:
                raise
            except Exception:  # one broken array or schedule must not hold up the others
                log.exception("A task for jobs failed")
                pause = SECOND
        return now + pause if tasks else deadline


def session_changed(tx: Transaction, session: SessionRow) -> None:
    if session.state != TERMINATED:
        return
    if session.parent_id and is_id(session.parent_id, "arr"):
        arrays.count_ended_job(tx, session.parent_id, session)
    if session.deferred_for:
        session.deferred_for = session.deferred_until = None
        tx.db.execute(delete(DependencyRow).where(DependencyRow.waiter_id == session.id))
    if session.awaited:
        tx.changed(Kind.JOB, session.id)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    """A group can be deleted only if it has had no session, so these have made no job."""
    for schedule in tx.all(ScheduleRow, ScheduleRow.group_id == tenant_id):
        schedules.delete_schedule(tx, schedule)
    for array in tx.all(ArrayRow, ArrayRow.group_id == tenant_id):
        arrays.stop_array(tx, array, "Its group was deleted.")
        array.group_id = array.organization_id


def _due(tx: Transaction) -> tuple[list[Task], int]:
    """Each task looks again, in its own transaction, at whether it is due."""
    next_try, next_firing, has_ended, has_room = tx.db.connection().execute(_OUTLOOK).one()
    tasks: list[Task] = []
    if next_try and next_try <= tx.now:
        tasks.append(_end_back_offs)
    if has_ended:
        tasks.append(dependencies.follow_ends)
    if has_room:
        tasks += [partial(_fill, id_) for id_ in tx.db.scalars(_WITH_ROOM)]
    if next_firing and next_firing <= tx.now:
        due = select(ScheduleRow.id).where(ScheduleRow.next_at <= tx.now)
        tasks += [partial(_fire, id_) for id_ in tx.db.scalars(due)]
    # Waits are measured on another clock, which stands still while the machine sleeps.
    return tasks, min(filter(None, (next_try, next_firing, tx.now + MINUTE)))


def _end_back_offs(tx: Transaction) -> None:
    due = select(SessionRow).where(SessionRow.deferred_until <= tx.now)
    for session in tx.db.scalars(due.limit(_RELEASES_PER_TRANSACTION)).all():
        deferrals.release(tx, session, "Queued for its next try.")


def _fill(array_id: str, tx: Transaction) -> None:
    arrays.make_jobs(tx, tx.get(ArrayRow, array_id))


def _fire(schedule_id: str, tx: Transaction) -> None:
    if schedule := tx.find(ScheduleRow, schedule_id):
        firing.fire_next(tx, schedule)
