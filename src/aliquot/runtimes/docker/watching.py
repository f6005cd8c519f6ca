"""One member's container, from its start to its end."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Callable
from datetime import datetime

import aiohttp

from aliquot.model.clock import from_datetime, system_clock
from aliquot.model.quantities import format_size
from aliquot.model.sync import EndCause, MemberSpec
from aliquot.runtimes.containers import APP_PORT
from aliquot.runtimes.docker.engine import FAILURES, Json, ignoring_absence, is_refusal
from aliquot.runtimes.docker.homes import LAST_WORD
from aliquot.runtimes.docker.host import Host
from aliquot.runtimes.docker.output import Output
from aliquot.runtimes.docker.records import Ending, MemberRecord, RunRecord
from aliquot.runtimes.interface import Member
from aliquot.runtimes.jupyter import READY_PATH

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1
_PROBE_SECONDS = 0.05
_RECHECK_SECONDS = (0.25, 60)
"""First and longest: an event may be lost, or come before the container's state has changed."""
_AFTERMATH_SECONDS = 1
"""How long the engine may take to tell us that a signal was someone else's doing."""

_KILLED = 137
_OVER = ("exited", "stopped", "dead")
_REMOVED = "Its container was stopped or removed from outside Aliquot."


class WatchedMember:
    def __init__(
        self, host: Host, run: RunRecord, spec: MemberSpec, save: Callable[[], None]
    ) -> None:
        self.id = Member(run.spec.id, spec.rank)
        self.record: MemberRecord = next(m for m in run.members if m.rank == spec.rank)
        self.container_id: str | None = None
        self._host = host
        self._run = run
        self._spec = spec
        self._save = save
        self._news = asyncio.Event()
        self._began = asyncio.Event()
        self._stop = asyncio.Event()
        self._was_signalled = self._was_removed = False
        self._started_at = 0
        if self.record.running_since is not None:
            self._began.set()
        if run.stop_at is not None:
            self.stop()

    def notice(self, action: str | None = None) -> None:
        """The engine has had an event for it, or may have."""
        self._was_signalled |= action == "kill" and not self._stop.is_set()
        self._was_removed |= action in ("destroy", "remove")
        self._news.set()

    def stop(self) -> None:
        self._stop.set()

    async def watch(self) -> Ending:
        """Starts the container if it has never run. Outlasts an engine that is away."""
        output = Output(self._host.engine, self.id, self._host.layout.log(self.id), self._begin)
        with contextlib.closing(output):
            while True:
                try:
                    return await self._watch(output)
                except FAILURES as error:
                    log.debug("Watching %s failed and will be retried: %s", self.id, error)
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _watch(self, output: Output) -> Ending:
        engine = self._host.engine
        found = await engine.inspect(self.id)
        if found is None:
            return self._lost(self._host.watched_until)
        if not _time(found["State"]["StartedAt"]) and found["State"]["Status"] not in _OVER:
            if self._stop.is_set():
                return self._cut_short(system_clock())
            if problem := await self._start():
                return Ending(at=system_clock(), cause="start_failed", message=problem)
            found = await engine.inspect(self.id)
        if found:
            self.container_id = found["Id"]
            self._started_at = _time(found["State"]["StartedAt"])
            if not _is_over(found):
                found = await self._while_running(found, output)
        if found is None:
            return self._lost(system_clock())
        try:
            await output.catch_up()
        except FAILURES as error:
            if not is_refusal(error):
                raise
        return await self._explain(found["State"], output)

    async def _start(self) -> str | None:
        try:
            await self._host.engine.container(self.id).start()
        except FAILURES as error:
            if not is_refusal(error):
                raise
            return _explain_refusal(str(getattr(error, "message", error)))
        return None

    async def _while_running(self, found: Json, output: Output) -> Json | None:
        helpers = [self._copy(output), self._pass_on_stop(), self._await_readiness(found)]
        tasks = [asyncio.create_task(helper) for helper in helpers]
        soonest, longest = _RECHECK_SECONDS
        patience = soonest
        try:
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(patience):
                        await self._news.wait()
                patience = soonest if self._news.is_set() else min(2 * patience, longest)
                self._news.clear()
                latest = await self._host.engine.inspect(self.id)
                if latest is None or _is_over(latest):
                    return latest
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _copy(self, output: Output) -> None:
        while True:
            with contextlib.suppress(*FAILURES):
                await output.follow()
            self.notice()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _pass_on_stop(self) -> None:
        await self._stop.wait()
        # Before its command has begun, the container may not listen for the signal yet.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._began.wait(), _AFTERMATH_SECONDS)
        kill_at = (self._run.stop_at or 0) + self._run.spec.grace_ms
        while True:
            # The engine keeps the time, so the kill comes even if we have gone.
            seconds = max(0, math.ceil((kill_at - system_clock()) / 1000))
            with contextlib.suppress(*FAILURES), ignoring_absence():
                await self._host.engine.container(self.id).stop(t=seconds)
            self.notice()
            await asyncio.sleep(_RETRY_SECONDS)

    def _begin(self) -> None:
        if not self._began.is_set():
            self._began.set()
            if self._run.spec.command:
                self._runs_since(self._started_at)

    def _runs_since(self, at: int) -> None:
        self.record.running_since = at
        self._save()

    async def _await_readiness(self, found: Json) -> None:
        if self._run.spec.command or self.record.running_since is not None:
            return
        url = f"http://{address_of(found)}:{APP_PORT}{READY_PATH}"
        headers = {"Authorization": f"token {self._run.spec.app_secret}"}
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=5)) as http:
            while True:
                with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                    async with http.get(url, headers=headers, allow_redirects=False) as reply:
                        if reply.status == 200:
                            self._runs_since(system_clock())
                            return
                await asyncio.sleep(_PROBE_SECONDS)

    async def _explain(self, state: Json, output: Output) -> Ending:
        code, at = state["ExitCode"], _time(state["FinishedAt"]) or system_clock()

        def ending(cause: EndCause, message: str | None = None) -> Ending:
            return Ending(at=at, cause=cause, message=message, exit_code=code)

        if self._run.stop_at is not None and self._run.stop_at <= at:
            return self._cut_short(at, code)
        last_word = self._last_word()
        if code and (state.get("OOMKilled") or last_word == b"memory"):  # Podman 4 never says
            limit = format_size(self._spec.memory_mib)
            return ending("out_of_memory", f"It ran out of memory: its limit is {limit}.")
        self._was_signalled |= last_word == b"signal"
        if code == _KILLED and not self._was_signalled:
            await asyncio.sleep(_AFTERMATH_SECONDS)
        # Podman gives a negative code to a container whose end it has missed.
        if self._was_signalled or (code == _KILLED and self._was_removed) or code < 0:
            return ending("lost", _REMOVED)
        if self.record.running_since is not None:
            return ending("exited")
        said = output.last(1000).decode(errors="replace").strip().rpartition("\n")[2][:300]
        if self._began.is_set():
            return ending("start_failed", f"JupyterLab ended before it was ready. {said}".strip())
        return ending("start_failed", said if code == 127 and said else _explain_refusal(said))

    def _last_word(self) -> bytes:
        try:
            with (self._host.layout.member(self.id) / LAST_WORD).open("rb") as file:
                return file.read(16).strip()
        except OSError:
            return b""

    def _cut_short(self, at: int, code: int | None = None) -> Ending:
        cause: EndCause = "start_failed" if self._run.failure else "stopped"
        return Ending(at=at, cause=cause, message=self._run.failure, exit_code=code)

    def _lost(self, at: int) -> Ending:
        if self._run.stop_at is not None:
            return self._cut_short(at)
        return Ending(at=at, cause="lost", message=_REMOVED)


def address_of(container: Json) -> str:
    networks = container["NetworkSettings"].get("Networks") or {}
    return next((network["IPAddress"] for network in networks.values()), "")


def _is_over(container: Json) -> bool:
    return container["State"]["Status"] in _OVER


def _time(text: str) -> int:
    """0 for what has not happened."""
    return max(0, from_datetime(datetime.fromisoformat(text)))


def _explain_refusal(said: str) -> str:
    lowered = said.lower()
    if "/bin/sh" in said and "no such file" in lowered:
        return "The image has no /bin/sh, which Aliquot needs."
    if "exec format error" in lowered:
        return "The image is not built for this kind of processor."
    if "cdi device" in lowered or "device driver" in lowered:
        return "The engine cannot give it its cards: an admin should run `aliquot doctor` there."
    return f"Its container cannot start: {said.strip().rstrip('.')[-300:] or 'it ended at once'}."
