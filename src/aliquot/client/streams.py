"""Reaching into a session through its gateway: logs, commands, files and the browser."""

import contextlib
import io
import os
import ssl
import sys
import time
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, BinaryIO, Literal

import httpx2
from pydantic import ValidationError

from aliquot.client._values import body
from aliquot.client.credentials import Credentials
from aliquot.model import streams
from aliquot.model.api.common import Problem
from aliquot.model.api.sessions import SessionTicket, TicketRequest
from aliquot.model.environment import check_user_environment
from aliquot.model.errors import (
    AliquotError,
    ConflictError,
    InvalidError,
    NotFoundError,
    UnavailableError,
    error_for,
)
from aliquot.model.streams import LOG_FRAME, ExecStart, Terminal

if TYPE_CHECKING:
    from aliquot.client._sockets import Socket
    from aliquot.client._tunnel import Tunnel

RECONNECT_SECONDS = 60.0
"""How long a followed log keeps trying to get its connection back."""

_TICKET_REUSE_SECONDS = 20
_LOG_TIMEOUT = httpx2.Timeout(4 * streams.HEARTBEAT_SECONDS, connect=15)
_COPY_TIMEOUT = httpx2.Timeout(600, connect=15)  # a large folder is walked before its first byte

Progress = Callable[[int], None]
"""Called with the number of bytes that have travelled so far."""


class SessionStreams:
    def __init__(
        self, ticket: Callable[[TicketRequest], SessionTicket], verify: ssl.SSLContext | bool
    ) -> None:
        self._ask = ticket
        self._verify = verify

    def logs(
        self, *, follow: bool = False, run: int | None = None, member: int = 0
    ) -> Iterator[bytes]:
        """The output of a run (from 1; by default the latest). With `follow`, until it ends."""
        offset, run_id = 0, None
        give_up_at: float | None = None
        while True:
            try:
                ticket = self._ticket("logs", run)
                query = {"member": member, "offset": offset, "follow": follow}
                with self._call("GET", streams.LOGS_PATH, ticket, query, _LOG_TIMEOUT) as reply:
                    give_up_at = None
                    run_id, earlier = reply.headers.get(streams.RUN_HEADER), run_id
                    if offset and run_id != earlier:  # it was resumed while we were cut off
                        offset = 0
                        continue
                    for at, data in _log_frames(reply.iter_bytes()):
                        if at > offset:
                            yield b"\n[aliquot: %d bytes of the log were not kept]\n" % (
                                at - offset
                            )
                        offset = at + len(data)
                        yield data
                return
            except UnavailableError:
                give_up_at = give_up_at or time.monotonic() + RECONNECT_SECONDS
                if not follow or time.monotonic() >= give_up_at:
                    raise
                time.sleep(0.5)

    def all_logs(
        self, members: int, *, follow: bool = False, run: int | None = None
    ) -> Iterator[bytes]:
        """As `logs`, of the first `members` members. If several, lines begin with `[RANK] `."""
        from aliquot.client._member_logs import merged

        def read(rank: int) -> Iterator[bytes]:
            try:
                yield from self.logs(follow=follow, run=run, member=rank)
            except NotFoundError:  # a start that failed may have reached only some
                if rank == 0:
                    raise

        return read(0) if members == 1 else merged(read, members, at_once=follow)

    def exec(
        self,
        argv: Sequence[str],
        *,
        stdin: BinaryIO | bytes = b"",
        stdout: BinaryIO | None = None,
        stderr: BinaryIO | None = None,
        terminal: Callable[[], tuple[int, int]] | None = None,
        env: Mapping[str, str] | None = None,
        member: int = 0,
    ) -> int:
        """Runs a command in the session and returns its exit code.

        Its output goes to this program's own unless `stdout` and `stderr` are given. `terminal`
        gives it one: a function such as `os.get_terminal_size` that says (columns, rows).
        """
        from aliquot.client._exec import bytes_of, converse

        def measure() -> Terminal:
            columns, rows = terminal() if terminal else (0, 0)
            return Terminal(rows=rows, columns=columns)

        if isinstance(argv, str) or not argv:
            raise InvalidError("Give the command as a list: its program, then its arguments.")
        env = check_user_environment(dict(env or {}))
        try:
            start = ExecStart(argv=list(argv), terminal=measure() if terminal else None, env=env)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ").rstrip(".")
            raise InvalidError(f"This command cannot be run: {cause}.") from None
        path = f"{streams.EXEC_PATH}?member={member}"
        with contextlib.closing(self._socket(self._ticket("connect"), path)) as socket:
            return converse(
                socket,
                start,
                io.BytesIO(stdin) if isinstance(stdin, bytes) else stdin,
                stdout or bytes_of(sys.stdout),
                stderr or bytes_of(sys.stderr),
                measure if terminal else None,
            )

    def upload(
        self,
        source: str | os.PathLike[str],
        destination: str = "",
        *,
        member: int = 0,
        progress: Progress | None = None,
        only: Container[str] | None = None,
    ) -> None:
        """Copies a file or folder in, as `docker cp` does. A relative path there is from $HOME.

        `only` has the paths, from `source`, of the files and folders that are to go.
        """
        from aliquot.runtimes import courier

        source = os.fspath(source)
        query = {"member": member, "path": _sendable(destination)}
        with _local_files(source):
            archive = _counted(courier.pack(source, courier.top_name(source), only), progress)
            ticket = self._ticket("connect")
            with self._call("PUT", streams.FILES_PATH, ticket, query, _COPY_TIMEOUT, archive):
                pass

    def download(
        self,
        source: str,
        destination: str | os.PathLike[str] = ".",
        *,
        member: int = 0,
        progress: Progress | None = None,
    ) -> None:
        """Copies a file or folder out. Whatever the session sends stays within `destination`."""
        from aliquot.runtimes import courier

        destination = os.fspath(destination)
        query = {"member": member, "path": _sendable(source)}
        ticket = self._ticket("connect")
        with (
            _local_files(destination),
            self._call("GET", streams.FILES_PATH, ticket, query, _COPY_TIMEOUT) as reply,
        ):
            archive = _counted(reply.iter_bytes(), progress)
            courier.unpack(lambda: next(archive, b""), destination, courier.top_name(source))

    def copy_to(
        self,
        other: "SessionStreams",
        source: str,
        destination: str,
        *,
        progress: Progress | None = None,
    ) -> None:
        """Copies a file or folder into another session, as `upload` would, with no local copy."""
        ours, theirs = self._ticket("connect"), other._ticket("connect")
        path = streams.FILES_PATH
        with self._call("GET", path, ours, {"path": _sendable(source)}, _COPY_TIMEOUT) as reply:
            archive, query = (
                _counted(reply.iter_bytes(), progress),
                {"path": _sendable(destination)},
            )
            with other._call("PUT", path, theirs, query, _COPY_TIMEOUT, archive):
                pass

    def link(self, app: str | int | None = None) -> str:
        """A short-lived link that signs a browser in to the session, or to one of its apps.

        `app` is an app's name: "vscode", "tensorboard" and a port's number are added if need be.
        """
        link = self._open_ticket(app).link
        if link is None:
            raise ConflictError("This session has no address of its own: open it with --tunnel.")
        return link

    def tunnel(self, port: int = 0, *, app: str | int | None = None) -> "Tunnel":
        """Serves the session's web app on a loopback port of this machine (0: any free one)."""
        from aliquot.client._tunnel import Tunnel

        ticket, asked_at = self._ticket("connect"), time.monotonic()

        def connect() -> "Socket":
            nonlocal ticket, asked_at
            if time.monotonic() - asked_at > _TICKET_REUSE_SECONDS:
                ticket, asked_at = self._ticket("connect"), time.monotonic()
            return self._socket(ticket, streams.TUNNEL_PATH)

        with contextlib.closing(connect()) as trial:
            trial.receive()  # so that trouble shows here, not as a blank page
        return Tunnel(connect, lambda: self._open_ticket(app, tunnel=True).ticket, port)

    def _open_ticket(self, app: str | int | None, tunnel: bool | None = None) -> SessionTicket:
        name = None if app is None else str(app)
        return self._ask(body(TicketRequest, purpose="open", app=name, tunnel=tunnel))

    def _ticket(self, purpose: Literal["connect", "logs"], run: int | None = None) -> SessionTicket:
        try:
            request = TicketRequest(purpose=purpose, run=run)
        except ValidationError:
            raise InvalidError(f"There is no run {run}: runs count from 1.") from None
        return self._ask(request)

    def _socket(self, ticket: SessionTicket, path: str) -> "Socket":
        from aliquot.client._sockets import Socket

        return Socket(ticket.gateway_url + path, ticket.ticket, self._trust(ticket))

    def _trust(self, ticket: SessionTicket) -> ssl.SSLContext | bool:
        if ticket.gateway_ca is None:
            return self._verify
        return Credentials(ticket.gateway_url, ca=ticket.gateway_ca).verify()

    @contextlib.contextmanager
    def _call(
        self,
        method: str,
        path: str,
        ticket: SessionTicket,
        query: Mapping[str, object],
        timeout: httpx2.Timeout,
        content: Iterable[bytes] | None = None,
    ) -> Iterator[httpx2.Response]:
        try:
            with httpx2.stream(
                method,
                ticket.gateway_url + path,
                params={name: "true" if it is True else str(it) for name, it in query.items()},
                content=content,
                headers={"Authorization": f"Bearer {ticket.ticket}"},
                timeout=timeout,
                verify=self._trust(ticket),
            ) as reply:
                if not reply.is_success:
                    raise _refusal(reply, ticket.gateway_url)
                yield reply
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise UnavailableError(
                f"Cannot reach the gateway at {ticket.gateway_url}: {error}"
            ) from error
        except httpx2.HTTPError as error:
            raise UnavailableError(
                "The connection to the session was lost.", "connection_lost"
            ) from error


def _refusal(reply: httpx2.Response, gateway: str) -> AliquotError:
    try:
        problem = Problem.model_validate_json(reply.read())
    except ValidationError:
        return UnavailableError(f"The gateway at {gateway} answered {reply.status_code}.")
    return error_for(problem.status, problem.detail, problem.code)


def _log_frames(pieces: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    pending = bytearray()
    for piece in pieces:
        pending += piece
        while len(pending) >= LOG_FRAME.size:
            at, length = LOG_FRAME.unpack_from(pending)
            end = LOG_FRAME.size + length
            if len(pending) < end:
                break
            if length:
                yield at, bytes(pending[LOG_FRAME.size : end])
            del pending[:end]


def _counted(pieces: Iterable[bytes], progress: Progress | None) -> Iterator[bytes]:
    total = 0
    for piece in pieces:
        yield piece
        total += len(piece)
        if progress:
            progress(total)


def _sendable(path: str) -> str:
    try:
        path.encode()
    except UnicodeEncodeError:
        raise InvalidError(f"{path!r} is not UTF-8: copy the folder that holds it.") from None
    return path


@contextlib.contextmanager
def _local_files(path: str) -> Iterator[None]:
    from aliquot.runtimes import courier

    try:
        yield
    except courier.CopyError as error:
        raise InvalidError(str(error), "copy_failed") from error
    except FileNotFoundError as error:
        raise NotFoundError(courier.explain(error, path), "no_such_file") from error
    except OSError as error:
        raise InvalidError(courier.explain(error, path), "copy_failed") from error
