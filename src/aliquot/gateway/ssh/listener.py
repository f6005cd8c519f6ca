"""The SSH port. asyncssh is large, so it is loaded only when someone first connects."""

import asyncio
import contextlib
import importlib
import logging
import socket
import warnings
from typing import TYPE_CHECKING

from aliquot.gateway.directory import Directory
from aliquot.gateway.use import UseReporter
from aliquot.model.errors import AliquotError
from aliquot.model.ssh_preamble import PREAMBLE_BYTES, read_preamble
from aliquot.runtimes.interface import Access

if TYPE_CHECKING:
    from aliquot.gateway.ssh.logins import Logins

log = logging.getLogger(__name__)

MAX_SIGNING_IN = 512
SIGN_IN_SECONDS = 120
# Nearly every client speaks first. One that waits for us has no preamble to send.
_FIRST_WORD_SECONDS = 2


class SshListener:
    def __init__(self, directory: Directory, access: Access, use: UseReporter) -> None:
        self._parts = (directory, access, use)
        self._directory = directory
        self._logins: Logins | None = None
        self._connections: set[asyncio.Task[None]] = set()
        self._signing_in: dict[asyncio.Task[None], None] = {}

    async def serve_forever(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        try:
            while True:
                try:
                    peer, _ = await asyncio.get_running_loop().sock_accept(listener)
                except OSError as error:
                    log.warning("Cannot take an SSH connection: %s", error.strerror)
                    await asyncio.sleep(0.5)
                    continue
                if len(self._signing_in) >= MAX_SIGNING_IN:
                    # The oldest gives way, so connections that say nothing keep nobody out.
                    oldest = next(iter(self._signing_in))
                    self._forget_signing_in(oldest)
                    oldest.cancel()
                task = asyncio.create_task(self._serve(peer))
                self._signing_in[task] = None
                self._connections.add(task)
                task.add_done_callback(self._connections.discard)
                task.add_done_callback(self._forget_signing_in)
        finally:
            for task in self._connections:
                task.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

    def _forget_signing_in(self, task: asyncio.Task[None] | None) -> None:
        self._signing_in.pop(task, None)  # type: ignore[arg-type]

    async def _serve(self, peer: socket.socket) -> None:
        with peer, contextlib.suppress(OSError, ValueError, AliquotError):
            async with asyncio.timeout(SIGN_IN_SECONDS):
                session_id = await _take_preamble(peer)
                await self._directory.wait_until_informed()
                login = await (await self._load()).sign_in(peer, session_id)
            self._forget_signing_in(asyncio.current_task())
            await login.serve()

    async def _load(self) -> "Logins":
        if self._logins is None:
            warnings.filterwarnings("ignore", module="asyncssh")  # of ciphers that we do not use
            module = await asyncio.to_thread(importlib.import_module, f"{__package__}.logins")
            self._logins = self._logins or module.Logins(*self._parts)
        return self._logins


async def _take_preamble(peer: socket.socket) -> str | None:
    """The session that `ssh NAME.aliquot` asks for, ahead of the protocol proper."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    peer.setblocking(False)
    loop.add_reader(peer.fileno(), readable.set)
    try:
        await asyncio.wait_for(readable.wait(), _FIRST_WORD_SECONDS)
    except TimeoutError:
        return None
    finally:
        loop.remove_reader(peer.fileno())
    if peer.recv(1, socket.MSG_PEEK) == b"S":
        return None
    data = b""
    while len(data) < PREAMBLE_BYTES:
        if not (more := await loop.sock_recv(peer, PREAMBLE_BYTES - len(data))):
            raise ConnectionResetError
        data += more
    return read_preamble(data)
