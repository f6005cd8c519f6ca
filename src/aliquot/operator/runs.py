"""Starts each desired run at most once, stops it when asked, and keeps how it ended."""

import asyncio
from dataclasses import dataclass
from functools import partial

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.sync import Desired, DesiredRun, EndCause, Receipt, RunReport, RunSpec
from aliquot.operator.attempts import Attempts, Task
from aliquot.operator.outbox import Outbox
from aliquot.operator.volumes import Volumes
from aliquot.runtimes.interface import Runtime

_REPEAT_STOP_MS = 10 * SECOND

# Once reported, a run that has not been begun would be lost to a restart. So short waits are not.
_QUIET_WAIT_MS = 5 * SECOND

_REMEMBER_MS = 10 * MINUTE


@dataclass
class _Run:
    id: str
    known_since: int
    spec: RunSpec | None = None
    """None for a run that the server has not asked for."""
    seen: bool = False
    """The runtime has had it, so it must not be begun again."""
    stop_wanted: bool = False
    failure: str | None = None
    """Why we have given up on starting it."""
    observed: RunReport | None = None
    starting: Task | None = None
    stopping: Task | None = None
    stop_sent: bool = False
    outcome: RunReport | None = None

    @property
    def ms_to_cap(self) -> int | None:
        if self.spec is None or self.spec.max_runtime_ms is None or self.observed is None:
            return None
        return self.spec.max_runtime_ms - self.observed.running_ms

    @property
    def ms_to_settle(self) -> int:
        if self.spec is None or self.observed is None or self.observed.state != "running":
            return 0
        return max(0, self.spec.settle_ms - self.observed.running_ms)

    @property
    def is_capped(self) -> bool:
        return self.ms_to_cap is not None and self.ms_to_cap <= 0

    @property
    def must_stop(self) -> bool:
        return self.stop_wanted or self.is_capped or self.failure is not None


@dataclass
class _Stored:
    """An end that the server has stored. Its feed may lag, and still ask for the run."""

    outcome: RunReport
    receipt: Receipt
    at: int


class Runs:
    def __init__(
        self, runtime: Runtime, outbox: Outbox, volumes: Volumes, attempts: Attempts
    ) -> None:
        self._runtime = runtime
        self._reports = outbox.runs
        self._volumes = volumes
        self._attempts = attempts
        self._runs: dict[str, _Run] = {}
        self._stored: dict[str, _Stored] = {}
        self._forgetting: dict[str, Task] = {}
        self._observing = Task("Observing the runs")
        self.is_current = False
        """Whether the last look at the runtime succeeded."""

    def __len__(self) -> int:
        return len(self._runs)

    def running(self) -> list[RunReport]:
        observed = (run.observed for run in self._runs.values())
        return [report for report in observed if report and report.state == "running"]

    def accept(self, desired: Desired, now: int) -> None:
        for wanted in desired.runs:
            self._accept_run(wanted, desired, now)
        listed = {wanted.spec.id for wanted in desired.runs}
        no_longer_asked = self._runs.keys() - listed if desired.full else set()
        for run_id in no_longer_asked.union(desired.settled_runs):
            # What was never begun need not be. Whatever was carries on, and is reported.
            run = self._runs.get(run_id)
            if run is None or run.seen:
                continue
            if run.starting or run_id in self._reports.latest:
                run.stop_wanted = True
            else:
                del self._runs[run_id]
        for run_id in desired.strays_to_stop:
            if run_id not in self._stored:
                self._runs.setdefault(run_id, _Run(run_id, now)).stop_wanted = True
        for run_id, stored in list(self._stored.items()):
            if now - stored.at < _REMEMBER_MS:
                break
            if run_id not in listed and not _precedes(desired, stored.receipt):
                del self._stored[run_id]

    def acknowledge(self, outcome: RunReport, receipt: Receipt, now: int) -> None:
        self._stored[outcome.id] = _Stored(outcome, receipt, now)
        self._runs.pop(outcome.id, None)
        self._reports.drop(outcome.id)
        self._forgetting[outcome.id] = Task(f"Removing run {outcome.id}")

    async def step(self, now: int) -> int | None:
        # Nothing is begun, or declared gone, on a guess about what the runtime has.
        if not await self._observe(now):
            return self._observing.due
        due = [run for run in self._runs.values() if self._needs_action(run, now)]
        await asyncio.gather(
            *(self._act(run, now) for run in due),
            *(self._forget(*entry, now) for entry in self._forgetting.items()),
        )
        if due and not await self._observe(now):
            return self._observing.due
        deadlines = [task.due for task in self._forgetting.values()]
        deadlines += [at for run in self._runs.values() for at in self._deadlines(run, now)]
        return min(deadlines, default=None)

    def _accept_run(self, wanted: DesiredRun, desired: Desired, now: int) -> None:
        run_id = wanted.spec.id
        if stored := self._stored.get(run_id):
            if not _precedes(desired, stored.receipt):  # the server has forgotten, in a restore
                self._reports.put(run_id, stored.outcome)
            return
        run = self._runs.setdefault(run_id, _Run(run_id, now))
        # Our own word that it waits is no sign that the runtime has had it.
        run.seen |= wanted.seen and run.spec is None
        run.spec = wanted.spec
        run.stop_wanted |= wanted.want == "stopped"

    async def _observe(self, now: int) -> bool:
        if not self.is_current and now < self._observing.due:
            return False
        reports = await self._attempts.make(self._observing, self._runtime.observe, now)
        self.is_current = reports is not None
        if reports is None:
            return False
        observed = {report.id: report for report in reports}
        for run_id in observed:
            if run_id not in self._runs and run_id not in self._stored:
                self._runs[run_id] = _Run(run_id, now)
        for run in self._runs.values():
            if run.outcome is None and (report := self._report(run, observed.get(run.id), now)):
                self._reports.put(run.id, report)
                if report.state == "ended":
                    run.outcome = report
        return True

    def _report(self, run: _Run, observed: RunReport | None, now: int) -> RunReport | None:
        if observed:
            run.seen, run.observed = True, observed
            if run.ms_to_settle:
                return observed.model_copy(update={"state": "starting"})
            if observed.cause != "stopped" or run.stop_wanted:
                return observed
            if run.failure and not observed.running_ms:
                return observed.model_copy(update={"cause": "start_failed", "message": run.failure})
            if run.is_capped:
                return observed.model_copy(update={"cause": "runtime_cap"})
            return observed
        if run.seen:
            return _ended(run, "lost", "The cluster has no trace of it any more.")
        if run.stop_sent:
            if run.stop_wanted:
                return _ended(run, "stopped", None)
            return _ended(run, "start_failed", run.failure)
        if run.spec and now - run.known_since >= _QUIET_WAIT_MS:
            message = self._obstacle(run)
            return RunReport(id=run.id, state="starting", message=message, holds=run.spec.members)
        return None

    def _needs_action(self, run: _Run, now: int) -> bool:
        if run.outcome:
            return False
        if run.must_stop:
            return run.stopping is None or run.stopping.due <= now
        if run.seen or run.spec is None:
            return False
        if obstacle := self._obstacle(run):
            # Until the server knows of the wait, our successor would begin the run, and our
            # verdict might arrive after that.
            is_known = run.id in self._reports.latest and run.id not in self._reports.unconfirmed
            if is_known and now - run.known_since >= run.spec.start_deadline_ms:
                run.failure = obstacle
                return True
            return run.starting is not None and run.starting.due <= now
        return True

    def _obstacle(self, run: _Run) -> str | None:
        if run.starting and run.starting.error:
            return f"The runtime cannot start it: {run.starting.error}"
        mounts = run.spec.mounts if run.spec else []
        return next(filter(None, map(self._volumes.obstacle, mounts)), None)

    async def _act(self, run: _Run, now: int) -> None:
        if run.must_stop:
            task = run.stopping = run.stopping or Task(f"Stopping run {run.id}")
            await self._attempts.make(task, partial(self._runtime.stop, run.id), now)
            if task.error is None:
                run.stop_sent, task.due = True, now + _REPEAT_STOP_MS
        elif run.spec:
            task = run.starting = run.starting or Task(f"Starting run {run.id}")
            await self._attempts.make(task, partial(self._runtime.start, run.spec), now)
            run.seen |= task.error is None

    async def _forget(self, run_id: str, task: Task, now: int) -> None:
        if task.due <= now:
            await self._attempts.make(task, partial(self._runtime.forget, run_id), now)
            if task.error is None:
                del self._forgetting[run_id]

    def _deadlines(self, run: _Run, now: int) -> list[int]:
        if run.outcome:
            return []
        if run.must_stop:
            return [run.stopping.due if run.stopping else now]
        if run.ms_to_settle:
            return [now + run.ms_to_settle]
        if run.observed and run.observed.state == "running" and run.ms_to_cap is not None:
            return [now + run.ms_to_cap]
        if run.seen or run.spec is None:
            return []
        waits = (run.spec.start_deadline_ms, _QUIET_WAIT_MS)
        deadlines = [run.known_since + wait for wait in waits if now < run.known_since + wait]
        return [*deadlines, run.starting.due] if run.starting else deadlines


def _precedes(desired: Desired, receipt: Receipt) -> bool:
    return desired.epoch == receipt.epoch and desired.position < receipt.position


def _ended(run: _Run, cause: EndCause, message: str | None) -> RunReport:
    running_ms = run.observed.running_ms if run.observed else 0
    run.observed = None
    return RunReport(id=run.id, state="ended", cause=cause, message=message, running_ms=running_ms)
