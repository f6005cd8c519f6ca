"""How long each node's oldest work has run. What has run long tends to run on."""

from bisect import bisect_right
from heapq import heappop, heappush

from aliquot.model.clock import DAY, HOUR

STAGES = (HOUR, 8 * HOUR, 3 * DAY)
"""The ages at which a node counts as more settled. They are few, so that nodes stay alike."""


class Settling:
    def __init__(self) -> None:
        self._now = 0
        self._since: dict[str, int] = {}
        self._due: dict[str, int] = {}
        self._alarms: list[tuple[int, str]] = []

    def stage_of(self, node_id: str) -> int:
        return bisect_right(STAGES, self._now - self._since.get(node_id, self._now))

    def start(self, node_id: str, at: int) -> None:
        if at < self._since.get(node_id, at + 1):
            self.reset(node_id, at)

    def reset(self, node_id: str, since: int | None) -> None:
        """Say when the node's oldest work started, if it has any."""
        if since is None:
            self._since.pop(node_id, None)
            return
        self._since[node_id] = since
        stage = self.stage_of(node_id)
        if stage < len(STAGES):
            due = since + STAGES[stage]
            # An alarm that is early does no harm, so a later one waits for it to ring.
            if due < self._due.get(node_id, due + 1):
                self._due[node_id] = due
                heappush(self._alarms, (due, node_id))

    def advance(self, now: int) -> list[str]:
        """The nodes whose stage may have changed."""
        self._now = max(self._now, now)
        changed = []
        while self._alarms and self._alarms[0][0] <= self._now:
            due, node_id = heappop(self._alarms)
            if self._due.get(node_id) == due:
                del self._due[node_id]
                self.reset(node_id, self._since.get(node_id))
                changed.append(node_id)
        return changed
