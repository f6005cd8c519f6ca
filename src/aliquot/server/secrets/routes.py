from sqlalchemy import select

from aliquot.model.api.common import Page
from aliquot.model.api.secrets import Secret, SecretName, SecretValue
from aliquot.model.clock import to_datetime
from aliquot.server.db.transaction import Transaction
from aliquot.server.secrets import store
from aliquot.server.secrets.tables import SecretRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("secrets")


@router.get("/secrets", Permission.VIEW)
def list_secrets(tx: Transaction, caller: Caller, paging: Paging) -> Page[Secret]:
    """The caller's own, without their values."""
    query = select(SecretRow).where(SecretRow.user_id == caller.user_id)
    return paging.page(tx, query, _view, SecretRow.name)


@router.put("/secrets/{name}", Permission.ACCOUNT)
def set_secret(tx: Transaction, caller: Caller, name: SecretName, body: SecretValue) -> Secret:
    """What runs keeps the value that it began with."""
    return _view(tx, store.set_secret(tx, caller.user_id, name, body.value))


@router.delete("/secrets/{name}", Permission.ACCOUNT)
def delete_secret(tx: Transaction, caller: Caller, name: SecretName) -> None:
    """Refused while a session that has not ended names it."""
    store.delete_secret(tx, caller.user_id, name)


def _view(_tx: Transaction, row: SecretRow) -> Secret:
    return Secret(name=row.name, updated_at=to_datetime(row.updated_at))
