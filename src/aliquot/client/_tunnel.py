"""A port on this machine that leads to a session's web app, through the gateway's own address."""

import contextlib
import logging
import socket
import socketserver
import threading
from collections.abc import Callable
from typing import Any, Self

from aliquot.client._sockets import ConnectionLostError, Socket
from aliquot.model.errors import AliquotError, UnavailableError
from aliquot.model.routing import OPEN_PATH

log = logging.getLogger(__name__)

_HOST = "127.0.0.1"
_CHUNK_BYTES = 256 * 1024


class Tunnel:
    """Serves until it is closed. Others on this machine can connect, but are not signed in."""

    def __init__(
        self, connect: Callable[[], Socket], open_ticket: Callable[[], str], port: int
    ) -> None:
        self._connect = connect
        self._open_ticket = open_ticket
        self._browsers: set[socket.socket] = set()
        try:
            self._server = _Server((_HOST, port), self._carry)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", error)
            raise UnavailableError(f"Cannot listen on {_HOST}:{port}: {cause}.") from error
        self.url = f"http://{_HOST}:{self._server.server_address[1]}"
        threading.Thread(target=self._server.serve_forever, args=[0.2], daemon=True).start()

    def link(self) -> str:
        """A short-lived link that signs a browser in at `url`."""
        return f"{self.url}{OPEN_PATH}?ticket={self._open_ticket()}"

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        for browser in list(self._browsers):
            _hang_up(browser)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _carry(self, browser: socket.socket, *_: Any) -> Any:
        browser.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._browsers.add(browser)
        try:
            with contextlib.closing(self._connect()) as gateway:
                threading.Thread(target=_send, args=[browser, gateway], daemon=True).start()
                while True:
                    if isinstance(message := gateway.receive(), bytes):
                        browser.sendall(message)
        except (ConnectionLostError, OSError):
            pass  # the way every connection ends
        except AliquotError as error:
            log.warning("%s", error.message)
        finally:
            self._browsers.discard(browser)
            _hang_up(browser)


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 128


def _send(browser: socket.socket, gateway: Socket) -> None:
    with contextlib.suppress(ConnectionLostError):
        with contextlib.suppress(OSError):
            while data := browser.recv(_CHUNK_BYTES):
                gateway.send(data)
        gateway.close()


def _hang_up(browser: socket.socket) -> None:
    with contextlib.suppress(OSError):
        browser.shutdown(socket.SHUT_RDWR)
