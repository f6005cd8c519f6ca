"""One replica: whether it is ready, and calls to it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

from pydantic_core import from_json

from aliquot.gateway.serving.picker import Load
from aliquot.gateway.upstream import Connection, Headers, Pool, Reply, UpstreamError
from aliquot.model.errors import AliquotError
from aliquot.model.serving import RouteReplica
from aliquot.runtimes.interface import Access, Member

MAX_REPLY_BYTES = 64 * 2**20

_DIAL_SECONDS = 10
_CHECK_SECONDS = 10
_READY_CHECK_EVERY_SECONDS = 5
_UNREADY_CHECK_EVERY_SECONDS = (0.1, 2.0)
"""At first and at most."""
_SLOW_CHECKS_ALLOWED = 3
_SURELY_OPEN_SECONDS = 1.0


class NotSentError(UpstreamError):
    """The replica has seen nothing of the request."""


class Replica(Load):
    def __init__(
        self, route: RouteReplica, access: Access, pool: Pool, on_change: Callable[[], None]
    ) -> None:
        super().__init__()
        self.route = route
        self.ready: bool | None = None
        self.engine_id: str | None = None
        self.has_answered = False
        """Whether a caller has had anything from it since its latest check began."""
        self._access, self._pool, self._on_change = access, pool, on_change
        self._open: dict[Connection, Callable[[], bool]] = {}
        self._doubted = asyncio.Event()
        self._checking = asyncio.create_task(self._check_forever())

    @property
    def takes_requests(self) -> bool:
        return bool(self.ready) and not self.route.draining

    def doubt(self) -> None:
        """Keeps requests away until its next check, which is at once."""
        self._set_ready(False)
        self._doubted.set()

    def close(self) -> None:
        """Its run is gone. A node that has died would never hang up by itself."""
        self._checking.cancel()
        self.ready = False
        for connection in self._open:
            connection.close()

    @contextlib.asynccontextmanager
    async def call(
        self,
        path: str,
        body: bytes | None,
        headers: Headers,
        port: int | None = None,
        can_move: Callable[[], bool] = lambda: False,
    ) -> AsyncIterator[Reply]:
        """Leaving before the reply is whole hangs up, which is how an engine is told to stop.

        While the replica seems hung, a call that `can_move` to another is broken off.
        """
        target, method = (self.route.run_id, "model", port), "GET" if body is None else "POST"
        connection = self._pool.take(target, _SURELY_OPEN_SECONDS) or await self._dial(port)
        self._open[connection] = can_move
        reply = None
        try:
            headers = [("Host", "localhost"), *headers]
            if body is not None:
                headers += [
                    ("Content-Type", "application/json"),
                    ("Content-Length", f"{len(body)}"),
                ]
            connection.send_head(f"{method} {path} HTTP/1.1", headers)
            connection.writer.write(body or b"")
            del body  # a long answer must not hold its prompt in memory
            reply = await connection.read_reply(method)
            self.has_answered |= method == "POST"
            yield reply
        finally:
            del self._open[connection]
            if reply and reply.complete and reply.keeps_alive:
                self._pool.give_back(target, connection)
            else:
                connection.close()
            if reply:
                reply.release()

    async def _dial(self, port: int | None) -> Connection:
        try:
            async with asyncio.timeout(_DIAL_SECONDS):
                return Connection(*await self._access.dial(Member(self.route.run_id), port))
        except (AliquotError, OSError) as error:
            raise NotSentError("it took no connection") from error

    async def _check_forever(self) -> None:
        least, most = _UNREADY_CHECK_EVERY_SECONDS
        pause, slow_checks = least, 0
        while True:
            self._doubted.clear()
            self.has_answered = False
            try:
                async with asyncio.timeout(_CHECK_SECONDS):
                    self._set_ready(await self._is_ready())
                slow_checks = 0
            except TimeoutError:  # an engine under load is slow, not gone
                # One that does a request at a time has none for a check until its answer ends.
                slow_checks = 0 if self.has_answered else slow_checks + 1
                is_patient = bool(self.ready) and slow_checks <= _SLOW_CHECKS_ALLOWED
                self._set_ready(self.has_answered or is_patient)
                for connection, can_move in self._open.items():
                    if not self.ready and can_move():
                        connection.close()
            if self.ready:
                pause = least
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._doubted.wait(), _READY_CHECK_EVERY_SECONDS)
            await asyncio.sleep(pause)
            pause = min(most, pause * 1.1)

    async def _is_ready(self) -> bool:
        try:
            async with self.call(self.route.ready_path, None, []) as reply:
                await read_whole(reply)
            if reply.status != 200:
                return False
            if (self.route.role, self.route.handoff) == ("prefill", "mooncake"):
                self.engine_id = self.engine_id or await self._ask_engine_id()
        except (UpstreamError, ValueError, LookupError, TypeError):
            return False
        return True

    async def _ask_engine_id(self) -> str:
        """From Mooncake's bootstrap server, which lists engines by data-parallel rank."""
        port = int((self.route.address or "").rpartition(":")[2])
        async with self.call("/query", None, [], port) as reply:
            return str(from_json(await read_whole(reply))["0"]["engine_id"])

    def _set_ready(self, ready: bool) -> None:
        if ready != self.ready:
            self.ready = ready
            self._on_change()


async def read_whole(reply: Reply) -> bytes:
    parts, size = [], 0
    while data := await reply.read():
        parts.append(data)
        if (size := size + len(data)) > MAX_REPLY_BYTES:
            raise UpstreamError(f"its answer is over {MAX_REPLY_BYTES // 2**20} MiB")
    return b"".join(parts)
