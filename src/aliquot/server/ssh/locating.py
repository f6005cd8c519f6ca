"""Which gateway `ssh NAME.aliquot` must go to, and by which host key it knows that gateway."""

import hmac
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from sqlalchemy import or_, select

from aliquot.model.api.ssh import SshGateway, SshRoute
from aliquot.model.errors import (
    ConflictError,
    NotFoundError,
    UnauthenticatedError,
    UnavailableError,
)
from aliquot.model.routing import Route, not_running
from aliquot.model.ssh_keys import read_public_keys
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.identity.keys import require_enabled
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.tables import RUNNING, SessionRow
from aliquot.server.ssh.tables import SshKeyRow


def host_key_seed(tx: Transaction, cluster_id: str) -> bytes:
    """Derived, so it is the same at every gateway of a cluster, and outlasts their credentials."""
    return tx.context.keyring.secret_for(f"ssh host {cluster_id}")


def gateway_of(tx: Transaction, cluster: ClusterRow) -> SshGateway | None:
    address = cluster.gateway
    if address is None or address.ssh_port is None:
        return None
    public = Ed25519PrivateKey.from_private_bytes(host_key_seed(tx, cluster.id)).public_key()
    (key,) = read_public_keys(public.public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).decode())
    return SshGateway(
        cluster=cluster.name,
        host=address.ssh_host or urlsplit(address.url).hostname or "",
        port=address.ssh_port,
        host_key=key.text,
        host_key_fingerprint=key.fingerprint,
    )


def locator_of(tx: Transaction, user_id: str) -> str:
    return f"{user_id}.{tx.context.keyring.secret_for(f'ssh locator {user_id}').hex()[:32]}"


def locate(tx: Transaction, locator: str, ref: str) -> SshRoute:
    user_id = locator.partition(".")[0]
    is_ours = hmac.compare_digest(locator.encode(), locator_of(tx, user_id).encode())
    user = tx.find(UserRow, user_id) if is_ours else None
    if user is None:
        raise UnauthenticatedError(
            "These SSH settings are not from this server: run `aliquot ssh-config` again."
        )
    require_enabled(user)
    named = select(SessionRow).where(
        SessionRow.owner_id == user.id, or_(SessionRow.id == ref, SessionRow.name == ref)
    )
    session = tx.db.scalars(named.order_by(SessionRow.serial.desc()).limit(1)).first()
    if session is None:
        raise NotFoundError(f"You have no session {ref!r}: `aliquot ps` lists yours.")
    if session.state != RUNNING:
        raise not_running(
            Route(session_id=session.id, name=session.name, owner_id=user.id, state=session.state)
        )
    if tx.first(SshKeyRow, SshKeyRow.user_id == user.id) is None:
        raise ConflictError(
            "You have no SSH key here: add one with `aliquot ssh-key add`.", "no_ssh_key"
        )
    cluster = tx.peek(ClusterRow, session.cluster_id or "")
    if gateway := gateway_of(tx, cluster):
        return SshRoute(session_id=session.id, gateway=gateway)
    raise UnavailableError(
        f"The cluster {cluster.name} does not offer SSH: use `aliquot shell`.", "no_ssh"
    )
