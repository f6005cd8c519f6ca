"""Finding sessions. A name is among the caller's own; an id may be anyone's they administer."""

from sqlalchemy import ColumnElement, func, or_, select

from aliquot.model.errors import ForbiddenError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission


def find_session(tx: Transaction, caller: Caller, ref: str) -> SessionRow:
    if is_id(ref, "ses"):
        row = tx.find(SessionRow, ref)
    else:
        named = select(SessionRow).where(
            SessionRow.owner_id == caller.user_id, SessionRow.name == ref
        )
        row = tx.db.scalars(named.order_by(SessionRow.serial.desc()).limit(1)).first()
    if row and (
        row.owner_id == caller.user_id or caller.administers(row.organization_id, row.group_id)
    ):
        return row
    if not is_id(ref, "ses") and caller.can(Permission.OVERSEE):
        raise NotFoundError(f"You have no session {ref!r}; name another user's by its id.")
    raise NotFoundError(f"There is no session {ref!r}.")


def find_own_session(tx: Transaction, caller: Caller, ref: str, to: str) -> SessionRow:
    row = find_session(tx, caller, ref)
    if row.owner_id != caller.user_id:
        raise ForbiddenError(f"Only its owner can {to} a session; admins can pause and stop it.")
    return row


def visible_sessions(caller: Caller) -> ColumnElement[bool]:
    administered = caller.administered_rows(SessionRow.organization_id, SessionRow.group_id)
    if caller.administers(caller.organization_id):
        return administered
    return or_(SessionRow.owner_id == caller.user_id, administered)


def sessions_matching(search: str) -> list[ColumnElement[bool]]:
    return [
        or_(
            func.lower(SessionRow.name).contains(word, autoescape=True),
            SessionRow.id.contains(word, autoescape=True),
            SessionRow.owner_id.in_(
                select(UserRow.id).where(UserRow.email.contains(word, autoescape=True))
            ),
        )
        for word in set(search.lower().split())
    ]
