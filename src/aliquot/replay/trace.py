"""A trace: the nodes of a fleet, the requests made of it, and what is booked on it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from aliquot.model.clock import SECOND
from aliquot.scheduler.values import Together

CARD_MILLI = 1000
"""Traces count a card in thousandths."""

MAX_NODES = 50_000
MAX_AMOUNT = 10**9


@dataclass(frozen=True, slots=True)
class Machine:
    name: str
    cpu_milli: int
    memory_mib: int
    cards: int
    model: str
    rack: str = ""
    rdma_domain: str = ""


class Need(NamedTuple):
    """`cards` cards of one of `models` (any, if there are none), and `card_milli` of each."""

    cpu_milli: int
    memory_mib: int
    cards: int
    card_milli: int
    models: tuple[str, ...] = ()
    members: int = 1
    """Each takes all of the above."""
    together: Together | None = None

    @property
    def total_milli(self) -> int:
        return self.members * self.cards * self.card_milli

    def accepts(self, model: str) -> bool:
        return not self.models or model in self.models


class Owner(NamedTuple):
    """Each level is empty where the trace does not give it."""

    organization: str = ""
    group: str = ""
    user: str = ""

    @property
    def group_path(self) -> str:
        return "/".join(filter(None, (self.organization, self.group)))


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    need: Need
    owner: Owner
    priority: int = 0
    max_runtime_ms: int | None = None
    arrives_at: int = 0
    lasts_ms: int = 0
    spot: bool = False
    best_effort: bool = False


@dataclass(frozen=True, slots=True)
class Reservation:
    """`seats` times `need`, booked for a group."""

    name: str
    need: Need
    owner: Owner
    seats: int
    starts_at: int
    ends_at: int


@dataclass(frozen=True, slots=True)
class Trace:
    machines: list[Machine]
    tasks: list[Task]
    timed: bool
    """If not, tasks come in file order, never wait and never leave."""
    notes: list[str]
    reservations: tuple[Reservation, ...] = ()


def as_seconds(millis: int) -> Decimal:
    return Decimal(millis) / SECOND
