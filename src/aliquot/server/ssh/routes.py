from sqlalchemy import select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.ssh import SshKey, SshKeyCreate, SshRoute, SshSettings
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.ssh import keys, locating
from aliquot.server.ssh.tables import SshKeyRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("ssh")


@router.get("/ssh-keys", Permission.VIEW)
def list_ssh_keys(tx: Transaction, caller: Caller, paging: Paging) -> Page[SshKey]:
    query = select(SshKeyRow).where(SshKeyRow.user_id == caller.user_id)
    return paging.page(tx, query, keys.key_view, SshKeyRow.created_at, SshKeyRow.id)


@router.post("/ssh-keys", Permission.ACCOUNT, status=201)
def add_ssh_key(tx: Transaction, caller: Caller, body: SshKeyCreate) -> SshKey:
    """Adding a key that the caller has already changes nothing."""
    return keys.key_view(tx, keys.add_key(tx, caller.user_id, body))


@router.delete("/ssh-keys/{ssh_key}", Permission.ACCOUNT)
def remove_ssh_key(tx: Transaction, caller: Caller, ssh_key: Ref) -> None:
    """Cuts the connections that were made with it."""
    keys.remove_key(tx, caller.user_id, ssh_key)


@router.get("/ssh", Permission.VIEW)
def get_ssh_settings(tx: Transaction, caller: Caller) -> SshSettings:
    clusters = sorted(tx.peek_all(ClusterRow), key=lambda cluster: cluster.name)
    return SshSettings(
        gateways=[found for cluster in clusters if (found := locating.gateway_of(tx, cluster))],
        locator=locating.locator_of(tx, caller.user_id),
    )


@router.get("/ssh/route", None)
def get_ssh_route(tx: Transaction, token: str, session: Ref) -> SshRoute:
    """Its bearer token is the `locator` from `GET /ssh`, so SSH settings hold no API key."""
    return locating.locate(tx, token, session)
