"""What the operator knows, and which parts of it the server has yet to confirm."""

from collections.abc import Callable
from itertools import islice
from typing import Generic, TypeVar

from aliquot.model.sync import (
    ClusterFacts,
    FoundVolume,
    Measure,
    NodeReport,
    Receipt,
    Report,
    RunReport,
    VolumeReport,
)

MAX_ITEMS = 20_000
"""Of runs, and of volumes, in one report. The rest follow at once."""

T = TypeVar("T")


class _Tracked(Generic[T]):
    """The latest value for each key. A key is sent until a receipt covers its latest value."""

    def __init__(self, essence: Callable[[T], object] = lambda value: value) -> None:
        """Values with the same essence are not news."""
        self.latest: dict[str, T] = {}
        self.unconfirmed: dict[str, None] = {}
        self._essence = essence

    def put(self, key: str, value: T) -> None:
        if key not in self.latest or self._essence(self.latest[key]) != self._essence(value):
            self.unconfirmed[key] = None
        self.latest[key] = value

    def drop(self, key: str) -> None:
        self.latest.pop(key, None)
        self.unconfirmed.pop(key, None)

    def resend_all(self) -> None:
        self.unconfirmed = dict.fromkeys(self.latest)

    def news(self) -> dict[str, T]:
        return {key: self.latest[key] for key in islice(self.unconfirmed, MAX_ITEMS)}

    def confirm(self, key: str, sent: T) -> bool:
        current = key in self.latest and self._essence(self.latest[key]) == self._essence(sent)
        if current:
            self.unconfirmed.pop(key, None)
        return current


class Outbox:
    def __init__(self, stream: str) -> None:
        self._stream = stream
        self._sequence = 0
        self._full_from: int | None = 1
        """A full report with at least this sequence has yet to be stored."""
        self._facts: _Tracked[ClusterFacts] = _Tracked()
        self._nodes: _Tracked[NodeReport | None] = _Tracked()
        # Running time changes all the time, and travels in the measures.
        self.runs: _Tracked[RunReport] = _Tracked(
            lambda run: (run.state, run.cause, run.message, run.members)
        )
        self.volumes: _Tracked[VolumeReport] = _Tracked()
        self._stray_volumes: _Tracked[list[FoundVolume]] = _Tracked()
        self._parts = (self._facts, self._nodes, self.runs, self.volumes, self._stray_volumes)
        self._measures: list[Measure] | None = None
        self._owes_heartbeat = False
        self.is_complete = False
        """Whether inventory and runs have been seen. A full report before that would be a lie."""

    def put_inventory(self, facts: ClusterFacts, nodes: list[NodeReport]) -> None:
        self._facts.put("", facts)
        present = {node.name: node for node in nodes}
        for name in self._nodes.latest | present:
            self._nodes.put(name, present.get(name))

    def put_stray_volumes(self, volumes: list[FoundVolume]) -> None:
        self._stray_volumes.put("", sorted(volumes, key=lambda volume: volume.id)[:MAX_ITEMS])

    def put_heartbeat(self, measures: list[Measure]) -> None:
        self._measures = measures
        self._owes_heartbeat = True

    def start_over(self) -> None:
        self._full_from = self._sequence + 1

    def has_news(self) -> bool:
        return self.is_complete and (
            self._full_from is not None
            or self._owes_heartbeat
            or any(part.unconfirmed for part in self._parts)
        )

    def compose(self) -> Report:
        self._sequence += 1
        full = self._full_from is not None
        if full:
            for part in self._parts:
                part.resend_all()
        nodes = self._nodes.news()
        report = Report(
            stream=self._stream,
            sequence=self._sequence,
            full=full,
            facts=self._facts.news().get(""),
            nodes=[node for node in nodes.values() if node],
            removed_nodes=[name for name, node in nodes.items() if node is None],
            runs=list(self.runs.news().values()),
            volumes=list(self.volumes.news().values()),
            stray_volumes=self._stray_volumes.news().get(""),
        )
        # Not kept for another attempt: a stale measure could call a run idle that is not.
        if self._measures is not None:
            running = {key for key, run in self.runs.latest.items() if run.state == "running"}
            report.measures = [measure for measure in self._measures if measure.run_id in running]
            self._measures = None
        return report

    def confirm(self, report: Report, receipt: Receipt) -> list[RunReport]:
        """Returns the ended runs that the server has now stored."""
        if not receipt.stored:
            self.start_over()
            return []
        self._owes_heartbeat = self._measures is not None
        if report.full and self._full_from is not None and report.sequence >= self._full_from:
            self._full_from = None
        if report.facts:
            self._facts.confirm("", report.facts)
        if report.stray_volumes is not None:
            self._stray_volumes.confirm("", report.stray_volumes)
        for node in report.nodes:
            self._nodes.confirm(node.name, node)
        for name in report.removed_nodes:
            if self._nodes.confirm(name, None):
                self._nodes.drop(name)
        for volume in report.volumes:
            if self.volumes.confirm(volume.id, volume) and volume.state == "deleted":
                self.volumes.drop(volume.id)
        confirmed = [run for run in report.runs if self.runs.confirm(run.id, run)]
        return [run for run in confirmed if run.state == "ended"]
