"""Browser connections that arrive inside a WebSocket, from a port on the user's own machine.

Each is then served like any other, so it signs in, and is kept from other origins, the same way.
"""

import asyncio
import contextlib
import socket as sockets
from collections.abc import Callable

from aiohttp import WSMsgType, web

from aliquot.gateway import calls
from aliquot.gateway.directory import Directory
from aliquot.gateway.splice import until_first_ends
from aliquot.gateway.upstream import CHUNK_BYTES
from aliquot.model.streams import Control
from aliquot.model.tickets import Ticket


class Tunnels:
    def __init__(self, directory: Directory, server_for: Callable[[str], web.Server]) -> None:
        """`server_for` gives the HTTP server behind a tunnel to a session."""
        self._directory = directory
        self._server_for = server_for

    async def carry(self, request: web.BaseRequest) -> web.StreamResponse:
        return await calls.serve_socket(request, self._directory, self._serve)

    async def _serve(self, socket: web.WebSocketResponse, ticket: Ticket) -> None:
        near, far = sockets.socketpair()
        loop = asyncio.get_running_loop()
        await loop.connect_accepted_socket(self._server_for(ticket.session_id), far)
        reader, writer = await asyncio.open_connection(sock=near, limit=CHUNK_BYTES)

        async def inward() -> None:
            async for message in socket:
                if message.type is WSMsgType.BINARY and not writer.is_closing():
                    writer.write(message.data)
                    with contextlib.suppress(OSError):  # its last words may still be unread
                        await writer.drain()

        async def outward() -> None:
            while data := await reader.read(CHUNK_BYTES):
                await socket.send_bytes(data)

        try:
            await calls.send_control(socket, Control(type="started"))
            await until_first_ends(inward(), outward())
        finally:
            writer.transport.abort()
