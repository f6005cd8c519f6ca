"""Signing a terminal in through a browser, in the manner of RFC 8628.

The two talk only to the server, so the browser can be on another machine.
"""

import re
import secrets

from fastapi import Request
from sqlalchemy import delete

from aliquot.model.api.accounts import DeviceRequest, DeviceStart, DeviceToken, NewDeviceRequest
from aliquot.model.api.common import Ref
from aliquot.model.api.people import NewKey
from aliquot.model.clock import MINUTE, to_datetime
from aliquot.model.errors import ConflictError, NotFoundError, UnauthenticatedError
from aliquot.model.tokens import digest, new_token
from aliquot.server.accounts.tables import DeviceRequestRow
from aliquot.server.audit import log as audit
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.attempts import Limit, address_of
from aliquot.server.identity.keys import require_person
from aliquot.server.identity.sign_in import sign_in
from aliquot.server.identity.tables import UserRow
from aliquot.server.notices.outbox import public_url
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("accounts")

_LIFETIME_MS = 10 * MINUTE
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# A whole class may sign in from one login node.
_STARTS = Limit("sign-ins from this machine", 1000, _LIFETIME_MS)


@router.post("/sign-in/device", None, status=201)
def start_device_sign_in(tx: Transaction, request: Request, body: DeviceStart) -> NewDeviceRequest:
    _STARTS.count(tx, address_of(request))
    tx.db.execute(delete(DeviceRequestRow).where(DeviceRequestRow.expires_at <= tx.now))
    while tx.find(DeviceRequestRow, code := "".join(secrets.choice(_LETTERS) for _ in range(8))):
        pass
    token = new_token("aqd")
    row = DeviceRequestRow(
        code=code,
        digest=digest(token),
        name=body.name,
        address=address_of(request),
        expires_at=tx.now + _LIFETIME_MS,
    )
    view = _view(tx.add(row))
    return NewDeviceRequest(**dict(view), url=public_url(tx, "/device"), token=token)


@router.post("/sign-in/device/key", None)
def collect_device_key(database: Database, body: DeviceToken) -> NewKey:
    """Refused with `not_approved_yet` until a browser has approved. Ask every few seconds."""
    with database.read() as tx:
        _approved(tx, body.token)
    with database.write() as tx:
        row = _approved(tx, body.token)
        tx.delete(row)
        name = f"sign-in on {row.name}" if row.name else "sign-in"
        return sign_in(tx, tx.get(UserRow, row.approved_by), name)


@router.get("/device-requests/{code}", Permission.ACCOUNT)
def get_device_request(tx: Transaction, code: Ref) -> DeviceRequest:
    return _view(_waiting(tx, code))


@router.post("/device-requests/{code}/approve", Permission.ACCOUNT)
def approve_device_request(tx: Transaction, caller: Caller, code: Ref) -> None:
    """The terminal that shows this code gets a key of the caller's."""
    row = _waiting(tx, code)
    require_person(tx.peek(UserRow, caller.user_id))
    if row.approved_by not in (None, caller.user_id):
        raise ConflictError("Someone else has approved this code: run `aliquot login` again.")
    row.approved_by = caller.user_id
    subject = (caller.email, caller.user_id, caller.organization_id)
    audit.record(tx, "user.approve_device", *subject, device=row.name, address=row.address)


@router.delete("/device-requests/{code}", Permission.ACCOUNT)
def decline_device_request(tx: Transaction, code: Ref) -> None:
    tx.delete(_waiting(tx, code))


def _waiting(tx: Transaction, code: str) -> DeviceRequestRow:
    row = tx.find(DeviceRequestRow, re.sub(r"[\s-]", "", code).upper())
    if row is None or tx.now >= row.expires_at:
        raise NotFoundError("No terminal waits with this code: check it, or sign in there again.")
    return row


def _approved(tx: Transaction, token: str) -> DeviceRequestRow:
    row = tx.first(DeviceRequestRow, DeviceRequestRow.digest == digest(token))
    if row is None or tx.now >= row.expires_at:
        raise UnauthenticatedError(
            "The sign-in was refused in the browser, or not approved within ten minutes.",
            "not_approved",
        )
    if row.approved_by is None:
        raise ConflictError("No browser has approved this sign-in yet.", "not_approved_yet")
    return row


def _view(row: DeviceRequestRow) -> DeviceRequest:
    return DeviceRequest(
        code=f"{row.code[:4]}-{row.code[4:]}",
        name=row.name,
        address=row.address,
        expires_at=to_datetime(row.expires_at),
    )
