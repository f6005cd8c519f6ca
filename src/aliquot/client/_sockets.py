"""A WebSocket to a gateway, for synchronous code.

It is aiohttp's, on a thread of its own, because input and output flow at once and a blocking TLS
socket cannot safely be read by one thread while another writes to it.
"""

import asyncio
import concurrent.futures
import contextlib
import ssl
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

import aiohttp

from aliquot.model.errors import UnavailableError, error_for
from aliquot.model.message import Message
from aliquot.model.streams import (
    HEARTBEAT_SECONDS,
    MAX_MESSAGE_BYTES,
    SUBPROTOCOL,
    TICKET_SUBPROTOCOL,
    Control,
)

_CONNECT_SECONDS = 15
_CLOSE_SECONDS = 1

T = TypeVar("T")


class ConnectionLostError(UnavailableError):
    def __init__(self) -> None:
        super().__init__("The connection to the session was lost.", "connection_lost")


class Socket:
    """One thread may send while another receives. Any may close it."""

    def __init__(self, url: str, ticket: str, verify: ssl.SSLContext | bool) -> None:
        self._closed = False
        self._lock = threading.Lock()
        self._closing = asyncio.Event()
        opened: concurrent.futures.Future[None] = concurrent.futures.Future()
        self._thread = threading.Thread(
            target=asyncio.run, args=[self._hold_open(url, ticket, verify, opened)], daemon=True
        )
        self._thread.start()
        try:
            opened.result()
        except (aiohttp.ClientError, OSError) as error:
            gateway = url.partition("/_aliquot")[0]
            cause = str(error) or "it did not answer"
            raise UnavailableError(f"Cannot reach the gateway at {gateway}: {cause}") from error

    def send(self, message: bytes | Message) -> None:
        """Waits while the other side is not reading."""
        if isinstance(message, bytes):
            self._call(self._socket.send_bytes(message))
        else:
            self._call(self._socket.send_str(message.model_dump_json(exclude_none=True)))

    def receive(self) -> bytes | Control:
        """Raises what the gateway refuses with."""
        message = self._call(self._socket.receive(timeout=4 * HEARTBEAT_SECONDS))
        if message.type is aiohttp.WSMsgType.BINARY:
            return bytes(message.data)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionLostError
        control = Control.model_validate_json(message.data)
        if problem := control.problem:
            raise error_for(problem.status, problem.detail, problem.code)
        return control

    def close(self) -> None:
        with self._lock:
            if not self._closed:
                self._closed = True
                self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _call(self, job: Coroutine[Any, Any, T]) -> T:
        with self._lock:
            if self._closed:
                job.close()
                raise ConnectionLostError
            outcome = asyncio.run_coroutine_threadsafe(job, self._loop)
        try:
            return outcome.result()
        except (aiohttp.ClientError, OSError, concurrent.futures.CancelledError) as error:
            raise ConnectionLostError from error

    async def _hold_open(
        self,
        url: str,
        ticket: str,
        verify: ssl.SSLContext | bool,
        opened: concurrent.futures.Future[None],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        async with aiohttp.ClientSession(trust_env=True) as http:
            try:
                async with asyncio.timeout(_CONNECT_SECONDS):
                    self._socket = await http.ws_connect(
                        url,
                        protocols=[SUBPROTOCOL, TICKET_SUBPROTOCOL + ticket],
                        ssl=verify,
                        max_msg_size=MAX_MESSAGE_BYTES,
                    )
            except Exception as error:
                opened.set_exception(error)
                return
            opened.set_result(None)
            await self._closing.wait()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_CLOSE_SECONDS):
                    await self._socket.close()
