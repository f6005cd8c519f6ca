"""Clusters, nodes, cards and node pools."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Mebibytes, Name, Ref, Text
from aliquot.model.message import Input, Message

Strategy = Literal["pack", "spread"]


class Cluster(Message):
    id: str
    name: str
    region: str
    state: str
    """`pending` until its operator first reports, then `ready` or `unreachable`."""
    runtime: str | None
    enforcement: str | None
    """What holds a slice to its limits: `hami`, `mps` or `none`."""
    admins_only: bool
    gateway_url: str | None
    last_seen_at: datetime | None
    storage_classes: list[str] = []
    """The default comes first."""
    strays: int = 0
    """How many of its runs and volumes the server does not know."""


class ClusterCreate(Input):
    name: Name
    region: Name = "default"
    gateway_url: Annotated[str, Field(max_length=300, pattern=r"^https?://[!-~]+$")] | None = None
    """Only to complete `helm_command`."""


class ClusterUpdate(Input):
    region: Name | None = None


class JoinableCluster(Cluster):
    join_token: str
    """Works once, within a day."""
    helm_command: str
    join_command: str
    """For a plain machine."""


class Stray(Message):
    """A run or volume that a cluster has and the server does not know, as after a restore."""

    id: str
    kind: str
    """`run` or `volume`."""
    cluster: str
    session_id: str | None
    """The server may know the session, which then cannot be resumed until this run has ended."""
    session_name: str | None
    user_name: str | None
    """The login name inside the run."""
    nodes: list[str]
    stopping: bool
    found_at: datetime


class StrayAdoption(Input):
    owner: Ref
    name: Name
    size_mib: Mebibytes | None = None
    """By default its claim's, or a home's."""


class Card(Message):
    id: str
    uuid: str
    index: int
    model: str
    offering: str
    vram_mib: int
    vram_used_mib: int
    """Booked, not measured. It includes `vram_foreign_mib`."""
    vram_foreign_mib: int
    """Held by processes that are not Aliquot's."""
    cores_used_percent: float
    slices: int
    max_slices: int
    nvlink: int | None
    """A node's cards with the same number are joined by NVLink."""
    numa: int | None
    healthy: bool
    fault: str | None
    simulated: bool


class Node(Message):
    id: str
    name: str
    cluster: str
    pool: str | None
    state: str
    """`ready`, `cordoned`, `draining`, `unhealthy` or `unreachable`."""
    message: str | None
    cuda: str | None
    rack: str | None
    rdma_domain: str | None
    cpu_milli: int
    cpu_used_milli: int
    memory_mib: int
    memory_used_mib: int
    cards: list[Card]


class NodeUpdate(Input):
    pool: Ref | None = None
    """Null takes it out of its pool."""


class Cordon(Input):
    note: Text = ""


class Drain(Cordon):
    """Cordons, and pauses interactive sessions. Jobs are left to finish."""

    requeue_jobs: bool = False
    """Stops jobs too, and queues them to run again from the start."""


CoreRatio = Annotated[float, Field(ge=1, le=16)]


class NodePool(Message):
    id: str
    name: str
    strategy: str
    separate_organizations: bool
    core_ratio: float
    lend_unused: bool
    granted_to: str | None
    """The tenant whose policy holds it; null if it is open to all."""
    nodes: int


class NodePoolCreate(Input):
    name: Name
    strategy: Strategy = "pack"
    separate_organizations: bool = False
    """Never puts two organizations on one card."""
    core_ratio: CoreRatio = 1
    """The slices on a card may add up to this many times its cores. VRAM is never oversold."""
    lend_unused: bool = False
    """Lends spot sessions the cores and CPU that the others are measured not to use."""


class NodePoolUpdate(Input):
    strategy: Strategy | None = None
    separate_organizations: bool | None = None
    core_ratio: CoreRatio | None = None
    lend_unused: bool | None = None


class CheckResult(Message):
    name: str
    examined: int
    problems: list[str]


class Check(Message):
    ok: bool
    checks: list[CheckResult]
