"""One run's life: make its pods once, follow them, end them, and keep how it went."""

import asyncio
import contextlib
import logging

from aliquot.model.clock import MINUTE, SECOND, system_clock
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import format_duration, parse_duration
from aliquot.model.sync import MemberReport, RunReport
from aliquot.runtimes.containers import place_at
from aliquot.runtimes.kubernetes import hami, names
from aliquot.runtimes.kubernetes.api import ApiError
from aliquot.runtimes.kubernetes.cluster import Cluster
from aliquot.runtimes.kubernetes.launch import Launch
from aliquot.runtimes.kubernetes.members import AWAITS_OTHERS, Obstacle, Verdict
from aliquot.runtimes.kubernetes.pods import MemberPod
from aliquot.runtimes.kubernetes.record import Record

log = logging.getLogger(__name__)

_ROUNDING_MS = SECOND
"""Kubernetes rounds times down. Until the true time is known, we count too little."""
_LAUNCH_SECONDS = 10
_NEVER_RAN = ("start_failed", "refused")


class Run:
    def __init__(self, cluster: Cluster, record: Record, launch: Launch | None) -> None:
        """With no `launch` it is adopted, and no pod of it is ever made."""
        self.record = record
        self.pods = [MemberPod(cluster, record, member) for member in record.members]
        self._cluster = cluster
        self._launch = launch
        self._status = record.status
        self._address = names.path("aliquotsessions", record.namespace, record.name)
        self._wanted: Verdict | None = None
        self._known_ms = 0
        self._waiting: str | None = None
        self._obstacles: dict[tuple[int, str, str], int] = {}
        self._poked = asyncio.Event()
        self._launched = asyncio.Event()
        if launch is None and self._status.phase is None:
            if all((record.namespace, pod.name) in cluster.pods.items for pod in self.pods):
                self._status = self._status.model_copy(update={"phase": "Starting"})
            else:
                self.stop(Verdict("refused", "The operator was restarted while it made the pods."))
        self._task = asyncio.create_task(self._keep())

    @property
    def has_ended(self) -> bool:
        return self._status.phase == "Ended" and all(pod.is_gone for pod in self.pods)

    @property
    def is_running(self) -> bool:
        return self._status.running_since is not None and self._status.phase != "Ended"

    def poke(self) -> None:
        self._poked.set()

    def stop(self, verdict: Verdict) -> None:
        self._wanted = self._wanted or verdict
        self.poke()

    async def close(self) -> None:
        """Pods that are being made get a moment, since no other operator will make them."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._launched.wait(), _LAUNCH_SECONDS)
        self._task.cancel()
        for pod in self.pods:
            pod.close()
        await asyncio.wait([self._task])

    def report(self, now: int) -> RunReport:
        status = self._status
        report = RunReport(id=self.record.name, state="starting", holds=self.record.members)
        report.session_id = self.record.session
        report.session_name, report.user_name = self.record.session_name, self.record.user
        if self.has_ended:
            report.state, report.cause, report.message = "ended", status.cause, status.message
            report.members, report.failed_member = status.members, status.failed_member
        elif status.running_since is not None:
            address = self.pods[0].address
            report.state, report.address = "running", address and place_at(address).peer
        else:
            report.message = self._waiting
        is_final = status.phase == "Ended"
        report.running_ms = status.running_ms if is_final else self._time_so_far(now)
        return report

    def _time_so_far(self, now: int) -> int:
        """It stands still while a node is silent, and catches up if that comes back."""
        since = self._status.running_since
        if since is None:
            return 0
        live = [pod for pod in self.pods if pod.state.has_started and not pod.state.is_over]
        if live:
            until = max(pod.silent_since(now) or now for pod in live)
            self._known_ms = max(self._known_ms, until - since - _ROUNDING_MS)
        return self._known_ms

    async def _keep(self) -> None:
        failures = 0
        while not self.has_ended:
            self._poked.clear()
            try:
                due = await self._step(system_clock())
                failures = 0
            except Exception as error:
                if not failures:
                    log.warning("Run %s will be tried again: %s", self.record.name, error)
                    log.debug("It failed here", exc_info=True)
                failures += 1
                due = system_clock() + min(10 * SECOND, 50 << min(failures, 10))
            self._cluster.changed.set()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(due and max(0, due - system_clock()) / 1000):
                    if not self.has_ended:
                        await self._poked.wait()

    async def _step(self, now: int) -> int | None:
        """Returns when to step again if nothing happens before."""
        if self._launch and not self._wanted:
            await self._make_pods(self._launch, now)
        self._launch = None
        self._launched.set()
        for pod in self.pods:
            await pod.look(now)
        due: list[int | None] = []
        if self._status.phase != "Ended":
            due.append(await self._follow(now))
        if self._status.phase == "Ended":
            for pod in self.pods:
                await pod.remove()
        return min(filter(None, due + [pod.look_again_at for pod in self.pods]), default=None)

    async def _make_pods(self, launch: Launch, now: int) -> None:
        try:
            await launch.proceed(self.record.uid)
        except InvalidError as error:
            self.stop(Verdict("start_failed", error.message))
        except ConflictError as error:
            self.stop(Verdict("refused", error.message))
        except ApiError as error:
            # A new namespace, a quota or a webhook may refuse only for a moment.
            self._waiting = error.message
            if error.answer in (413, 422):
                self.stop(Verdict("start_failed", error.message))
            elif error.answer and now >= self.record.created_at + self._placement_ms:
                self.stop(Verdict("refused", error.message))
            else:
                raise
        else:
            await self._write(phase="Starting")
            for pod in self.pods:
                pod.expect(system_clock())

    async def _follow(self, now: int) -> int | None:
        states = [pod.state for pod in self.pods]
        starts = [state.running_since for state in states]
        since = self._status.running_since
        if since is None and all(starts):
            since = max(filter(None, starts))
        if all(state.is_over for state in states):
            await self._conclude(since)
            return None
        if since != self._status.running_since:
            phase = "Stopping" if self._status.cause else "Running"
            await self._write(phase=phase, running_since=since)
        due = None
        if self._status.cause is None:
            verdict = self._first_failure() or self._wanted
            if verdict is None and since is None:
                verdict, due = await self._weigh_obstacles(now)
            if verdict:
                await self._write(phase="Stopping", **_as_status(verdict))
            elif since is None and all(pod.has_gathered for pod in self.pods):
                addresses = [pod.address or "" for pod in self.pods]
                for pod in self.pods:
                    await pod.introduce(addresses)
        if self._status.cause:
            for pod in self.pods:
                await pod.signal(now)
        return due

    def _first_failure(self, *, unsignalled: bool = False) -> Verdict | None:
        failed = [
            pod
            for pod in self.pods
            if pod.state.has_failed and not (unsignalled and pod.state.was_signalled)
        ]
        # Pods that were never made are missing too, and that is no loss.
        if not failed or (self._status.phase is None and self._wanted):
            return None
        first = min(failed, key=lambda pod: pod.state.ended_at or 0)
        return first.state.verdict and first.state.verdict._replace(rank=first.spec.rank)

    async def _weigh_obstacles(self, now: int) -> tuple[Verdict | None, int | None]:
        """Whether to give up on the start, or else when to think again."""
        waiting = [(pod, pod.state.obstacle) for pod in self.pods if pod.state.obstacle]
        waiting.sort(key=lambda pair: pair[1] == AWAITS_OTHERS)
        self._waiting = waiting[0][1].message if waiting else None
        last_chance = self.record.created_at + _ROUNDING_MS + self.record.start_deadline_ms
        due = last_chance
        for pod, obstacle in waiting:
            kind = pod.spec.rank, obstacle.cause, obstacle.patience
            if obstacle.cause == "refused" and self._waits_for_storage():
                self._obstacles[kind] = now  # slow storage is not the node's fault
            first_seen = self._obstacles.setdefault(kind, now)
            deadline = min(first_seen + self._patience_ms(pod, obstacle), last_chance)
            if now >= deadline:
                return Verdict(
                    obstacle.cause, await self._explain(pod, obstacle), pod.spec.rank
                ), None
            # The node's lock and the claims do not poke us, so look at them now and then.
            due = min(due, deadline, now + self._placement_ms // 4)
        return None, max(due, now + 100)

    def _waits_for_storage(self) -> bool:
        claims = [(self.record.namespace, claim) for claim in self.record.claims]
        return any(map(self._cluster.volumes.is_unbound, claims))

    def _patience_ms(self, pod: MemberPod, obstacle: Obstacle) -> int:
        node = self._cluster.node(pod.spec.node)
        is_locked_out = obstacle.cause == "refused" and pod.spec.cards and node and node.is_locked
        lock_ms = hami.LOCK_MS if is_locked_out else 0
        return {
            "none": 0,
            "placement": self._placement_ms + lock_ms,
            "answer": max(self._placement_ms, MINUTE) + lock_ms,
            "start": self.record.start_deadline_ms,
        }[obstacle.patience]

    @property
    def _placement_ms(self) -> int:
        return parse_duration(self._cluster.settings.placement_deadline)

    async def _explain(self, pod: MemberPod, obstacle: Obstacle) -> str:
        if obstacle.patience != "start":
            return obstacle.message
        warning = None if pod.state.has_started else await pod.last_warning()
        limit = format_duration(self.record.start_deadline_ms)
        return f"It did not start within {limit}. {warning or obstacle.message}"

    async def _conclude(self, since: int | None) -> None:
        for pod in self.pods:
            await pod.save_log()
        verdict = self._verdict()
        states = [pod.state for pod in self.pods]
        if since is None and verdict.cause == "exited":
            said = self.pods[0].output.last_line()
            ending = f": {said}" if said else "."
            code = next((state.exit_code for state in states if state.exit_code), 0)
            message = f"It exited with code {code} before it was ready{ending}"
            verdict = Verdict("start_failed", message) if self.record.notebook else verdict
        running_ms = 0
        if since is not None and verdict.cause not in _NEVER_RAN:
            ends = [state.ended_at for state in states]
            running_ms = max(max(end - since, 0) if end else self._known_ms for end in ends)
        await self._write(
            phase="Ended",
            **_as_status(verdict),
            running_ms=running_ms,
            members=[
                MemberReport(rank=p.spec.rank, exit_code=p.state.exit_code) for p in self.pods
            ],
        )

    def _verdict(self) -> Verdict:
        """The first cause stands, but a stop that came too late is no cause."""
        cause = self._status.cause
        if cause not in (None, "stopped"):
            return Verdict(cause, self._status.message, self._status.failed_member)
        if self._status.phase is None and self._wanted:
            return self._wanted
        states = [pod.state for pod in self.pods]
        if cause and any(state.was_signalled or not state.has_started for state in states):
            own = self._first_failure(unsignalled=True)
            return own if own and own.cause != "refused" else Verdict("stopped")
        return self._first_failure() or Verdict("exited")

    async def _write(self, **changes: object) -> None:
        status = self._status.model_copy(update=changes)
        await self._cluster.api.patch(f"{self._address}/status", {"status": status.to_json()})
        self._status = status


def _as_status(verdict: Verdict) -> dict[str, object]:
    return {"cause": verdict.cause, "message": verdict.message, "failed_member": verdict.rank}
