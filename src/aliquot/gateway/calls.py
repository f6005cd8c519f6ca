"""What the calls that carry a ticket have in common.

They use no cookie, so a page of any origin that holds a ticket may make them.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from aiohttp import web

from aliquot.gateway.directory import Directory, Grant
from aliquot.gateway.refusals import problem
from aliquot.gateway.splice import until_first_ends
from aliquot.model import streams
from aliquot.model.errors import AliquotError, InvalidError, UnauthenticatedError
from aliquot.model.streams import Control
from aliquot.model.tickets import Purpose, Ticket

HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": streams.RUN_HEADER,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
PREFLIGHT_HEADERS = HEADERS | {
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Allow-Methods": "GET, PUT, POST, DELETE",
    "Access-Control-Max-Age": "3600",
}

# A client may be slow to take the last output, and closing under it could lose that.
_CLOSE_SECONDS = 600


async def ticket_of(request: web.BaseRequest, directory: Directory, purpose: Purpose) -> Ticket:
    kind, _, token = request.headers.get("Authorization", "").partition(" ")
    if kind.lower() != "bearer":
        offered = request.headers.get("Sec-WebSocket-Protocol", "")
        token = offered.partition(streams.TICKET_SUBPROTOCOL)[2].partition(",")[0]
    if not token:
        raise UnauthenticatedError("This needs a ticket from the server, as a bearer token.")
    return await directory.read_ticket(token.strip(), purpose)


def whole_number(request: web.BaseRequest, name: str) -> int:
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise InvalidError(f"`{name}` must be a whole number, 0 or more.")
    return int(text)


async def send_control(socket: web.WebSocketResponse, control: Control) -> None:
    await socket.send_str(control.model_dump_json(exclude_none=True))


async def serve_socket(
    request: web.BaseRequest,
    directory: Directory,
    serve: Callable[[web.WebSocketResponse, Ticket], Awaitable[None]],
) -> web.WebSocketResponse:
    """Refusals travel inside the WebSocket, since a page cannot read why a handshake failed."""
    socket = web.WebSocketResponse(
        protocols=[streams.SUBPROTOCOL],
        compress=False,
        max_msg_size=streams.MAX_MESSAGE_BYTES,
        timeout=_CLOSE_SECONDS,
    )
    offered = request.headers.get("Sec-WebSocket-Protocol", streams.SUBPROTOCOL)
    # Checked first, because aiohttp would log what was offered, and the ticket with it.
    speaks_ours = streams.SUBPROTOCOL in (name.strip() for name in offered.split(","))
    if not (speaks_ours and socket.can_prepare(request).ok):
        raise InvalidError(f"{request.path} takes a WebSocket that speaks {streams.SUBPROTOCOL}.")
    await socket.prepare(request)

    async def admit_and_serve() -> None:
        ticket = await ticket_of(request, directory, "connect")
        async with directory.admit(Grant.of(ticket)):
            await serve(socket, ticket)

    with contextlib.suppress(ConnectionError):
        try:
            await until_first_ends(admit_and_serve(), _heartbeat(socket))
        except AliquotError as error:
            await send_control(socket, Control(type="error", problem=problem(error)))
        await socket.close()
    return socket


async def _heartbeat(socket: web.WebSocketResponse) -> None:
    # A pong asks for no answer, which could be stuck behind input that nobody is reading.
    while True:
        await asyncio.sleep(streams.HEARTBEAT_SECONDS)
        await socket.pong()
