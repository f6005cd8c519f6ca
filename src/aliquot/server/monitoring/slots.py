"""Gives each subject a column in the frames, and takes it back once the subject has gone.

Using columns again keeps frames full however many sessions come and go.
"""

import heapq
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, or_, select, update

from aliquot.model.clock import MINUTE
from aliquot.server.monitoring.series import Family, Labels
from aliquot.server.monitoring.store_tables import TIERS, Tier, subjects

_GONE_AFTER_MS = 2 * MINUTE
_OPENED_AT_ONCE = 2000
_OWNERS = ("organization_id", "group_id", "user_id")

_CLOSE = update(subjects).where(
    subjects.c.kind == bindparam("of"),
    subjects.c.slot == bindparam("column"),
    subjects.c.until.is_(None),
)


def coarsest_tier(family: Family) -> Tier:
    return TIERS[-2 if family.is_brief else -1]


@dataclass(slots=True)
class _Held:
    slot: int
    seen_at: int


class Slots:
    """Of one family. It is true only while nobody else has sampled."""

    def __init__(self, connection: Connection, family: Family, sampled_at: int) -> None:
        self._kind = family.kind
        self._tier = coarsest_tier(family)
        recent = or_(subjects.c.until.is_(None), subjects.c.until >= self._tier.floor(sampled_at))
        rows = connection.execute(
            select(subjects).where(subjects.c.kind == self._kind, recent)
        ).all()
        self._held = {
            tuple(row.labels.values()): _Held(row.slot, sampled_at)
            for row in rows
            if row.until is None
        }
        self._resting = deque(
            sorted((row.until, row.slot) for row in rows if row.until is not None)
        )
        taken = {row.slot for row in rows}
        self._end = max(taken, default=-1) + 1
        self._free = [slot for slot in range(self._end) if slot not in taken]

    def assign(self, connection: Connection, present: Sequence[Labels], at: int) -> list[int]:
        # No step of any tier may hold the figures of two subjects in one column.
        while self._resting and self._resting[0][0] < self._tier.floor(at):
            heapq.heappush(self._free, self._resting.popleft()[1])
        slots, opened = [], []
        for labels in present:
            key = tuple(labels.values())
            held = self._held.get(key)
            if held is None:
                held = self._held[key] = _Held(self._take(), at)
                opened.append((held.slot, labels))
            held.seen_at = at
            slots.append(held.slot)
        for first in range(0, len(opened), _OPENED_AT_ONCE):
            rows = [self._row(*each) for each in opened[first : first + _OPENED_AT_ONCE]]
            connection.execute(insert(subjects).values(kind=self._kind, since=at), rows)
        self._close_the_gone(connection, at)
        return slots

    def _row(self, slot: int, labels: Labels) -> dict[str, object]:
        owners = {name: labels.get(name) for name in _OWNERS}
        return {
            "slot": slot,
            "id": labels.get(f"{self._kind}_id"),
            "labels": dict(labels),
            **owners,
        }

    def _take(self) -> int:
        if self._free:
            return heapq.heappop(self._free)
        self._end += 1
        return self._end - 1

    def _close_the_gone(self, connection: Connection, at: int) -> None:
        gone = [key for key, held in self._held.items() if held.seen_at < at - _GONE_AFTER_MS]
        if gone:
            slots = [self._held.pop(key).slot for key in gone]
            self._resting.extend((at, slot) for slot in slots)
            connection.execute(
                _CLOSE.values(until=at), [{"of": self._kind, "column": slot} for slot in slots]
            )
