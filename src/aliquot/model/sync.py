"""The protocol between an operator and the server.

Both directions carry state, not commands, so any message may be lost, repeated or late.
Absence never stops or deletes anything. Every call but `join` carries the operator's key as a
bearer token.
"""

from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.message import Message, Storable

PREFIX = "/sync/v1"
JOIN_PATH = f"{PREFIX}/join"  # POST Join -> Joined
DESIRED_PATH = f"{PREFIX}/desired"  # GET ?epoch=&position=&wait=SECONDS -> Desired
REPORT_PATH = f"{PREFIX}/report"  # POST Report -> Receipt

MAX_WAIT_SECONDS = 55

SILENT_AFTER_MS = 45_000
"""A cluster that has not reported for this long is shown as unreachable."""

# What every database can store.
Count = Annotated[int, Field(ge=-(2**40), le=2**40)]
Label = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")]

Enforcement = Literal["hami", "mps", "none"]


class Join(Message):
    """The joiner makes and saves both keys first, so a lost reply can be asked for again."""

    token: str
    operator_key: str
    gateway_key: str


class Joined(Message):
    cluster_id: str
    cluster_name: str


class Feed(Message):
    """A reply to a long poll. Ask next with its `epoch` and `position`; with neither, get all."""

    epoch: str
    position: int
    full: bool
    """Whether this is everything, rather than what changed."""


class MemberSpec(Message):
    """One container of a run. `vram_mib` and `cores` are taken from each of its cards."""

    rank: Count
    node: Storable
    cpu_milli: Count
    memory_mib: Count
    cards: list[Storable] = []
    """The cards' `uuid`s."""
    vram_mib: Count = 0
    cores: Count = 0
    """Of `WHOLE_CARD`."""
    exclusive: bool = False
    borrows: bool = False
    """Its CPU may be lent by other runs, so the runtime is to limit it but set none aside."""


class Mount(Message):
    volume_id: str
    name: str
    """It appears at `~/NAME`; the home volume is `$HOME` itself."""
    is_home: bool = False
    read_only: bool = False
    source: str | None = None
    """As in `DesiredVolume`."""


class RegistryLogin(Message):
    host: str
    username: str
    password: str


class RunSpec(Message):
    id: str
    session_id: str
    session_name: str
    organization_id: str
    user_id: str
    user_name: str
    """A valid Unix login name, for show: it is not unique."""
    members: list[MemberSpec]
    command: list[str] | None = None
    """None runs JupyterLab, and the run counts as running once that answers."""
    app_secret: str = ""
    """JupyterLab's token."""
    image: str | None = None
    """None is the runtime's default."""
    registry: RegistryLogin | None = None
    """What pulling `image` needs."""
    env: dict[str, str] = {}
    workdir: str | None = None
    """Absolute, or relative to `$HOME` (a leading `~/` is allowed)."""
    mounts: list[Mount] = []
    """With no home volume among them, `$HOME` is a scratch folder."""
    grace_ms: int = 30_000
    start_deadline_ms: int = 600_000
    settle_ms: int = 0
    """It is reported as starting until it has lasted this long."""
    max_runtime_ms: int | None = None
    ray: bool = False
    """The members make a Ray cluster, and only rank 0 runs the command."""
    circle: str | None = None
    """An id. The members of runs with the same one reach each other, as those of one run do."""


class DesiredRun(Message):
    spec: RunSpec
    want: Literal["running", "stopped"]
    seen: bool = False
    """The operator has reported it before. If it has no trace of it now, the run is lost."""


class DesiredVolume(Message):
    id: str
    organization_id: str
    want: Literal["present", "deleted"]
    size_mib: int
    storage_class: str
    shared: bool = False
    """Several users mount it."""
    source: str | None = None
    """Existing data (an absolute folder) that is never copied, re-owned or deleted."""


class Desired(Feed):
    runs: list[DesiredRun] = []
    volumes: list[DesiredVolume] = []
    settled_runs: list[str] = []
    """The server has stored how these ended, and will not ask for them again."""
    strays_to_stop: list[str] = []
    """Runs that the server does not know, and that an admin wants ended."""


class CardReport(Message):
    uuid: Label
    index: Count
    model: Label
    vram_mib: Count
    """What programs can use: the total less what the driver keeps."""
    max_slices: Count = 16
    """The most sessions at once. With 1, the card is only given whole."""
    slice_vram_mib: list[Count] = []
    """If it can only be cut to certain sizes, those."""
    simulated: bool = False
    fault: Storable | None = None
    """Why it is unhealthy."""
    foreign_vram_mib: Count = 0
    """Like the other `foreign_` fields: taken by work that Aliquot did not start."""
    foreign_cores: Count = 0
    foreign_slices: Count = 0
    nvlink: Count | None = None
    """A node's cards with the same number are joined by NVLink."""
    numa: Count | None = None
    core_scaling: float | None = None
    """How many times its cores the cluster lets slices add up to, if it counts them."""


class NodeReport(Message):
    name: Label
    cpu_milli: Count
    memory_mib: Count
    cards: list[CardReport] = []
    cuda: Count | None = None
    """The newest CUDA that its driver supports, as from `parse_cuda`."""
    fault: Storable | None = None
    foreign_cpu_milli: Count = 0
    foreign_memory_mib: Count = 0
    rack: Label | None = None
    rdma_domain: Label | None = None


class ClusterFacts(Message):
    runtime: Storable
    enforcement: Enforcement
    admins_only: bool = False
    """Nothing keeps users apart there, and nobody has said that they trust each other."""
    runs_images: bool = False
    storage_classes: list[Storable] = []
    """The default comes first."""
    one_node_classes: list[Storable] = []
    """Those whose volumes can be on only one node at a time."""


EndCause = Literal[
    "exited",  # by itself, before any signal of ours
    "stopped",  # after our signal, or before it began
    "runtime_cap",  # after the signal that its runtime cap caused
    "start_failed",  # it never ran, and trying again would not help
    "refused",  # it never ran, and may run elsewhere
    "out_of_memory",
    "lost",  # a reboot, an eviction, or removal by someone else
]


class MemberReport(Message):
    rank: int
    exit_code: Count | None = None
    """128 + N for signal N."""


class RunReport(Message):
    id: Label
    state: Literal["starting", "running", "ended"]
    """`ended` only once nothing of the run is left, since it frees the cards."""
    running_ms: Count = 0
    """Cumulative. It stays 0 for a run that never reached `running`."""
    cause: EndCause | None = None
    message: Storable | None = None
    """What a start waits for, or why it ended, in plain words."""
    members: list[MemberReport] = []
    failed_member: Count | None = None
    """The rank whose failure ended the others."""
    address: Label | None = None
    """Where its circle reaches rank 0's `$ALIQUOT_PEER_PORT`, as HOST:PORT."""
    holds: list[MemberSpec] = []
    """What it occupies, so that a run the server does not know still counts."""
    session_id: Storable | None = None
    """With the two names, so that the server and an admin can tell whose such a run is."""
    session_name: Storable | None = None
    user_name: Storable | None = None


class Measure(Message):
    """One running run at a heartbeat. None means not measured, which is never idleness."""

    run_id: Label
    running_ms: Count
    card_idle_ms: int | None = None
    """How long its cards have been seen to do no work of this run's. With no card, all along."""
    cpu_idle_ms: int | None = None
    watched_ms: Count | None = None
    """Set if it ran before this operator began, and may have been idle for longer than this."""
    card_percent: float | None = None
    """This run's own use, in percent of one card."""
    vram_mib: Count | None = None
    cpu_milli: Count | None = None
    memory_mib: Count | None = None


class VolumeReport(Message):
    id: Label
    state: Literal["pending", "ready", "failed", "deleted"]
    message: Storable | None = None
    used_mib: Count | None = None
    node: Storable | None = None
    """The only node that can mount it, if there is just one."""


class FoundVolume(Message):
    """Data that a runtime holds. Only Kubernetes knows more of it than its id."""

    id: Label
    organization_id: Label | None = None
    size_mib: Count | None = None
    storage_class: Label | None = None


class Report(Message):
    """Everything that has changed since the last receipt, or everything if `full`."""

    stream: Label
    """Random, and new each time the operator starts. A stream opens with a full report."""
    sequence: Count
    """Higher at each attempt, so that a late report cannot undo a newer one."""
    full: bool = False
    facts: ClusterFacts | None = None
    nodes: list[NodeReport] = []
    removed_nodes: list[Storable] = []
    runs: list[RunReport] = []
    volumes: list[VolumeReport] = []
    stray_volumes: list[FoundVolume] | None = None
    """If they have changed, all that the cluster has and was not asked for."""
    measures: list[Measure] | None = None
    """At a heartbeat, every run that is running."""


class Receipt(Message):
    stored: bool
    """False if the server cannot follow this stream: send a full report."""
    epoch: str
    position: int
    """A `Desired` at or past this point no longer asks for runs that the report ended."""
