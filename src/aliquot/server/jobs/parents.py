"""What arrays and schedules share: a kept request, an owner, and the making of a job."""

from typing import TypeVar

from sqlalchemy import ColumnElement, or_

from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.jobs.tables import Parent
from aliquot.server.sessions import submission
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.tenancy.tree import caller_for
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission

P = TypeVar("P", bound=Parent)

_LONGEST_NAME = 63


def keep_request(tx: Transaction, caller: Caller, parent: Parent, asked: SessionCreate) -> None:
    """Refuses a job that would be refused today."""
    asked = asked.model_copy(update={"kind": "job", "name": None, "after": None})
    draft = submission.draft(tx, caller, asked)
    asked.group = parent.group_id = draft.group_id
    parent.owner_id, parent.organization_id = caller.user_id, caller.organization_id
    parent.command = asked.command or []
    parent.sealed_request = tx.context.keyring.seal(
        asked.model_dump_json(exclude_defaults=True).encode()
    )


def request_of(tx: Transaction, parent: Parent) -> SessionCreate:
    return SessionCreate.model_validate_json(tx.context.keyring.unseal(parent.sealed_request))


def draft_job(
    tx: Transaction, parent: Parent, asked: SessionCreate, suffix: str, env: dict[str, str]
) -> SessionRow:
    """Its next job, under its owner's rights of today. Nothing is stored."""
    owner = caller_for(tx, parent.owner_id, parent.group_id)
    owner.require(Permission.USE)
    job = submission.draft(tx, owner, asked.model_copy(update={"env": asked.env | env}))
    job.parent_id, job.name = parent.id, parent.name[: _LONGEST_NAME - len(suffix)] + suffix
    return job


def find_parent(tx: Transaction, caller: Caller, table: type[P], ref: str) -> P:
    """A name is the newest of the caller's own; an id may be anyone's whom they administer."""
    if is_id(ref):
        rows = tx.all(table, table.id == ref, visible(caller, table))
    else:
        rows = tx.all(table, table.owner_id == caller.user_id, table.name == ref)
    if not rows:
        raise NotFoundError(f"There is no {table.noun} {ref!r}.")
    return max(rows, key=lambda row: getattr(row, "serial", 0))


def find_controlled(tx: Transaction, caller: Caller, table: type[P], ref: str) -> P:
    row = find_parent(tx, caller, table, ref)
    if row.owner_id != caller.user_id:
        caller.require(Permission.MANAGE_SESSIONS)
    return row


def visible(caller: Caller, table: type[Parent], all_users: bool = True) -> ColumnElement[bool]:
    own = table.owner_id == caller.user_id
    administered = caller.administered_rows(table.organization_id, table.group_id)
    return or_(own, administered) if all_users else own


def record(tx: Transaction, parent: Parent, action: str, **details: object) -> None:
    subject = (parent.name, parent.id, parent.organization_id, parent.group_id)
    audit.record(tx, f"{parent.noun}.{action}", *subject, **details)
