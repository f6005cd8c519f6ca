"""Finding sessions. A name is among the caller's own; an id may be anyone's they administer."""

from sqlalchemy import ColumnElement, or_, select

from aliquot.model.errors import ForbiddenError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.tables import SessionRow
from aliquot.server.web.caller import Caller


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
    raise NotFoundError(f"There is no session {ref!r}.")


def find_own_session(tx: Transaction, caller: Caller, ref: str, to: str) -> SessionRow:
    row = find_session(tx, caller, ref)
    if row.owner_id != caller.user_id:
        raise ForbiddenError(f"Only its owner can {to} a session; admins can pause and stop it.")
    return row


def visible_sessions(caller: Caller) -> ColumnElement[bool]:
    administered = caller.administered_rows(SessionRow.organization_id, SessionRow.group_id)
    return or_(SessionRow.owner_id == caller.user_id, administered)
