from pydantic import ConfigDict
from sqlalchemy import JSON, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.api.sessions import Oversold
from aliquot.model.clock import MINUTE
from aliquot.model.message import Message
from aliquot.model.sync import Measure, RunSpec
from aliquot.scheduler.values import Amounts, Tenant, Together
from aliquot.server.db.base import Base, Id, JsonOf, Serial, references

QUEUED = "queued"
STARTING = "starting"
RUNNING = "running"
PAUSING = "pausing"
PAUSED = "paused"
TERMINATING = "terminating"
TERMINATED = "terminated"

BROWSE = "browse"
"""The kind of session that only serves a volume's files. It ends where another would pause."""

PREEMPTED = "preempted"
"""The reason of a spot session from when it is told to stop until it starts again."""

REPLICA = "replica"
"""The kind of session that serves an endpoint, which decides when it is idle."""

UNFINISHED = (QUEUED, STARTING, RUNNING, PAUSING, PAUSED, TERMINATING)

AVOID_REFUSING_NODE_MS = MINUTE


class Size(Message):
    """A size as asked for. It becomes amounts only once an offering is chosen."""

    model_config = ConfigDict(frozen=True)

    gpus: int
    preset: str | None = None
    tier: str | None = None
    vram_mib: int | None = None
    cores: int | None = None
    cpu_milli: int | None = None
    memory_mib: int | None = None
    offering_id: str | None = None


class Needs(Message):
    """All that decides where a session can run. Sessions with equal needs are planned once."""

    model_config = ConfigDict(frozen=True)

    size: Size
    members: int = 1
    together: Together | None = None
    one_of_many: bool = False
    """It runs beside its like, as in an array, so a home on one node must not tie it there."""
    works_in_home: bool = False
    """Its working folder is there, so a scratch home would not do."""
    spot: bool = False
    min_cuda: int = 0
    named_image: str | None = None
    volume_ids: tuple[str, ...] = ()
    cluster_id: str | None = None
    region: str | None = None
    node_pool_id: str | None = None


class Program(Message):
    command: list[str] | None = None
    image: str | None = None
    workdir: str | None = None
    secrets: tuple[str, ...] = ()
    """Only their names."""
    ray: bool = False
    circle: str | None = None
    """As in `RunSpec`."""


class JobTerms(Message):
    retries: int = 0
    retry_delay_ms: int = 10_000
    failed_tries: int = 0
    after: list[str] = []
    """The sessions and arrays that it had to wait for."""
    array_index: int | None = None


class SessionRow(Base):
    __tablename__ = "sessions"
    __table_args__ = (
        Index(None, "owner_id", "name"),
        Index(None, "state", "owner_id"),
        Index(None, "state", "group_id"),
        Index(None, "state", "organization_id", "serial"),
        Index(None, "state", "serial"),
        UniqueConstraint("owner_id", "live_name"),
    )

    id: Mapped[Id]
    serial: Mapped[int] = mapped_column(unique=True)
    """The order in which sessions were asked for."""
    name: Mapped[str]
    live_name: Mapped[str | None]
    """The name that its owner chose, until it terminates and frees it."""
    kind: Mapped[str]
    owner_id: Mapped[str] = mapped_column(references("users.id"))
    group_id: Mapped[str] = mapped_column(references("groups.id"))
    organization_id: Mapped[str]
    workspace_id: Mapped[str | None] = mapped_column(references("workspaces.id"), index=True)
    parent_id: Mapped[str | None] = mapped_column(index=True)
    """The array, schedule or endpoint that made it."""
    needs: Mapped[Needs] = mapped_column(JsonOf(Needs))
    program: Mapped[Program] = mapped_column(JsonOf(Program))
    job: Mapped[JobTerms | None] = mapped_column(JsonOf(JobTerms))
    sealed_env: Mapped[bytes | None]
    priority: Mapped[int]
    max_runtime_ms: Mapped[int | None]

    want: Mapped[str]
    """`running`, `paused` or `terminated`."""
    state: Mapped[str]
    reason: Mapped[str | None]
    message: Mapped[str | None]
    asked_by_id: Mapped[str | None]
    """Who last asked for it to be paused or stopped, if a person did."""
    warnings: Mapped[dict[str, str]]
    """By reason."""
    exit_code: Mapped[int | None]
    version: Mapped[int]
    queued_at: Mapped[int]
    avoid_nodes: Mapped[list[str]]
    """Those that have just refused it, until `avoid_until`."""
    avoid_until: Mapped[int | None] = mapped_column(index=True)
    deferred_for: Mapped[str | None]
    """Why the scheduler is not to see it yet."""
    deferred_until: Mapped[int | None] = mapped_column(index=True)
    awaited: Mapped[bool | None]
    """Another job has waited for it, so its end is news to the loop for jobs."""

    runs: Mapped[int]
    run_id: Mapped[str | None]
    """The latest, which may have ended."""
    cluster_id: Mapped[str | None]
    past_running_ms: Mapped[int]
    """With `past_cost`, the sum over its ended runs."""
    past_cost: Mapped[int]
    refunded: Mapped[int]
    created_at: Mapped[int]
    ended_at: Mapped[int | None]


class RunRow(Base):
    __tablename__ = "runs"
    __table_args__ = (Index(None, "live", "owner_id"), Index(None, "confirmed", "cluster_id"))

    id: Mapped[Id]
    session_id: Mapped[str] = mapped_column(references("sessions.id"), index=True)
    number: Mapped[int]
    owner_id: Mapped[str]
    group_id: Mapped[str]
    organization_id: Mapped[str]
    workspace_id: Mapped[str | None]
    cluster_id: Mapped[str] = mapped_column(references("clusters.id"))
    region: Mapped[str]
    offering_id: Mapped[str | None]
    price_per_hour: Mapped[int]
    spot: Mapped[bool] = mapped_column(default=False)
    oversold: Mapped[Oversold | None] = mapped_column(JsonOf(Oversold))
    spec: Mapped[RunSpec] = mapped_column(JsonOf(RunSpec))
    """Without its secrets, which are added as it is sent."""
    max_runtime_ms: Mapped[int | None]
    # Over all members and cards, as quotas count them.
    vram_mib: Mapped[int]
    cores: Mapped[int]
    cpu_milli: Mapped[int]
    memory_mib: Mapped[int]

    live: Mapped[bool]
    """It holds capacity and credits."""
    confirmed: Mapped[bool]
    """Its operator has said that it is gone. A run that was written off is neither."""
    seen: Mapped[bool]
    restored: Mapped[bool] = mapped_column(default=False)
    """It comes from a backup, and may have ended long ago, and its session have run again."""
    stopping: Mapped[bool]
    queued_at: Mapped[int]
    admitted_at: Mapped[int]
    started_at: Mapped[int | None]
    ended_at: Mapped[int | None]
    address: Mapped[str | None]
    """As in `RunReport`."""

    running_ms: Mapped[int]
    posted_ms: Mapped[int] = mapped_column(default=0)
    """How much of that `paid` and `written_off` account for."""
    paid: Mapped[int]
    written_off: Mapped[int]
    measure: Mapped[Measure | None] = mapped_column(JsonOf(Measure))
    measured_at: Mapped[int | None]
    peaks: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    """The fields of `Peaks`."""
    typed_at: Mapped[int | None]
    idle_warned_at: Mapped[int | None]

    @property
    def tenant(self) -> Tenant:
        return Tenant(self.organization_id, self.group_id, self.owner_id)

    @property
    def amounts(self) -> Amounts:
        return Amounts(1, self.vram_mib, self.cores, self.cpu_milli, self.memory_mib)


class DependencyRow(Base):
    """Either side is a session or an array. The row goes once its end has been acted on."""

    __tablename__ = "dependencies"

    waiter_id: Mapped[str] = mapped_column(primary_key=True)
    awaited_id: Mapped[str] = mapped_column(primary_key=True)
    must_succeed: Mapped[bool]


class TallyRow(Base):
    """The sums over the live runs of one user, group or organization, as quotas count them."""

    __tablename__ = "tallies"

    id: Mapped[Id]
    sessions: Mapped[int]
    vram_mib: Mapped[int]
    cores: Mapped[int]
    cpu_milli: Mapped[int]
    memory_mib: Mapped[int]

    @property
    def amounts(self) -> Amounts:
        return Amounts(self.sessions, self.vram_mib, self.cores, self.cpu_milli, self.memory_mib)


class EventRow(Base):
    __tablename__ = "session_events"

    id: Mapped[Serial]
    session_id: Mapped[str] = mapped_column(references("sessions.id"), index=True)
    at: Mapped[int]
    kind: Mapped[str]
    reason: Mapped[str | None]
    message: Mapped[str]


class AppRow(Base):
    __tablename__ = "session_apps"
    __table_args__ = (UniqueConstraint("session_id", "name"),)

    id: Mapped[Id]
    session_id: Mapped[str] = mapped_column(references("sessions.id"))
    name: Mapped[str]
    kind: Mapped[str]
    port: Mapped[int | None]
    folder: Mapped[str | None]
    sharing: Mapped[str]
    """As the owner set it."""
    created_at: Mapped[int]


class PortRow(Base):
    """A gateway port that serves as a session's origin where there is no wildcard DNS.

    A browser keeps what a page stored under its origin, so a port never changes user.
    """

    __tablename__ = "session_ports"

    cluster_id: Mapped[str] = mapped_column(references("clusters.id"), primary_key=True)
    port: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    user_id: Mapped[str] = mapped_column(references("users.id"))
    session_id: Mapped[str] = mapped_column(references("sessions.id"))
    app_id: Mapped[str | None]
    """The app may have been removed since."""
