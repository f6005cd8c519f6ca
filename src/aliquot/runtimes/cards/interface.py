"""What a runtime asks of a machine's cards. Calls may block, so they are made off the loop."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Protocol

from aliquot.model.readings import CardReading
from aliquot.model.sync import CardReport


@dataclass(frozen=True)
class Tenant:
    """A live run, as far as cards care."""

    pids: Set[int]
    booked_mib: Mapping[str, int]
    """By card uuid."""
    cpu_milli: int | None = None
    memory_mib: int | None = None


@dataclass(frozen=True)
class CardUse:
    percent: float | None = None
    vram_mib: int | None = None


class Cards(Protocol):
    simulated: bool

    def cuda(self) -> int | None: ...

    def report(self, tenants: Mapping[str, Tenant]) -> list[CardReport]: ...

    def use(self, tenants: Mapping[str, Tenant]) -> dict[str, CardUse]:
        """By run, for those that have cards: their own use since the last call."""

    def readings(self) -> list[CardReading]: ...

    def close(self) -> None: ...
