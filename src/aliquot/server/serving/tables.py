from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.api.endpoints import Engine, Scaling
from aliquot.model.message import Message
from aliquot.model.serving import ReplicaHealth
from aliquot.server.db.base import Base, Id, JsonOf, references

SERVING = "serving"
PAUSED = "paused"
FAILED = "failed"
DELETED = "deleted"

DECODE = "decode"
PREFILL = "prefill"
STORE = "store"


class EndpointRow(Base):
    __tablename__ = "endpoints"

    id: Mapped[Id]
    name: Mapped[str]
    owner_id: Mapped[str] = mapped_column(references("users.id"))
    group_id: Mapped[str]
    organization_id: Mapped[str]
    cluster_id: Mapped[str]
    want: Mapped[str]
    """`serving`, `paused`, `deleted`, or `failed` once starting it has been given up."""
    live: Mapped[bool] = mapped_column(index=True)
    """Until it is deleted and its last replica has ended."""
    scaling: Mapped[Scaling] = mapped_column(JsonOf(Scaling))

    sealed_plan: Mapped[bytes]
    sealed_proven_plan: Mapped[bytes | None]
    """The latest that has been ready, to go back to."""
    revisions: Mapped[int]
    replicas_made: Mapped[int]

    wanted: Mapped[int]
    wanted_at: Mapped[int]
    """When that many were last needed."""
    most_needed: Mapped[int]
    """Since then."""
    used_at: Mapped[int]

    failures: Mapped[int]
    """In a row."""
    retry_at: Mapped[int]
    roomless_since: Mapped[int | None]
    """An old replica has made room for an update, and that has not been enough."""
    trouble: Mapped[str | None]
    failed_session_id: Mapped[str | None]
    refusal: Mapped[str | None]
    """Why a replica cannot even be asked for."""

    totals: Mapped[dict[str, int]] = mapped_column(JSON)
    """For its plots."""
    created_at: Mapped[int]


class ReplicaRow(Base):
    """Kept until its session has terminated."""

    __tablename__ = "endpoint_replicas"

    id: Mapped[Id]
    """Its session's."""
    endpoint_id: Mapped[str] = mapped_column(references("endpoints.id"), index=True)
    number: Mapped[int]
    role: Mapped[str]
    revision: Mapped[int]
    model: Mapped[str]
    engine: Mapped[Engine] = mapped_column(JsonOf(Engine))
    store_run_id: Mapped[str | None]
    """The store whose address it was given."""
    ready_run_id: Mapped[str | None]
    """The run that has been ready, at least once."""
    ready_since: Mapped[int | None]
    unready_since: Mapped[int | None]
    draining_since: Mapped[int | None]


class EndpointKeyRow(Base):
    __tablename__ = "endpoint_keys"

    id: Mapped[Id]
    endpoint_id: Mapped[str] = mapped_column(references("endpoints.id"), index=True)
    name: Mapped[str]
    digest: Mapped[str]
    user_id: Mapped[str] = mapped_column(references("users.id"))
    tenant: Mapped[str]
    """A group's id, or `=` and a name that the owner chose."""
    requests_per_minute: Mapped[int | None]
    tokens_per_minute: Mapped[int | None]
    created_at: Mapped[int]
    expires_at: Mapped[int | None]
    revoked_at: Mapped[int | None]


class KeyUseRow(Base):
    __tablename__ = "endpoint_key_use"

    key_id: Mapped[str] = mapped_column(references("endpoint_keys.id"), primary_key=True)
    day: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """Its start, in UTC."""
    requests: Mapped[int]
    prompt_tokens: Mapped[int]
    cached_tokens: Mapped[int]
    completion_tokens: Mapped[int]


class Sighting(Message):
    health: ReplicaHealth
    demand: dict[str, int]
    """The most requests at once, by endpoint."""


class GatewayRow(Base):
    """The last word of one gateway process."""

    __tablename__ = "serving_gateways"

    cluster_id: Mapped[str] = mapped_column(primary_key=True)
    stream: Mapped[str] = mapped_column(primary_key=True)
    sequence: Mapped[int]
    at: Mapped[int]
    sighting: Mapped[Sighting | None] = mapped_column(JsonOf(Sighting))
