"""HTTP/1.1 to a session's app, over whatever streams the runtime dials, with keep-alive.

aiohttp's client wants to open its own sockets, and does much for each request that a proxy has no
use for. The parsing is httptools'.
"""

import asyncio
from collections.abc import Hashable, Iterable

import httptools

CHUNK_BYTES = 256 * 1024
_IDLE_SECONDS = 30
_MAX_IDLE = 64

Headers = list[tuple[str, str]]
Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class UpstreamError(Exception):
    """The app hung up, or did not speak HTTP."""


class Reply:
    """A response on its way in. The `on_` methods are httptools' callbacks."""

    def __init__(self, reader: asyncio.StreamReader, head: bytes, to_head_request: bool) -> None:
        self._reader = reader
        self._pieces: list[bytes] = []
        self.headers: Headers = []
        self.complete = False
        self.keeps_alive = False
        self._parser = httptools.HttpResponseParser(self)
        self._has_body = False
        self._feed(head)
        self._has_body = True
        self.status = self._parser.get_status_code()
        if to_head_request:
            self.complete = True

    def on_message_begin(self) -> None:
        if self._has_body:
            raise UpstreamError("it sent more than one response")

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._has_body:  # trailers are dropped
            self.headers.append((name.decode("latin-1"), _text(value)))

    def on_headers_complete(self) -> None:
        self.keeps_alive = self._parser.should_keep_alive()

    def on_body(self, data: bytes) -> None:
        self._pieces.append(data)

    def on_message_complete(self) -> None:
        self.complete = True

    def header(self, wanted: str) -> str | None:
        return next((value for name, value in self.headers if name.lower() == wanted), None)

    async def read(self) -> bytes:
        """The next part of the body, and b"" after the last."""
        while not self._pieces and not self.complete:
            try:
                data = await self._reader.read(CHUNK_BYTES)
            except OSError as error:
                raise UpstreamError("it hung up") from error
            if data:
                self._feed(data)
            elif self.header("content-length") or self.header("transfer-encoding"):
                raise UpstreamError("it hung up in the middle of its answer")
            else:
                self.complete = True
        data = b"".join(self._pieces)
        self._pieces.clear()
        return data

    def release(self) -> None:
        del self._parser  # it refers back to us, and the cycle would hold on to buffers

    def _feed(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserUpgrade:
            self.keeps_alive = False
        except httptools.HttpParserError as error:
            if not self.complete:
                raise UpstreamError("its answer is not valid HTTP") from error
            self.keeps_alive = False


def _text(value: bytes) -> str:
    try:
        return value.decode()
    except UnicodeDecodeError:
        return value.decode("latin-1")


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self.writer = writer
        self.idle_since = 0.0

    def send_head(self, first_line: str, headers: Iterable[tuple[str, str]]) -> None:
        self.writer.write(format_head(first_line, headers))

    async def read_reply(self, method: str) -> Reply:
        while True:
            try:
                head = await self.reader.readuntil(b"\r\n\r\n")
            except asyncio.LimitOverrunError as error:
                raise UpstreamError("its headers are too large") from error
            except (asyncio.IncompleteReadError, OSError) as error:
                raise UpstreamError("it hung up without an HTTP answer") from error
            reply = Reply(self.reader, head, to_head_request=method == "HEAD")
            if reply.status >= 200 or reply.status == 101:
                return reply

    def close(self) -> None:
        self.writer.transport.abort()


def format_head(first_line: str, headers: Iterable[tuple[str, str]]) -> bytes:
    lines = "".join([f"{name}: {value}\r\n" for name, value in headers])
    return f"{first_line}\r\n{lines}\r\n".encode(errors="surrogateescape")


class Pool:
    def __init__(self) -> None:
        self._idle: dict[Hashable, list[Connection]] = {}
        self._sweep: asyncio.TimerHandle | None = None

    def take(self, target: Hashable, max_idle_seconds: float = _IDLE_SECONDS) -> Connection | None:
        idle = self._idle.get(target)
        oldest = asyncio.get_running_loop().time() - max_idle_seconds
        while idle and idle[-1].idle_since >= oldest:
            connection = idle.pop()
            if not (connection.reader.at_eof() or connection.writer.is_closing()):
                return connection
            connection.close()
        return None

    def give_back(self, target: Hashable, connection: Connection) -> None:
        idle = self._idle.setdefault(target, [])
        if len(idle) >= _MAX_IDLE:
            idle.pop(0).close()
        loop = asyncio.get_running_loop()
        connection.idle_since = loop.time()
        idle.append(connection)
        if self._sweep is None:
            self._sweep = loop.call_later(_IDLE_SECONDS, self._close_unused)

    def close(self) -> None:
        if self._sweep is not None:
            self._sweep.cancel()
        for idle in self._idle.values():
            for connection in idle:
                connection.close()
        self._idle.clear()

    def _close_unused(self) -> None:
        loop = asyncio.get_running_loop()
        for target, idle in list(self._idle.items()):
            while idle and idle[0].idle_since <= loop.time() - _IDLE_SECONDS:
                idle.pop(0).close()
            if not idle:
                del self._idle[target]
        self._sweep = loop.call_later(_IDLE_SECONDS, self._close_unused) if self._idle else None
