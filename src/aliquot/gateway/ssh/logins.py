"""One SSH connection: whose key it has, which session it enters, and for how long."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncIterator, Coroutine
from typing import Any

import asyncssh
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from aliquot.gateway.directory import Directory, Grant
from aliquot.gateway.ssh.channels import Entry, Forward, Shell
from aliquot.gateway.use import UseReporter
from aliquot.model.errors import AliquotError, InvalidError, NotFoundError, UnavailableError
from aliquot.model.ids import is_id
from aliquot.model.routing import SshLogin
from aliquot.runtimes.containers import dial_loopback
from aliquot.runtimes.interface import Access, Member

MAX_CHANNELS = 256
MAX_KEYS_TRIED = 100
_KEEP_ALIVE_SECONDS = 60
_TIME_TO_HEAR_A_REFUSAL_SECONDS = 10
_LOOPBACK = ("localhost", "127.0.0.1", "::1", "0.0.0.0")

# At INFO it logs users' commands.
logging.getLogger("asyncssh").setLevel(logging.WARNING)


class Logins:
    def __init__(self, directory: Directory, access: Access, use: UseReporter) -> None:
        self._parts = (directory, access, use)
        self._directory = directory
        self._options: dict[str, asyncssh.SSHServerConnectionOptions] = {}

    async def sign_in(self, peer: socket.socket, session_id: str | None) -> "Login":
        seed = self._directory.ssh_host_seed
        if seed is None:
            raise UnavailableError("The server has given no host key.")
        if seed not in self._options:
            self._options = {seed: _options(seed)}
        login = Login(*self._parts, session_id)
        try:
            # A socket of its own, as it closes it when it likes.
            with peer.dup() as its_own:
                await asyncssh.run_server(
                    its_own, options=self._options[seed], server_factory=lambda: login
                )
        except asyncssh.Error as error:
            raise ConnectionAbortedError from error
        peer.close()
        return login


def _options(seed: str) -> asyncssh.SSHServerConnectionOptions:
    private = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(seed)).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return asyncssh.SSHServerConnectionOptions(
        server_host_keys=[asyncssh.import_private_key(private)],
        server_version="Aliquot",
        kex_algs="-diffie-hellman-*,rsa*",  # slow enough to stall everyone's traffic
        # Clients would choose ChaCha20, which costs several times as much here.
        encryption_algs="aes128-gcm@openssh.com,aes256-gcm@openssh.com,aes128-ctr,aes256-ctr",
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        login_timeout=0,  # the listener's covers more
        keepalive_interval=_KEEP_ALIVE_SECONDS,
    )


class Login(asyncssh.SSHServer):
    def __init__(
        self, directory: Directory, access: Access, use: UseReporter, session_id: str | None
    ) -> None:
        self._directory = directory
        self._access = access
        self._use = use
        self._session_id = session_id
        self._keys_tried = 0
        self._offered: dict[str, str] = {}
        self._key_ids: dict[str, str] = {}
        self._member: asyncio.Future[Member | AliquotError] = asyncio.Future()
        self._channels: set[asyncio.Task[None]] = set()
        self._entry = Entry(
            access,
            use,
            directory.occupancy,
            self._wait_for_member,
            self._warnings,
            self._start_channel,
        )

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        # asyncssh heeds only the client's window, which can be gigabytes, and not the socket.
        connection.pause_writing = self._entry.has_room.clear  # type: ignore[method-assign]
        connection.resume_writing = self._entry.has_room.set  # type: ignore[method-assign]

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._keys_tried += 1
        if self._keys_tried > MAX_KEYS_TRIED:
            words = f"More than {MAX_KEYS_TRIED} keys were tried: name yours with `ssh -i`."
            raise asyncssh.PermissionDenied(words)
        self._offered = self._directory.ssh_key_ids(key.get_fingerprint())
        # Refusing another user's key makes the client go on to its next.
        route = self._directory.route(self._session_id or username)
        return route.owner_id in self._offered if route else bool(self._offered)

    def auth_completed(self) -> None:
        # A client may offer keys that it does not have. The one it has proved was asked about last.
        self._key_ids = self._offered

    async def serve(self) -> None:
        try:
            grant = await self._find_session()
            self._session_id = grant.session_id
            async with self._directory.admit(grant):
                self._member.set_result(await self._directory.member(grant.session_id, 0))
                address = str(self._connection.get_extra_info("peername", [""])[0])
                self._use.note_login(
                    SshLogin(session_id=grant.session_id, key_id=grant.key_id, address=address)
                )
                await self._stay_while_it_runs(grant.session_id)
        except AliquotError as error:
            if not self._member.done():
                # Clients show what a command says more plainly than why they were cut off.
                self._member.set_result(error)
                await self._wait_closed(_TIME_TO_HEAR_A_REFUSAL_SECONDS)
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, error.message)
        finally:
            self._connection.abort()
            for channel in self._channels:
                channel.cancel()
            await asyncio.gather(*self._channels, return_exceptions=True)

    async def _stay_while_it_runs(self, session_id: str) -> None:
        """A shared connection that outlived its run would block every later `ssh`."""
        run_id = (await self._wait_for_member()).run_id
        closed = asyncio.ensure_future(self._connection.wait_closed())
        ended = asyncio.ensure_future(self._directory.wait_for_end(session_id, run_id))
        try:
            await asyncio.wait([closed, ended], return_when=asyncio.FIRST_COMPLETED)
            if not closed.done():
                await self._wait_closed(1)  # for the last output and exit codes
                raise ended.result()
        finally:
            closed.cancel()
            ended.cancel()

    async def _wait_closed(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._connection.wait_closed(), seconds)

    async def _find_session(self) -> Grant:
        ref = self._session_id or self._connection.get_extra_info("username")
        if len(self._key_ids) > 1 and not is_id(ref, "ses"):
            raise InvalidError("Several users have this key: log in with the session's id.")
        route = await self._directory.find_route(ref, self._key_ids)
        if route is None:
            raise NotFoundError(
                f"You have no session {ref!r} here: log in with a name from `aliquot ps`."
            )
        return Grant(route.session_id, route.owner_id, self._key_ids[route.owner_id], None)

    async def _wait_for_member(self) -> Member:
        found = await asyncio.shield(self._member)
        if isinstance(found, AliquotError):
            raise found
        return found

    def _warnings(self) -> AsyncIterator[str]:
        return self._directory.warnings(self._session_id or "")

    def _start_channel(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._channels.add(task)
        task.add_done_callback(self._channels.discard)
        return task

    def _check_room(self) -> None:
        if self._entry.open_channels >= MAX_CHANNELS:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, f"A connection may have {MAX_CHANNELS} channels."
            )

    def session_requested(self) -> Shell:
        self._check_room()
        return Shell(self._entry)

    def connection_requested(self, dest_host: str, dest_port: int, *_: object) -> Any:
        if dest_host.lower() not in _LOOPBACK:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED,
                "Only the session's own ports can be forwarded: give localhost as the host.",
            )
        self._check_room()
        return Forward(self._entry).open(lambda member: self._access.dial(member, dest_port))

    def unix_connection_requested(self, dest_path: str) -> Any:
        if not dest_path.startswith("/") or "\0" in dest_path:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_CONNECT_FAILED, "Give a whole path.")
        self._check_room()
        return Forward(self._entry).open(lambda it: dial_loopback(self._access, it, dest_path))
