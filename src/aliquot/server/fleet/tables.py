import hashlib
from functools import lru_cache

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.ids import id_from_bits
from aliquot.model.message import Message
from aliquot.model.routing import GatewayAddress
from aliquot.model.sync import ClusterFacts, FoundVolume, NodeReport
from aliquot.server.db.base import Base, Id, JsonOf, references
from aliquot.server.db.named import Named


class ClusterRow(Named):
    __tablename__ = "clusters"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "cluster"

    region: Mapped[str]
    join_digest: Mapped[str | None]
    join_expires_at: Mapped[int | None]
    operator_digest: Mapped[str | None]
    gateway_digest: Mapped[str | None]
    facts: Mapped[ClusterFacts | None] = mapped_column(JsonOf(ClusterFacts))
    gateway: Mapped[GatewayAddress | None] = mapped_column(JsonOf(GatewayAddress))
    gateway_seen_at: Mapped[int | None]
    """Written past the ORM so that it unsettles nothing; a cached copy's is out of date."""
    reachable: Mapped[bool]
    created_at: Mapped[int]


class ContactRow(Base):
    """A cluster's last report. It is apart from `ClusterRow` because it changes all the time."""

    __tablename__ = "cluster_contacts"

    cluster_id: Mapped[str] = mapped_column(references("clusters.id"), primary_key=True)
    stream: Mapped[str]
    sequence: Mapped[int]
    seen_at: Mapped[int]
    measured_at: Mapped[int]


class NodePoolRow(Named):
    __tablename__ = "node_pools"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "node pool"

    strategy: Mapped[str]
    separate_organizations: Mapped[bool]
    core_ratio: Mapped[float]
    lend_unused: Mapped[bool]
    granted_to: Mapped[str | None]


class Capability(Message):
    """What an empty, healthy node could run. Most nodes of a fleet have the same."""

    cpu_milli: int
    memory_mib: int
    cuda: int
    cards: dict[str, int]
    """By offering id, as is `sliceable_cards`."""
    sliceable_cards: dict[str, int]


class NodeRow(Base):
    __tablename__ = "nodes"

    id: Mapped[Id]
    cluster_id: Mapped[str] = mapped_column(references("clusters.id"), index=True)
    name: Mapped[str] = mapped_column(index=True)
    present: Mapped[bool]
    """A node that has left keeps its row, and so its pool and cordon if it returns."""
    report: Mapped[NodeReport] = mapped_column(JsonOf(NodeReport))
    offerings: Mapped[dict[str, str]]
    """Each card's offering, by the card's uuid."""
    capability: Mapped[Capability] = mapped_column(JsonOf(Capability))
    pool_id: Mapped[str | None] = mapped_column(references("node_pools.id"))
    cordon: Mapped[str | None]
    """`cordoned` or `draining`."""
    cordon_note: Mapped[str]


class BookingRow(Base):
    """What one member of a live run holds. It is deleted once the run is confirmed gone."""

    __tablename__ = "bookings"

    run_id: Mapped[Id]
    rank: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    node_id: Mapped[str] = mapped_column(index=True)
    cpu_milli: Mapped[int]
    memory_mib: Mapped[int]
    cards: Mapped[list[str]]
    """Their uuids."""
    vram_mib: Mapped[int]
    cores: Mapped[int]
    exclusive: Mapped[bool]
    spot: Mapped[bool]
    stray_in: Mapped[str | None] = mapped_column(index=True)
    """The cluster that reports this run, if the server has no live run of that id."""


class StrayRow(Base):
    """A run or volume that a cluster has and the server does not know."""

    __tablename__ = "strays"

    cluster_id: Mapped[str] = mapped_column(references("clusters.id"), primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[Id]
    session_id: Mapped[str | None]
    session_name: Mapped[str | None]
    user_name: Mapped[str | None]
    nodes: Mapped[list[str]]
    volume: Mapped[FoundVolume | None] = mapped_column(JsonOf(FoundVolume))
    stopping: Mapped[bool]
    found_at: Mapped[int]


# Derived ids let a report name nodes and cards in the cluster's own terms, with no look-up.
def node_id(cluster_id: str, name: str) -> str:
    return _derived_id("nod", cluster_id, name)


def card_id(node: str, uuid: str) -> str:
    return _derived_id("crd", node, uuid)


@lru_cache(maxsize=2**17)
def _derived_id(prefix: str, parent_id: str, name: str) -> str:
    return id_from_bits(prefix, int(hashlib.sha256(f"{parent_id} {name}".encode()).hexdigest(), 16))
