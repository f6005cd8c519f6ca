"""Tickets to a session's gateway, and the origin at which its web content is served."""

from urllib.parse import urlsplit

from aliquot.model.api.sessions import SessionTicket, TicketRequest
from aliquot.model.clock import MINUTE, to_datetime
from aliquot.model.errors import ConflictError, UnavailableError
from aliquot.model.routing import OPEN_PATH, GatewayAddress
from aliquot.model.tickets import Ticket, sign_ticket
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions.history import record
from aliquot.server.sessions.tables import RUNNING, TERMINATED, PortRow, RunRow, SessionRow
from aliquot.server.web.caller import Caller

# A link waits in a terminal for someone to click it; other tickets are used at once.
_LINK_LIFETIME_MS = 15 * MINUTE
_TICKET_LIFETIME_MS = 2 * MINUTE


def issue_ticket(
    tx: Transaction, caller: Caller, session: SessionRow, asked: TicketRequest
) -> SessionTicket:
    run = _run_for(tx, session, asked)
    cluster = tx.peek(ClusterRow, run.cluster_id)
    if cluster.gateway is None:
        raise UnavailableError(f"The cluster {cluster.name} has no gateway yet.", "no_gateway")
    opens = asked.purpose == "open"
    ticket = Ticket(
        purpose=asked.purpose,
        cluster_id=cluster.id,
        session_id=session.id,
        user_id=caller.user_id,
        key_id=caller.key_id,
        expires_at=tx.now + (_LINK_LIFETIME_MS if opens else _TICKET_LIFETIME_MS),
        access_ends_at=caller.key_expires_at,
        origin=_origin(tx, session, cluster.id, cluster.gateway) if opens else None,
        run_id=run.id if asked.purpose == "logs" else None,
    )
    if asked.purpose != "logs":
        record(tx, session, asked.purpose)
    token = sign_ticket(ticket, tx.context.keyring.ticket_key)
    return SessionTicket(
        ticket=token,
        gateway_url=cluster.gateway.url,
        gateway_ca=cluster.gateway.ca,
        link=f"{ticket.origin}{OPEN_PATH}?ticket={token}" if opens else None,
        expires_at=to_datetime(ticket.expires_at),
    )


def _run_for(tx: Transaction, session: SessionRow, asked: TicketRequest) -> RunRow:
    if asked.purpose != "logs":
        if session.state != RUNNING:
            raise ConflictError(f"{session.name} is {session.state}, not running.", "not_running")
        return tx.get(RunRow, session.run_id)
    number = asked.run or session.runs
    if run := tx.first(RunRow, RunRow.session_id == session.id, RunRow.number == number):
        return run
    had = f"has had {session.runs} run{'s' * (session.runs > 1)}" if session.runs else "has not run"
    raise ConflictError(f"{session.name} {had}, so there is no such log.", "no_run")


def _origin(tx: Transaction, session: SessionRow, cluster_id: str, gateway: GatewayAddress) -> str:
    url = urlsplit(gateway.url)
    if gateway.session_domain:
        usual = url.port in (None, {"http": 80, "https": 443}.get(url.scheme))
        return (
            f"{url.scheme}://{session.id}.{gateway.session_domain}{'' if usual else f':{url.port}'}"
        )
    if gateway.session_ports is None:
        raise ConflictError(
            "This gateway has neither a session domain nor session ports: use `open --tunnel`.",
            "no_origin",
        )
    host = f"[{url.hostname}]" if ":" in (url.hostname or "") else url.hostname
    return f"{url.scheme}://{host}:{_port(tx, session, cluster_id, *gateway.session_ports)}"


def _port(tx: Transaction, session: SessionRow, cluster_id: str, first: int, last: int) -> int:
    taken = tx.all(PortRow, PortRow.cluster_id == cluster_id, PortRow.port.between(first, last))
    mine = [row for row in taken if row.user_id == session.owner_id]
    for row in sorted(mine, key=lambda row: row.session_id != session.id):
        if row.session_id == session.id or tx.get(SessionRow, row.session_id).state == TERMINATED:
            row.session_id = session.id
            return row.port
    free = set(range(first, last + 1)) - {row.port for row in taken}
    if not free:
        raise ConflictError(
            f"All session ports ({first}-{last}) are taken: use `open --tunnel`, or ask an admin "
            "to widen --session-ports.",
            "no_origin",
        )
    row = PortRow(
        cluster_id=cluster_id, port=min(free), user_id=session.owner_id, session_id=session.id
    )
    return tx.add(row).port
