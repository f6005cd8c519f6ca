"""One cluster's machines, as a `Runtime`. What this holds is the truth."""

import asyncio
from dataclasses import dataclass
from functools import wraps

from aliquot.model.sync import ClusterFacts, FoundVolume, VolumeReport
from aliquot.runtimes.interface import Inventory, Sample
from tests.support import scripted_cluster

_FACTS = ClusterFacts(
    runtime="kubernetes", enforcement="hami", runs_images=True, storage_classes=["standard"]
)
_BUSY, _IDLE = Sample(80, 1000, 900, 100), Sample(0, 1000, 0, 100)


@dataclass
class Run(scripted_cluster.Run):
    is_idle: bool = False
    most_ms: int = 0
    """The longest that it has been said to run."""
    vanished: bool = False


def _unreliable(call):
    @wraps(call)
    async def risky(self, *arguments):
        # Looking happens at every turn of the operator, and would drown the calls that act.
        weight = 1 if call.__name__ in ("start", "stop", "forget") else 0.03
        await self._risk(call.__name__, "before it acts", weight)
        result = call(self, *arguments)
        await self._risk(call.__name__, "after it acts", weight)
        if call.__name__ in ("start", "observe"):
            self.told_of.update(run.id for run in result or arguments)
        return result

    return risky


class Hardware:
    def __init__(self, dice, clock, nodes) -> None:
        self._dice, self._clock = dice, clock
        self.nodes = {node.name: node for node in nodes}
        self.missing_nodes: set[str] = set()
        self.failed_cards: set[str] = set()
        self.runs: dict[str, Run] = {}
        """Those that have been begun and not forgotten."""
        self.history: dict[str, Run] = {}
        self.told_of: set[str] = set()
        """Runs that some call has, without failing, shown to an operator."""
        self.volumes: dict[str, VolumeReport] = {}
        self.deleted_volumes: set[str] = set()
        self.broken_calls: set[str] = set()
        self.kills_operator = False
        self.has_changed = False
        """Since the invariants were last checked."""
        self.doorbell = asyncio.Event()

    @_unreliable
    def inventory(self):
        return Inventory(_FACTS, self.present_nodes())

    @_unreliable
    def start(self, spec):
        if spec.id in self.runs:
            return
        if spec.id in self.history:
            self._dice.fail("once", f"{spec.id} was started a second time")
        run = self.runs[spec.id] = self.history[spec.id] = Run(spec)
        self._changed(run)
        if self._is_on_broken_hardware(run):
            self._end(run, "refused")

    @_unreliable
    def stop(self, run_id):
        if run := self.runs.get(run_id):
            run.asked_to_stop = True

    @_unreliable
    def observe(self):
        reports = [run.report(self._clock.now) for run in self.runs.values()]
        for run, report in zip(self.runs.values(), reports, strict=True):
            run.most_ms = max(run.most_ms, report.running_ms)
        return reports

    @_unreliable
    def sample(self):
        return {run.spec.id: _IDLE if run.is_idle else _BUSY for run in self.running()}

    @_unreliable
    def forget(self, run_id):
        if run_id in self.runs and self.runs[run_id].state == "ended":
            del self.runs[run_id]

    @_unreliable
    def sync_volume(self, volume):
        if volume.want == "deleted":
            self.volumes.pop(volume.id, None)
            self.deleted_volumes.add(volume.id)
            self.has_changed = True
            return VolumeReport(id=volume.id, state="deleted")
        if volume.id not in self.volumes:
            if self._dice.strikes("volume is slow", 0.1):
                return VolumeReport(id=volume.id, state="pending")
            if self._dice.strikes("volume fails", 0.05):
                return VolumeReport(id=volume.id, state="failed", message="No space is left.")
            self.volumes[volume.id] = VolumeReport(id=volume.id, state="ready")
        return self.volumes[volume.id]

    @_unreliable
    def list_volumes(self):
        return [FoundVolume(id=id_) for id_ in self.volumes]

    async def readings(self):
        return []

    async def wait_for_change(self):
        await self.doorbell.wait()
        self.doorbell.clear()

    def present_nodes(self):
        return [self._as_seen(n) for n in self.nodes.values() if n.name not in self.missing_nodes]

    def alive(self) -> list[Run]:
        return [run for run in self.runs.values() if run.state != "ended"]

    def running(self) -> list[Run]:
        return [run for run in self.runs.values() if run.state == "running"]

    def under_way(self) -> list[Run]:
        """Those that are starting or stopping."""
        return [run for run in self.alive() if run.state == "starting" or run.asked_to_stop]

    def progress(self, run: Run) -> None:
        strikes = self._dice.strikes
        if run.asked_to_stop:
            self._end(run, "stopped", self._dice.choice([0, 143, 137]))
        elif strikes("start fails", 0.04):
            self._end(run, "start_failed")
        elif strikes("node refuses a run", 0.04):
            self._end(run, "refused")
        else:
            run.state, run.started_at = "running", self._clock.now
            self._changed(run)

    def finish(self, run: Run, cause: str = "exited", exit_code: int | None = 0) -> None:
        self._end(run, "stopped" if run.asked_to_stop else cause, exit_code)

    def vanish(self, run: Run) -> None:
        self._end(run, "lost")
        run.vanished = True
        del self.runs[run.spec.id]

    def lose_node(self, name: str) -> None:
        self.missing_nodes.add(name)
        self._end_what_is_on_broken_hardware()

    def lose_card(self, uuid: str) -> None:
        self.failed_cards.add(uuid)
        self._end_what_is_on_broken_hardware()

    def repair(self) -> None:
        for broken in (self.missing_nodes, self.failed_cards, self.broken_calls):
            broken.clear()

    def _as_seen(self, node):
        if not self.failed_cards:
            return node
        cards = [
            card.model_copy(update={"fault": "Xid 79"}) if card.uuid in self.failed_cards else card
            for card in node.cards
        ]
        return node.model_copy(update={"cards": cards})

    def _is_on_broken_hardware(self, run: Run) -> bool:
        return any(
            member.node in self.missing_nodes or not self.failed_cards.isdisjoint(member.cards)
            for member in run.spec.members
        )

    def _end_what_is_on_broken_hardware(self) -> None:
        for run in filter(self._is_on_broken_hardware, self.alive()):
            self._end(run, "lost")

    def _end(self, run: Run, cause: str, exit_code: int | None = None) -> None:
        run.state, run.cause, run.ended_at = "ended", cause, self._clock.now
        if run.started_at is not None:
            run.exit_code = exit_code
            if self._dice.strikes("end is noticed late", 0.1):
                run.ended_at = self._dice.randint(run.started_at, run.ended_at)
        self._changed(run)

    def _changed(self, run: Run) -> None:
        self._dice.note("run", run.cause or run.state, run.spec.id)
        self.has_changed = True
        self.doorbell.set()

    async def _risk(self, call: str, when: str, weight: float) -> None:
        strikes = self._dice.strikes
        if call in self.broken_calls or strikes(f"runtime fails {when}", 0.03 * weight):
            raise OSError(f"{call} is out of order")
        if strikes(f"runtime is slow {when}", 0.04 * weight):
            await asyncio.sleep(self._dice.choice([0.05, 0.3, 3, 60]))
        if strikes(f"operator crashes in a runtime call, {when}", 0.015 * weight):
            self.kills_operator = True
            await asyncio.Event().wait()
