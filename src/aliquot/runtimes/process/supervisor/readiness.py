"""Asks a starting app whether it is ready, without ever blocking the supervisor."""

import selectors
import socket

POLL_MS = 10


class Probe:
    def __init__(self, port: int, request: str, selector: selectors.BaseSelector) -> None:
        self.ready = False
        self._port = port
        self._request = request.encode()
        self._selector = selector
        self._asking = False

    def ask(self) -> None:
        if self._asking:
            return
        connection = socket.socket()
        connection.settimeout(0.1)
        try:
            connection.connect(("127.0.0.1", self._port))
            connection.sendall(self._request)
        except OSError:
            connection.close()
            return
        self._asking = True
        self._selector.register(connection, selectors.EVENT_READ, lambda: self._read(connection))

    def _read(self, connection: socket.socket) -> None:
        self._selector.unregister(connection)
        self._asking = False
        with connection:
            try:
                self.ready = connection.recv(4096).split()[1:2] == [b"200"]
            except OSError:
                return
