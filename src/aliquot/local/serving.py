"""Serving the API with uvicorn, on sockets that the caller has opened."""

import asyncio
import contextlib
import gc
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass

import uvicorn

from aliquot.local.connections import BoundedConnection
from aliquot.local.memory import keep_giving_back_memory
from aliquot.model.connections import allow_many_connections
from aliquot.model.errors import UnavailableError
from aliquot.model.sync import MAX_WAIT_SECONDS
from aliquot.server.app import Server

# Past any long poll, so that the server never closes a connection that a client is about to reuse.
_KEEP_ALIVE_SECONDS = MAX_WAIT_SECONDS + 20
_SHUTDOWN_SECONDS = 3
# A request gives up the interpreter at each row that it reads. Beside a busy loop, it then waits
# this long to get it back: 5 ms by default.
_SWITCH_SECONDS = 0.0005


@dataclass(frozen=True)
class Listener:
    socket: socket.socket
    tls: ssl.SSLContext | None = None


class _Uvicorn(uvicorn.Server):
    """Several can share an event loop: signals are left to the caller."""

    def __init__(self, server: Server, listener: Listener, *, runs_lifespan: bool) -> None:
        tls = listener.tls
        proxies = [str(network) for network in server.settings.trusted_proxies]
        super().__init__(
            uvicorn.Config(
                server.app,
                http=BoundedConnection,
                ws="none",
                lifespan="on" if runs_lifespan else "off",
                ssl_context_factory=(lambda _config, _default: tls) if tls else None,
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
                # Sessions on this machine call from loopback, so it too has to be named.
                proxy_headers=bool(proxies),
                forwarded_allow_ips=proxies,
                server_header=False,
                access_log=False,
                log_config=None,
                log_level="warning",
            )
        )
        self.settled = asyncio.Event()
        self.leave = asyncio.Event()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        except SystemExit:
            self.should_exit = True
        finally:
            self.settled.set()

    async def main_loop(self) -> None:
        # Uvicorn's own loop wakes ten times a second; the Date header needs only one.
        while not self.leave.is_set():
            await self.on_tick(0)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.leave.wait(), 1)


@contextlib.asynccontextmanager
async def _listening(server: Server, listener: Listener, *, first: bool) -> AsyncIterator[None]:
    http = _Uvicorn(server, listener, runs_lifespan=first)
    task = asyncio.create_task(http.serve([listener.socket]))
    task.add_done_callback(lambda _: http.settled.set())
    try:
        await http.settled.wait()
        if not http.started:
            raise UnavailableError("The server did not start; the log above says why.")
        yield
    finally:
        http.leave.set()
        await task


@contextlib.asynccontextmanager
async def serving(server: Server, listeners: Sequence[Listener]) -> AsyncIterator[None]:
    """Answer requests on every listener while the block runs."""
    allow_many_connections()
    async with contextlib.AsyncExitStack() as stack:
        for index, listener in enumerate(listeners):
            await stack.enter_async_context(_listening(server, listener, first=index == 0))
        stack.callback(server.begin_shutdown)
        stack.callback(asyncio.create_task(keep_giving_back_memory()).cancel)
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # what has been imported need never be scanned again
        yield
