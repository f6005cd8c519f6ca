"""Uvicorn's HTTP connections, with bounds on their number, their headers and their slowness."""

import asyncio
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from aliquot.model.connections import OpenConnections, last_reply

MAX_HEAD_BYTES = 64 * 1024
ARRIVAL_SECONDS = 30.0
"""For a request to arrive in. Each `MIN_BYTES_A_SECOND` of its body add a second."""
MIN_BYTES_A_SECOND = 4096

_UNREAD_MS = 120_000
_PIECE = 8192


class BoundedConnection(HttpToolsProtocol):
    _open: ClassVar[OpenConnections] = OpenConnections()

    _head_bytes = 0
    """Received since the last byte of a body, so that a chunked one's trailers count too."""
    _due: float | None = None
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if refusal := self._open.add(self, self.client[0] if self.client else ""):
            transport.write(refusal)
            transport.close()
            return
        with suppress(OSError, AttributeError):  # the kernel drops a client that stops reading
            option = (socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MS)
            transport.get_extra_info("socket").setsockopt(*option)
        # Until it first asks, a connection is as idle as one between requests.
        self._expect_within(self.timeout_keep_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._due is None:  # even blank lines, which begin no request, start the clock
            self._expect_within(ARRIVAL_SECONDS)
        # In pieces, since the parser gathers a header of any length before it tells of it.
        for start in range(0, len(data), _PIECE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _PIECE]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes >= MAX_HEAD_BYTES:
                detail = f"The address and headers are larger than {MAX_HEAD_BYTES // 1024} KiB."
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "too_large", detail)

    def on_message_begin(self) -> None:
        self._expect_within(ARRIVAL_SECONDS)
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        if self._due is not None and not self.cycle.response_complete:
            self._due += len(body) / MIN_BYTES_A_SECOND
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes, self._due = 0, None
        if self.cycle and self.cycle.response_complete:  # answered early, so uvicorn has no timer
            self._expect_within(self.timeout_keep_alive)
        super().on_message_complete()

    def _expect_within(self, seconds: float) -> None:
        self._due = self.loop.time() + seconds
        # One timer serves many requests.
        if self._timer is None:
            self._timer = self.loop.call_later(min(seconds, ARRIVAL_SECONDS), self._check)

    def _check(self) -> None:
        self._timer = None
        if self._due is None:
            return
        if (left := self._due - self.loop.time()) > 0:
            self._timer = self.loop.call_later(min(left, ARRIVAL_SECONDS), self._check)
        elif self.cycle is None and not self._head_bytes:
            self.transport.close()
        else:
            detail = "The request took too long to arrive: send it again."
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, "too_slow", detail)

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if self.transport.is_closing():
            return
        is_answered = self.cycle and self.cycle.response_started and self.cycle.more_body
        is_answering = self.cycle and self.cycle.response_started != self.cycle.response_complete
        if not (is_answered or is_answering):
            self.transport.write(last_reply(status, code, detail))
        self.transport.close()
