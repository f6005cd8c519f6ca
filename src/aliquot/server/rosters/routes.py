from functools import partial

from fastapi import Request
from sqlalchemy import select

from aliquot.model.api.common import API_PREFIX, Ref
from aliquot.model.api.rosters import (
    IMPORT_PATH,
    Removal,
    RemovedUser,
    Roster,
    RosterFile,
    RosterImport,
)
from aliquot.model.clock import SECOND, to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import ZoneName, last_day_before
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.rosters.importing import import_roster as carry_out
from aliquot.server.rosters.reading import read_roster
from aliquot.server.rosters.removal import remove_users
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.tenancy import members, roles
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import find_group, find_user
from aliquot.server.web.caller import Caller
from aliquot.server.web.idempotency import RepeatKey, once_in_own_transaction
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router, authorise
from aliquot.tables.writer import write_table

router = Router("rosters")


@router.post(IMPORT_PATH.removeprefix(API_PREFIX), Permission.MANAGE_GROUP)
def import_roster(
    database: Database, request: Request, body: RosterImport, key: RepeatKey = None
) -> Roster:
    """All rows or none. Importing the same file again changes nothing."""
    reading = read_roster(body)  # a workbook takes a while, which no other writer should wait for
    with database.read() if body.dry_run else database.write() as tx:
        caller = authorise(tx, request, Permission.MANAGE_GROUP)
        # A second import would do no harm, but its answer would lack the sign-in links.
        act = partial(carry_out, tx, caller, body, reading)
        key = None if body.dry_run else key
        return once_in_own_transaction(tx, caller.user_id, key, body, Roster, act)


@router.get("/rosters/export", Permission.OVERSEE)
def export_roster(
    tx: Transaction, caller: Caller, group: Ref, time_zone: ZoneName = "UTC"
) -> RosterFile:
    """A group's people. `credits` is what rosters have given them."""
    team = find_group(tx, caller, group)
    team.require_admin(caller)
    member = MembershipRow
    people = select(
        UserRow.email, UserRow.name, member.role, member.roster_credits, member.expires_at
    )
    people = people.join(member).where(member.group_id == team.id).order_by(UserRow.email)
    rows = (
        (
            email,
            name,
            team.label,
            role,
            format_credits(amount),
            last_day_before(expires_at, time_zone).isoformat() if expires_at else None,
        )
        for email, name, role, amount, expires_at in tx.db.execute(
            people.where(UserRow.removed_at.is_(None), ~UserRow.is_service)
        )
    )
    headings = ("email", "name", "group", "role", "credits", "expires")
    return RosterFile(csv=write_table(headings, rows).decode())


@router.post("/users/{user}/remove", Permission.MANAGE_GROUP)
def remove_user(
    tx: Transaction, caller: Caller, user: Ref, body: Removal | None = None
) -> RemovedUser:
    """Stops their sessions and returns their credits. Enabling them again undoes the rest."""
    person = find_user(tx, caller, user)
    row = tx.get(UserRow, person.id)
    if person.id == caller.user_id:
        raise ConflictError("You cannot remove yourself: ask another admin.", "own_account")
    if not all(caller.administers(person.organization_id, id_) for id_ in person.group_ids):
        raise ForbiddenError(
            f"{person.label} is in another group too: take them out of yours, or ask an admin of "
            "the organization."
        )
    roles.require_no_higher(tx, caller, row)
    roles.require_not_last_admin(tx, row)
    seconds = body.keep_volumes_seconds if body else None
    keep_ms = None if seconds is None else seconds * SECOND
    if keep_ms is not None:  # destroying someone's files early is not for a group's admin
        caller.require(Permission.MANAGE_ORGANIZATION)
    elif row.volumes_kept_until:
        keep_ms = row.volumes_kept_until - tx.now
    for membership in tx.all(MembershipRow, MembershipRow.user_id == row.id):
        members.set_expiry(membership, None)
    removed = remove_users(tx, [row], keep_ms)
    return RemovedUser(
        email=row.email,
        stopped_sessions=removed.stopped_sessions,
        returned=format_credits(removed.returned),
        volumes=len(
            tx.all(VolumeRow, VolumeRow.owner_id == row.id, VolumeRow.deleted_at.is_(None))
        ),
        volumes_kept_until=to_datetime(row.volumes_kept_until or tx.now),
    )
