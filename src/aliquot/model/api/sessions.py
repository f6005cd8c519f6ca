"""Sessions, their history, and the queue."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aliquot.model.api.apps import MAX_APPS, AppUpdate
from aliquot.model.api.common import (
    Argument,
    Mebibytes,
    MilliCpus,
    Name,
    Priority,
    Ref,
    Seconds,
    Text,
)
from aliquot.model.api.secrets import MAX_SECRETS, SecretName
from aliquot.model.environment import check_user_environment
from aliquot.model.message import Input, Message

MAX_MEMBERS = 1024

Neighbourhood = Literal["rack", "rdma"]


class Resources(Input):
    """A preset, or a size of one's own. With neither, the default preset."""

    preset: Ref | None = None
    vram_mib: Mebibytes | None = None
    """Alone, it takes cores, CPU and memory in proportion."""
    cores_percent: Annotated[float, Field(ge=1, le=100)] | None = None
    gpus: Annotated[int, Field(ge=0, le=64)] | None = None
    """Alone, that many whole cards."""
    offering: Ref | None = None
    """By default, the cheapest that has room."""
    cpu_milli: MilliCpus | None = None
    memory_mib: Mebibytes | None = None


class SessionCreate(Resources):
    kind: Literal["interactive", "job"] = "interactive"
    name: Name | None = None
    command: Annotated[list[Argument], Field(min_length=1, max_length=10_000)] | None = None
    """A job needs one. An interactive session without one runs JupyterLab."""
    image: Ref | None = None
    """An image of the catalog, or a registry reference."""
    image_optional: bool | None = None
    """Where no cluster runs images, go without `image` rather than refuse it."""
    apps: Annotated[dict[Name, AppUpdate], Field(max_length=MAX_APPS)] | None = None
    """Web apps that it has from the start, by name."""
    members: Annotated[int, Field(ge=1, le=MAX_MEMBERS)] = 1
    """Each has the size asked for and runs the command. All start, or none."""
    prefer_same: Neighbourhood | None = None
    """Members share a rack, or an RDMA domain, if one has room now."""
    require_same: Neighbourhood | None = None
    """They wait until one has."""
    ray: bool = False
    """The members make a Ray cluster. The command, if there is one, runs on its head."""
    volumes: Annotated[list[Ref], Field(max_length=32)] = []
    env: Annotated[
        dict[Annotated[str, Field(max_length=300)], Argument],
        Field(max_length=500),
        AfterValidator(check_user_environment),
    ] = {}
    secrets: Annotated[list[SecretName], Field(max_length=MAX_SECRETS)] = []
    """Names of the caller's secrets, each of which becomes a variable."""
    workdir: Text | None = None
    priority: Priority = 0
    spot: bool = False
    """Costs less, and runs until guaranteed work wants its room. It is then queued again."""
    max_runtime_seconds: Seconds | None = None
    retries: Annotated[int, Field(ge=0, le=100)] | None = None
    """How often a job is tried again after it fails, runs out of memory or is lost."""
    retry_delay_seconds: Seconds | None = None
    """Before the first retry; by default, 10. It then doubles, up to an hour."""
    after: Annotated[list[Ref], Field(max_length=100)] | None = None
    """Jobs or arrays that must complete first. If one does not, this never runs."""
    group: Ref | None = None
    workspace: Ref | None = None
    """It also decides the group."""
    cluster: Ref | None = None
    region: Ref | None = None
    node_pool: Ref | None = None


class SessionResume(Resources):
    """Any size given here replaces the session's own."""


class Usage(Message):
    """The session's own use when last measured. Null means not measured."""

    card_percent: float | None
    vram_mib: int | None
    cpu_milli: int | None
    memory_mib: int | None
    idle_seconds: float | None


class Alternative(Message):
    """The nearest request that would start now."""

    preset: str
    gpus: int
    offering: str | None
    price_per_hour: str


class Wait(Message):
    reason: str
    message: str
    position: int | None
    """From 1. Null while it waits on its own quota or wallet."""
    estimated_start_at: datetime | None
    """Known where the runtime caps of the work ahead allow it."""
    alternative: Alternative | None


class MemberPlacement(Message):
    rank: int
    node: str
    cards: list[str]


class Oversold(Message):
    """The terms of a node pool that sells more than its nodes have."""

    core_ratio: float
    """The slices on a card may add up to this many times its cores."""
    lend_unused: bool
    """Spot sessions may have the cores and CPU that others are measured not to use."""


class Session(Message):
    id: str
    name: str
    kind: str
    """`interactive`, `job`, an endpoint's `replica`, or `browse` for a volume's files."""
    state: str
    """`queued`, `starting`, `running`, `pausing`, `paused`, `terminating` or `terminated`."""
    reason: str | None
    """Why it is in that state, as a stable code such as `idle` or `out_of_credits`."""
    message: str | None
    warnings: list[str]
    """What its owner should act on, such as a pause that is near."""
    exit_code: int | None
    version: int
    """Grows with each change; see `after_version`."""
    owner: str
    group: str
    workspace: str | None = None
    workspace_id: str | None = None
    command: list[str] | None
    image: str | None
    volumes: list[str]
    priority: int
    spot: bool = False
    preset: str | None
    members: int
    """Sizes are each member's. Prices and costs are for all."""
    ray: bool
    offering: str | None
    """From here to `price_per_hour`: of its live run, else what it asks for at the cheapest."""
    gpus: int
    vram_mib: int
    cores_percent: float
    cpu_milli: int
    memory_mib: int
    price_per_hour: str
    cost: str
    """Summed over its runs, as is `running_seconds`."""
    running_seconds: float
    max_runtime_seconds: int | None
    runs: int
    retries: int
    failed_tries: int
    """Those that were followed by another."""
    parent_id: str | None
    """The array, schedule or endpoint that made it."""
    array_index: int | None
    workdir: str | None
    cluster: str | None
    node: str | None
    cards: list[str]
    """Those that it holds; once it has terminated, those of its last run."""
    placements: list[MemberPlacement]
    """The same for each member. `node` is rank 0's."""
    simulated: bool
    enforcement: str | None
    oversold: Oversold | None = None
    usage: Usage | None
    wait: Wait | None
    created_at: datetime
    ended_at: datetime | None


class Browsing(Message):
    session: Session
    path: str
    """Where the volume is in it."""


class Quote(Message):
    """What a request would get, cost and wait for."""

    starts_now: bool
    members: int
    offering: str | None
    gpus: int
    vram_mib: int
    cores_percent: float
    cpu_milli: int
    memory_mib: int
    price_per_hour: str
    wallet_seconds: int | None
    """How long the wallet would last with this running too."""
    cluster: str | None
    node: str | None
    cards: list[str]
    placements: list[MemberPlacement]
    simulated: bool = False
    enforcement: str | None = None
    spot: bool = False
    oversold: Oversold | None = None
    wait: Wait | None


class SessionEvent(Message):
    id: int
    at: datetime
    kind: str
    """A state that the session entered, or `warning` or `note`."""
    reason: str | None
    message: str


class TicketRequest(Input):
    purpose: Literal["open", "connect", "logs"]
    run: Annotated[int, Field(ge=1, le=10**6)] | None = None
    """For `logs`: which run, from 1. By default the latest."""
    app: Name | None = None
    """For `open`: an app's name. `vscode`, `tensorboard` or a port's number adds it if need be."""
    tunnel: bool = False
    """For `open`: it is for use through a tunnel, and needs no link."""


class SessionTicket(Message):
    ticket: str
    gateway_url: str
    gateway_ca: str | None = None
    """The CA to trust for that gateway and nothing else, as PEM, if it has one of its own."""
    link: str | None
    """For `open`: signs a browser in to the session."""
    expires_at: datetime


class HistoryNode(Message):
    name: str
    cpu_milli: int
    memory_mib: int
    cards: int
    model: str
    vram_mib: int


class HistoryRun(Message):
    """One run as `aliquot replay` needs it."""

    id: str
    organization: str
    group: str
    user: str
    priority: int
    spot: bool = False
    members: int = 1
    cpu_milli: int
    memory_mib: int
    cards: int
    card_milli: int
    """Thousandths of each card, rounded down."""
    model: str
    queued_at: datetime
    started_at: datetime
    running_seconds: float
    max_runtime_seconds: int | None
