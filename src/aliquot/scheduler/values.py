"""What the scheduler is told, and what it answers. Units are those of `model.quantities`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from aliquot.model.quantities import WHOLE_CARD

FOREIGN_VRAM_TOLERANCE = 0.05
"""A card can be given whole while others hold at most this part of it, as a desktop does."""

MINIMUM_HOLD_MINUTES = 5
"""A request starts only if its owner's funds cover this much of it."""


def minimum_hold(price_per_hour: int) -> int:
    return price_per_hour * MINIMUM_HOLD_MINUTES // 60


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    model: str
    vram_mib: int
    max_slices: int = 16
    """With 1, it takes only exclusive requests."""
    healthy: bool = True
    foreign_vram_mib: int = 0
    foreign_cores: int = 0
    foreign_slices: int = 0
    nvlink: int | None = None
    """Cards of one node with the same number are joined by NVLink. None is unknown or unjoined."""
    numa: int | None = None


@dataclass(frozen=True, slots=True)
class Node:
    id: str
    cpu_milli: int
    """Less what foreign work holds, as is `memory_mib`."""
    memory_mib: int
    cards: tuple[Card, ...] = ()
    cluster: str = ""
    pool: str | None = None
    cuda: int = 0
    schedulable: bool = True
    spread: bool = False
    separate_organizations: bool = False
    rack: str | None = None
    rdma_domain: str | None = None
    core_ratio: float = 1.0
    """The slices on a card may add up to this many times its cores."""
    lends: bool = False
    """Whether spot work may have the cores and CPU that guaranteed work is measured not to use."""


class Amounts(NamedTuple):
    """What a run counts for against quotas."""

    sessions: int = 0
    vram_mib: int = 0
    cores: int = 0
    cpu_milli: int = 0
    memory_mib: int = 0


@dataclass(frozen=True, slots=True)
class Option:
    """One way to serve a member: `cards` cards of `model`, with this VRAM and cores on each."""

    cpu_milli: int
    memory_mib: int
    cards: int = 0
    model: str | None = None
    vram_mib: int = 0
    cores: int = 0
    exclusive: bool = False
    min_cuda: int = 0
    price_per_hour: int = 0
    clusters: frozenset[str] | None = None
    """Where it has this price, if that is only some of the shape's clusters."""

    def amounts(self, members: int = 1) -> Amounts:
        cards = self.cards * members
        return Amounts(
            sessions=1,
            vram_mib=self.vram_mib * cards,
            cores=(WHOLE_CARD if self.exclusive else self.cores) * cards,
            cpu_milli=self.cpu_milli * members,
            memory_mib=self.memory_mib * members,
        )


class Together(NamedTuple):
    """The part of a cluster that a gang's members should share."""

    level: Literal["rack", "rdma"]
    required: bool = False


@dataclass(frozen=True, slots=True)
class Shape:
    """What a request needs. Among the options that fit, only the cheapest are considered."""

    options: tuple[Option, ...]
    members: int = 1
    """All take the same option, in one cluster, or none starts."""
    clusters: frozenset[str] | None = None
    """None allows any, as for `pools` and `nodes`."""
    pools: frozenset[str | None] | None = None
    """None inside the set stands for the nodes in no pool."""
    nodes: frozenset[str] | None = None
    avoid_nodes: frozenset[str] = frozenset()
    together: Together | None = None


class Tenant(NamedTuple):
    organization: str = "organization"
    group: str = "group"
    user: str = "user"


@dataclass(frozen=True, slots=True)
class Quota:
    """Caps on the sum of all bookings whose tenant includes `scope`. None is no cap."""

    scope: str
    label: str
    """How a message names the holder: `its owner`, or `group lab/vision`."""
    sessions: int | None = None
    vram_mib: int | None = None
    cores: int | None = None
    cpu_milli: int | None = None
    memory_mib: int | None = None


@dataclass(frozen=True, slots=True)
class Request:
    id: str
    shape: Shape
    queued_at: int = 0
    tenant: Tenant = Tenant()  # noqa: RUF009 (a tuple is immutable)
    priority: int = 0
    max_runtime_ms: int | None = None
    quotas: tuple[Quota, ...] = ()
    spot: bool = False
    """It runs only on what guaranteed work leaves, and until that work wants it."""
    serial: int | None = None
    """Orders those of one `queued_at`, also when they come back. By default, their arrival does."""


class Placement(NamedTuple):
    """Where one member goes."""

    node: str
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Booking:
    """Capacity held by the request with the same id."""

    id: str
    tenant: Tenant
    option: Option
    placements: tuple[Placement, ...]
    started_at: int = 0
    ends_by: int | None = None
    spot: bool = False
    leaving: bool = False
    """It is spot work that has been told to stop, so its room is on the way."""


class Use(NamedTuple):
    """What a booking's busiest member was measured to use: cores on each card, and CPU."""

    cores: int
    cpu_milli: int


class Preemption(NamedTuple):
    """Spot work that must stop. It keeps its room until it is released."""

    victim: str
    makes_room_for: str | None
    """The request that starts in its place. None if what was lent to it is needed again."""


@dataclass(frozen=True, slots=True)
class Earmark:
    """Room that an admin has booked for a group: `seats` times `shape`, for one span of time."""

    id: str
    organization: str
    group: str
    shape: Shape
    seats: int
    starts_at: int
    ends_at: int


@dataclass(frozen=True, slots=True)
class Waiting:
    """Why a request does not start. It names no other tenant."""

    reason: str
    """`no_capacity`, `reserved`, `booked`, `preempting`, `behind_others`, `over_quota`,
    `no_credits` or `no_node`."""
    message: str
    position: int | None = None
    estimated_start_at: int | None = None
