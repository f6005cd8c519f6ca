from typing import Annotated

from fastapi import Query
from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.jobs import (
    Array,
    ArrayCreate,
    Firing,
    Schedule,
    ScheduleCreate,
    ScheduleUpdate,
)
from aliquot.model.api.sessions import Session, SessionResume
from aliquot.model.errors import ForbiddenError
from aliquot.model.sync import MAX_WAIT_SECONDS
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs import arrays, firing, parents, schedules
from aliquot.server.jobs.arrays import array_view
from aliquot.server.jobs.parents import find_controlled, find_parent, visible
from aliquot.server.jobs.schedules import firing_view, schedule_view
from aliquot.server.jobs.tables import ArrayRow, FiringRow, ScheduleRow
from aliquot.server.sessions import control
from aliquot.server.sessions.tables import PAUSED, SessionRow
from aliquot.server.sessions.views import session_views
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router, long_poll, read

router = Router("jobs")


@router.get("/arrays", Permission.VIEW)
def list_arrays(
    tx: Transaction, caller: Caller, paging: Paging, ended: bool = False, all_users: bool = False
) -> Page[Array]:
    """Newest first. By default, the caller's own that have not ended."""
    query = select(ArrayRow).where(visible(caller, ArrayRow, all_users))
    query = query if ended else query.where(ArrayRow.ended_at.is_(None))
    return paging.page(tx, query, array_view, ArrayRow.serial, descending=True)


@router.post("/arrays", Permission.USE, status=201)
def create_array(tx: Transaction, caller: Caller, body: ArrayCreate) -> Array:
    """One job for each index, which it finds in `ALIQUOT_ARRAY_INDEX`."""
    return array_view(tx, arrays.create_array(tx, caller, body))


@router.get("/arrays/{array}", Permission.VIEW)
async def get_array(
    database: Database,
    caller: Caller,
    array: Ref,
    after_version: Annotated[int, Query(ge=0)] = 0,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)] = 0,
) -> Array:
    """Waits up to `wait` seconds for a `version` past `after_version`."""
    id_ = await read(database, lambda tx: find_parent(tx, caller, ArrayRow, array).id)
    return await long_poll(
        database,
        [id_],
        wait,
        lambda tx: array_view(tx, tx.get(ArrayRow, id_)),
        lambda seen: seen.version > after_version,
    )


@router.get("/arrays/{array}/jobs", Permission.VIEW)
def list_array_jobs(tx: Transaction, caller: Caller, paging: Paging, array: Ref) -> Page[Session]:
    """Those that it has made so far, by index."""
    id_ = find_parent(tx, caller, ArrayRow, array).id
    query = select(SessionRow).where(SessionRow.parent_id == id_)
    rows, cursor = paging.rows(tx, query, SessionRow.serial)
    return Page(items=session_views(tx, rows), next_cursor=cursor)


@router.post("/arrays/{array}/resume", Permission.USE)
def resume_array(tx: Transaction, caller: Caller, array: Ref) -> Array:
    """Queues its paused jobs again. They spend the owner's credits, so only they can."""
    row = find_parent(tx, caller, ArrayRow, array)
    if row.owner_id != caller.user_id:
        raise ForbiddenError("Only its owner can resume an array; admins can stop it.")
    for job in tx.all(SessionRow, SessionRow.parent_id == row.id, SessionRow.want == PAUSED):
        control.resume(tx, job, SessionResume())
    return array_view(tx, row)


@router.post("/arrays/{array}/stop", Permission.USE)
def stop_array(tx: Transaction, caller: Caller, array: Ref) -> Array:
    """Stops its jobs, and makes no more."""
    row = find_controlled(tx, caller, ArrayRow, array)
    arrays.stop_array(tx, row, f"Stopped by {caller.email}.")
    return array_view(tx, row)


@router.get("/schedules", Permission.VIEW)
def list_schedules(
    tx: Transaction, caller: Caller, paging: Paging, all_users: bool = False
) -> Page[Schedule]:
    query = select(ScheduleRow).where(visible(caller, ScheduleRow, all_users))
    return paging.page(tx, query, schedule_view, ScheduleRow.name, ScheduleRow.id)


@router.post("/schedules", Permission.USE, status=201)
def create_schedule(tx: Transaction, caller: Caller, body: ScheduleCreate) -> Schedule:
    return schedule_view(tx, schedules.create_schedule(tx, caller, body))


@router.get("/schedules/{schedule}", Permission.VIEW)
def get_schedule(tx: Transaction, caller: Caller, schedule: Ref) -> Schedule:
    return schedule_view(tx, find_parent(tx, caller, ScheduleRow, schedule))


@router.patch("/schedules/{schedule}", Permission.USE)
def update_schedule(
    tx: Transaction, caller: Caller, schedule: Ref, body: ScheduleUpdate
) -> Schedule:
    row = find_controlled(tx, caller, ScheduleRow, schedule)
    schedules.update_schedule(tx, caller, row, body)
    return schedule_view(tx, row)


@router.delete("/schedules/{schedule}", Permission.USE)
def delete_schedule(tx: Transaction, caller: Caller, schedule: Ref) -> None:
    """Its jobs carry on."""
    schedules.delete_schedule(tx, find_controlled(tx, caller, ScheduleRow, schedule))


@router.get("/schedules/{schedule}/firings", Permission.VIEW)
def list_firings(tx: Transaction, caller: Caller, paging: Paging, schedule: Ref) -> Page[Firing]:
    """What came of each time, newest first."""
    id_ = find_parent(tx, caller, ScheduleRow, schedule).id
    query = select(FiringRow).where(FiringRow.schedule_id == id_)
    return paging.page(tx, query, firing_view, FiringRow.number, descending=True)


@router.post("/schedules/{schedule}/firings", Permission.USE, status=201)
def fire_schedule(tx: Transaction, caller: Caller, schedule: Ref) -> Firing:
    """Makes a job now, under its overlap rule. Its times stay as they are."""
    row = find_parent(tx, caller, ScheduleRow, schedule)
    if row.owner_id != caller.user_id:
        raise ForbiddenError("Only its owner can run a schedule: it spends their credits.")
    parents.record(tx, row, "run")
    return firing_view(tx, *firing.start_job(tx, row, None))
