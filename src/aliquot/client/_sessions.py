"""Starting, watching and ending sessions."""

from __future__ import annotations

import builtins
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from aliquot.client._http import Http, Namespace, path
from aliquot.client._recipes import File, fill
from aliquot.client._values import (
    Amount,
    Cpus,
    Duration,
    Size,
    body,
    decimal,
    length_of,
    mebibytes,
    milli_cpus,
    seconds,
)
from aliquot.model.api.credits import Refund
from aliquot.model.api.fleet_map import Availability
from aliquot.model.api.sessions import (
    Quote,
    Session,
    SessionCreate,
    SessionEvent,
    SessionResume,
    SessionTicket,
    TicketRequest,
)
from aliquot.model.errors import AliquotError
from aliquot.model.ids import is_id

if TYPE_CHECKING:
    from aliquot.client.streams import SessionStreams

SessionRef = str | Session
"""A name, an id, or a session that an earlier call returned."""

_POLL_SECONDS = 50
# Why a session waits can change without a new version.
_QUEUED_POLL_SECONDS = 2


class WaitTimeoutError(AliquotError, TimeoutError):
    """The session did not reach the state in time. It carries on: wait again, or stop it."""

    status = 408
    code = "wait_timeout"


class SizeOptions(TypedDict, total=False):
    """A preset, or a size of one's own. With neither, the default preset."""

    preset: str | None
    vram: Size | None
    cores: float | None
    gpus: int | None
    offering: str | None
    cpu: Cpus | None
    memory: Size | None


class SessionOptions(SizeOptions, total=False):
    name: str | None
    members: int | None
    prefer_same: str | None
    require_same: str | None
    ray: bool | None
    image: str | None
    volumes: Sequence[str] | None
    env: Mapping[str, str] | None
    secrets: Sequence[str] | None
    workdir: str | None
    priority: int | None
    spot: bool | None
    max_runtime: Duration | None
    group: str | None
    workspace: str | None
    cluster: str | None
    region: str | None
    node_pool: str | None
    retries: int | None
    retry_delay: Duration | None
    after: Sequence[str] | None
    """Names or ids of the jobs and arrays that must complete first."""
    upload: File | None
    """A folder to run in a copy of, less what git ignores."""
    progress: Callable[[str], None] | None
    """Is told, in sentences, how the upload goes."""
    recipe: str | None
    """`[PUBLISHER/]NAME[@VERSION]`. The other options override it, as they do `recipe_file`."""
    recipe_file: File | None
    parameters: Mapping[str, str] | None


class Sessions(Namespace):
    """Calls that change a session return at once; `wait` waits."""

    def start(
        self, command: Sequence[str] | None = None, **options: Unpack[SessionOptions]
    ) -> Session:
        """Queues an interactive session: JupyterLab, or `command`."""
        request = session_request(self._http, "interactive", command, options)
        return self._http.post(Session, "/sessions", request)

    def run(
        self, command: Sequence[str] | None = None, **options: Unpack[SessionOptions]
    ) -> Session:
        """Queues a job. Its command may come from its recipe."""
        request = session_request(self._http, "job", command, options)
        return self._http.post(Session, "/sessions", request)

    def quote(
        self,
        command: Sequence[str] | None = None,
        *,
        kind: Literal["interactive", "job"] = "interactive",
        **options: Unpack[SessionOptions],
    ) -> Quote:
        """What the request would get, cost and wait for. Starts nothing."""
        request = session_request(self._http, kind, command, {**options, "upload": None})
        return self._http.call("POST", Quote, "/sessions/quote", request)

    def availability(self, *, group: str | None = None) -> builtins.list[Availability]:
        """Each preset on each offering that you may use, and how many there is room for."""
        return self._http.list(Availability, "/availability", {"group": group})

    def list(
        self,
        *,
        terminated: bool = False,
        all_users: bool = False,
        owner: str | None = None,
        state: str | None = None,
        group: str | None = None,
        workspace: str | None = None,
        search: str | None = None,
        limit: int | None = None,
    ) -> builtins.list[Session]:
        """Your own sessions that have not terminated, newest first, unless told otherwise."""
        return self._http.list(
            Session,
            "/sessions",
            {
                "terminated": terminated,
                "all_users": all_users,
                "owner": owner,
                "state": state,
                "group": group,
                "workspace": workspace,
                "search": search,
            },
            limit,
        )

    def queue(self) -> builtins.list[Session]:
        """The queued sessions that you may see, each with why it waits."""
        return self._http.list(Session, "/queue")

    def get(self, session: SessionRef) -> Session:
        return self._http.get(Session, _path(session))

    def events(self, session: SessionRef) -> builtins.list[SessionEvent]:
        """Oldest first."""
        return self._http.list(SessionEvent, _path(session, "events"))

    def pause(self, session: SessionRef) -> Session:
        return self._http.post(Session, _path(session, "pause"))

    def resume(self, session: SessionRef, **size: Unpack[SizeOptions]) -> Session:
        """Queues it again; any size given replaces its own."""
        request = body(SessionResume, **fields_of(size))
        return self._http.post(Session, _path(session, "resume"), request)

    def extend(self, session: SessionRef) -> Session:
        """Puts off the idle pause that it has been warned of, if policy allows."""
        return self._http.post(Session, _path(session, "extend"))

    def stop(self, session: SessionRef) -> Session:
        return self._http.post(Session, _path(session, "stop"))

    def refund(
        self, session: SessionRef, amount: Amount | None = None, *, note: str | None = None
    ) -> Session:
        """Gives its owner back `amount`, or all that it cost."""
        request = body(Refund, amount=decimal(amount), note=note)
        return self._http.post(Session, _path(session, "refund"), request)

    def watch(self, session: SessionRef, *, timeout: Duration | None = None) -> Iterator[Session]:
        """The session as it is now, then after each change until it has terminated.

        It may repeat an unchanged session, and skip a state that lasted only a moment.
        """
        deadline = time.monotonic() + (float("inf") if timeout is None else length_of(timeout))
        current = self.get(session)
        yield current
        while current.state != "terminated":
            left = deadline - time.monotonic()
            if left <= 0:
                raise WaitTimeoutError(f"Gave up waiting: {current.name} is {current.state}.")
            wait = min(left, _QUEUED_POLL_SECONDS if current.state == "queued" else _POLL_SECONDS)
            current = self._http.get(
                Session,
                _path(current),
                {"after_version": current.version, "wait": round(wait, 3)},
                wait,
            )
            yield current

    def wait(
        self, session: SessionRef, until: str = "running", *, timeout: Duration | None = None
    ) -> Session:
        """Returns it once it is in state `until`, paused or terminated: look at its `state`."""
        return next(
            current
            for current in self.watch(session, timeout=timeout)
            if current.state in (until, "paused", "terminated")
        )

    def ticket(self, session: SessionRef, request: TicketRequest) -> SessionTicket:
        """A short-lived pass for the session's gateway; `streams` gets these by itself."""
        return self._http.call("POST", SessionTicket, _path(session, "tickets"), request)

    def streams(self, session: SessionRef) -> SessionStreams:
        """Logs, commands, files and the browser link, all through the session's gateway."""
        from aliquot.client.streams import SessionStreams

        # A name can pass to a new session between two tickets.
        if isinstance(session, str) and not is_id(session):
            session = self.get(session)
        return SessionStreams(
            lambda request: self.ticket(session, request), self._http.credentials.verify()
        )


def session_request(
    http: Http, kind: str, command: Sequence[str] | None, options: Mapping[str, Any]
) -> SessionCreate:
    """What these options ask for, over the recipe that they name, if any. It sends their upload."""
    fields = fields_of(options)
    recipe, file, parameters, folder, progress = (
        fields.pop(name, None)
        for name in ("recipe", "recipe_file", "parameters", "upload", "progress")
    )
    request = body(SessionCreate, kind=kind, command=command, **fields)
    if recipe or file or parameters:
        request = body(SessionCreate, **fill(http, recipe, file, parameters, request).session)
    if folder is None:
        return request
    from aliquot.client._uploads import upload_for

    return upload_for(http, request, folder, progress or (lambda _: None))


def _path(session: SessionRef, *rest: str) -> str:
    return path("sessions", session if isinstance(session, str) else session.id, *rest)


def fields_of(options: Mapping[str, Any]) -> dict[str, Any]:
    fields = dict(options)
    converted = {
        "vram_mib": mebibytes(fields.pop("vram", None)),
        "cores_percent": fields.pop("cores", None),
        "cpu_milli": milli_cpus(fields.pop("cpu", None)),
        "memory_mib": mebibytes(fields.pop("memory", None)),
        "max_runtime_seconds": seconds(fields.pop("max_runtime", None)),
        "retry_delay_seconds": seconds(fields.pop("retry_delay", None)),
    }
    return converted | fields
