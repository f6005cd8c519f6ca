"""The origin at which a session's own web content, or one of its apps, is served."""

from urllib.parse import urlsplit

from aliquot.model.errors import ConflictError
from aliquot.model.routing import GatewayAddress
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions.tables import TERMINATED, AppRow, PortRow, SessionRow


def origin_of(tx: Transaction, session: SessionRow, app: AppRow | None) -> str | None:
    """None if it needs a port and has none yet."""
    gateway = _gateway(tx, session)
    if gateway is None:
        return None
    url = urlsplit(gateway.url)
    if gateway.session_domain:
        usual = url.port in (None, {"http": 80, "https": 443}.get(url.scheme))
        host = f"{(app or session).id}.{gateway.session_domain}"
        return f"{url.scheme}://{host}{'' if usual else f':{url.port}'}"
    row = gateway.session_ports and tx.first(
        PortRow,
        PortRow.cluster_id == session.cluster_id,
        PortRow.port.between(*gateway.session_ports),
        PortRow.session_id == session.id,
        PortRow.app_id == (app and app.id),
    )
    host = f"[{url.hostname}]" if ":" in (url.hostname or "") else str(url.hostname)
    return f"{url.scheme}://{host}:{row.port}" if row else None


def claim_origin(tx: Transaction, session: SessionRow, app: AppRow | None) -> str | None:
    """Takes a port if it must. None while the session has no gateway."""
    origin, gateway = origin_of(tx, session, app), _gateway(tx, session)
    if origin or gateway is None:
        return origin
    if gateway.session_ports is None:
        raise ConflictError(
            "This gateway has neither a session domain nor session ports: use `open --tunnel`.",
            "no_origin",
        )
    row = _unused_port(tx, session, *gateway.session_ports)
    row.session_id, row.app_id = session.id, app.id if app else None
    tx.db.flush()
    tx.changed(Kind.SESSION, session.id, session.cluster_id)
    return origin_of(tx, session, app)


def _gateway(tx: Transaction, session: SessionRow) -> GatewayAddress | None:
    return tx.peek(ClusterRow, session.cluster_id).gateway if session.cluster_id else None


def _unused_port(tx: Transaction, session: SessionRow, first: int, last: int) -> PortRow:
    here = PortRow.cluster_id == session.cluster_id
    taken = tx.all(PortRow, here, PortRow.port.between(first, last))
    for row in taken:
        if row.user_id == session.owner_id and _is_done_with(tx, row):
            return row
    free = set(range(first, last + 1)) - {row.port for row in taken}
    if not free:
        raise ConflictError(
            f"All session ports ({first}-{last}) are taken: use `open --tunnel`, or ask an admin "
            "to widen --session-ports.",
            "no_origin",
        )
    return tx.add(PortRow(cluster_id=session.cluster_id, port=min(free), user_id=session.owner_id))


def _is_done_with(tx: Transaction, row: PortRow) -> bool:
    if row.app_id and tx.find(AppRow, row.app_id) is None:
        return True
    return tx.get(SessionRow, row.session_id).state == TERMINATED
