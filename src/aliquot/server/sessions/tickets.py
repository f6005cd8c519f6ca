"""Tickets to a session's gateway."""

from aliquot.model.api.sessions import SessionTicket, TicketRequest
from aliquot.model.clock import MINUTE, to_datetime
from aliquot.model.errors import ConflictError, InvalidError, NotFoundError, UnavailableError
from aliquot.model.routing import OPEN_PATH
from aliquot.model.tickets import Ticket, sign_ticket
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions.history import record
from aliquot.server.sessions.origins import claim_origin
from aliquot.server.sessions.tables import PAUSED, RUNNING, AppRow, RunRow, SessionRow
from aliquot.server.web.caller import Caller

# A link waits in a terminal for someone to click it; other tickets are used at once.
_LINK_LIFETIME_MS = 15 * MINUTE
_TICKET_LIFETIME_MS = 2 * MINUTE


def issue_ticket(
    tx: Transaction,
    caller: Caller,
    session: SessionRow,
    asked: TicketRequest,
    app: AppRow | None = None,
) -> SessionTicket:
    if app and asked.purpose != "open":
        raise InvalidError("Only a ticket to `open` can name an app.")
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
        origin=claim_origin(tx, session, app) if opens and not asked.tunnel else None,
        run_id=run.id if asked.purpose == "logs" else None,
        run_has_ended=not run.live,
        app_id=app.id if app else None,
    )
    if asked.purpose != "logs":
        record(tx, session, asked.purpose, **({"app": app.name} if app else {}))
    token = sign_ticket(ticket, tx.context.keyring.ticket_key)
    return SessionTicket(
        ticket=token,
        gateway_url=cluster.gateway.url,
        gateway_ca=cluster.gateway.ca,
        link=f"{ticket.origin}{OPEN_PATH}?ticket={token}" if ticket.origin else None,
        expires_at=to_datetime(ticket.expires_at),
    )


def _run_for(tx: Transaction, session: SessionRow, asked: TicketRequest) -> RunRow:
    if asked.purpose != "logs":
        if session.state != RUNNING:
            advice = ": resume it first" if session.state == PAUSED else ""
            raise ConflictError(
                f"{session.name} is {session.state}, not running{advice}.", "not_running"
            )
        return tx.get(RunRow, session.run_id)
    number = asked.run or session.runs
    if run := tx.first(RunRow, RunRow.session_id == session.id, RunRow.number == number):
        return run
    had = f"has had {session.runs} run{'s' * (session.runs > 1)}" if session.runs else "has not run"
    raise NotFoundError(f"{session.name} {had}, so there is no such log.", "no_run")
