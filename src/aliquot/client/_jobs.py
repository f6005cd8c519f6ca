"""Arrays and schedules. Both take the options of `sessions.run`."""

from __future__ import annotations

import builtins
import time
from collections.abc import Iterator, Sequence
from typing import Unpack

from aliquot.client._http import Namespace, Query, path
from aliquot.client._sessions import SessionOptions, WaitTimeoutError, session_request
from aliquot.client._values import Duration, body, length_of
from aliquot.model.api.jobs import (
    Array,
    ArrayCreate,
    Firing,
    Missed,
    Overlap,
    Schedule,
    ScheduleCreate,
    ScheduleUpdate,
)
from aliquot.model.api.sessions import Session, SessionCreate
from aliquot.model.errors import InvalidError

_POLL_SECONDS = 50


class Arrays(Namespace):
    def create(
        self,
        indexes: str,
        command: Sequence[str] | None = None,
        *,
        parallel: int | None = None,
        **options: Unpack[SessionOptions],
    ) -> Array:
        """A job for each of `indexes`, such as "0-99". Each has its own in ALIQUOT_ARRAY_INDEX."""
        # Checked first, so that a slip costs no upload.
        request = body(ArrayCreate, indexes=indexes, parallel=parallel, job=SessionCreate())
        request.job = session_request(self._http, "job", command, options)
        return self._http.post(Array, "/arrays", request)

    def list(self, *, ended: bool = False, all_users: bool = False) -> builtins.list[Array]:
        """Your own that have not ended, newest first, unless told otherwise."""
        return self._http.list(Array, "/arrays", {"ended": ended, "all_users": all_users})

    def get(self, array: str | Array) -> Array:
        return self._http.get(Array, _path(array))

    def jobs(self, array: str | Array) -> builtins.list[Session]:
        """Those that it has made so far, by index."""
        return self._http.list(Session, _path(array, "jobs"))

    def resume(self, array: str | Array) -> Array:
        """Queues its paused jobs again."""
        return self._http.post(Array, _path(array, "resume"))

    def stop(self, array: str | Array) -> Array:
        """Stops its jobs, and makes no more."""
        return self._http.post(Array, _path(array, "stop"))

    def watch(self, array: str | Array, *, timeout: Duration | None = None) -> Iterator[Array]:
        """The array as it is now, then after each change until it has ended."""
        deadline = time.monotonic() + (float("inf") if timeout is None else length_of(timeout))
        current = self.get(array)
        yield current
        while current.ended_at is None:
            wait = min(deadline - time.monotonic(), _POLL_SECONDS)
            if wait <= 0:
                raise WaitTimeoutError(f"Gave up waiting: {current.name} is {current.state}.")
            query: Query = {"after_version": current.version, "wait": round(wait, 3)}
            current = self._http.get(Array, _path(current), query, wait)
            yield current

    def wait(self, array: str | Array, *, timeout: Duration | None = None) -> Array:
        """Returns it once it has ended: look at its `state`."""
        return next(now for now in self.watch(array, timeout=timeout) if now.ended_at)


class Schedules(Namespace):
    def create(
        self,
        schedule: str,
        cron: str,
        command: Sequence[str] | None = None,
        *,
        time_zone: str | None = None,
        overlap: Overlap | None = None,
        missed: Missed | None = None,
        **options: Unpack[SessionOptions],
    ) -> Schedule:
        """`cron` is like "30 2 * * *". A recipe or an upload is taken as it is now."""
        rules = {"time_zone": time_zone, "overlap": overlap, "missed": missed}
        request = body(ScheduleCreate, name=schedule, cron=cron, job=SessionCreate(), **rules)
        request.job = session_request(self._http, "job", command, options)
        return self._http.post(Schedule, "/schedules", request)

    def list(self, *, all_users: bool = False) -> builtins.list[Schedule]:
        return self._http.list(Schedule, "/schedules", {"all_users": all_users})

    def get(self, schedule: str) -> Schedule:
        return self._http.get(Schedule, path("schedules", schedule))

    def update(
        self,
        schedule: str,
        command: Sequence[str] | None = None,
        *,
        cron: str | None = None,
        time_zone: str | None = None,
        overlap: Overlap | None = None,
        missed: Missed | None = None,
        **options: Unpack[SessionOptions],
    ) -> Schedule:
        """A command or any of a job's options replaces its whole job."""
        has_job = command or any(
            value not in (None, {}, []) for name, value in options.items() if name != "progress"
        )
        if has_job and not (command or options.get("recipe") or options.get("recipe_file")):
            raise InvalidError("A schedule's job is replaced whole: give its command too.")
        job = session_request(self._http, "job", command, options) if has_job else None
        return self._update(
            schedule, cron=cron, time_zone=time_zone, overlap=overlap, missed=missed, job=job
        )

    def pause(self, schedule: str) -> Schedule:
        return self._update(schedule, paused=True)

    def resume(self, schedule: str) -> Schedule:
        """Times that passed during the pause get no job."""
        return self._update(schedule, paused=False)

    def run(self, schedule: str) -> Firing:
        """Makes a job now, under its overlap rule."""
        return self._http.post(Firing, path("schedules", schedule, "firings"))

    def firings(self, schedule: str, *, limit: int | None = None) -> builtins.list[Firing]:
        """What came of each time, newest first."""
        return self._http.list(Firing, path("schedules", schedule, "firings"), {}, limit)

    def delete(self, schedule: str) -> None:
        """Its jobs carry on."""
        self._http.send("DELETE", path("schedules", schedule))

    def _update(self, schedule: str, **fields: object) -> Schedule:
        request = body(ScheduleUpdate, **fields)
        return self._http.call("PATCH", Schedule, path("schedules", schedule), request)


def _path(array: str | Array, *rest: str) -> str:
    return path("arrays", array if isinstance(array, str) else array.id, *rest)
