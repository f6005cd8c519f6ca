"""Limits on users, groups, organizations and the whole platform."""

from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Priority, Ref, Seconds
from aliquot.model.message import Input, Message

Unlimited = Literal["unlimited"]
Amount = Annotated[int, Field(ge=0, le=2**40)] | Unlimited
ImagePattern = Annotated[str, Field(max_length=300, pattern=r"^[A-Za-z0-9._:/@*-]+$")]
PolicyValue = bool | int | Unlimited | list[str]


class Limits(Input):
    """Null unsets a field, so that it is inherited again.

    A `max_` field limits each user. A `total_` field caps the sum over a group or organization.
    """

    max_sessions: Amount | None = None
    max_vram_mib: Amount | None = None
    max_cores_percent: Amount | None = None
    """100 is one whole card."""
    max_cpu_milli: Amount | None = None
    max_memory_mib: Amount | None = None
    max_volume_mib: Amount | None = None
    max_runtime_seconds: Seconds | Unlimited | None = None
    idle_timeout_seconds: Seconds | Unlimited | None = None
    max_extensions: Amount | None = None
    """How often in one run an idle pause may be put off without using the session."""
    cpu_counts_as_activity: bool | None = None
    max_priority: Priority | Unlimited | None = None
    node_pools: Annotated[list[Ref], Field(max_length=100)] | None = None
    """Naming a pool grants it to this tenant alone."""
    public_apps: bool | None = None
    """Whether a session's apps may be opened to anyone who has their address."""
    allowed_images: Annotated[list[ImagePattern], Field(max_length=100)] | Unlimited | None = None
    """Those that users may name. `*` matches anything, and `catalog` the catalog's images."""
    total_sessions: Amount | None = None
    total_vram_mib: Amount | None = None
    total_cores_percent: Amount | None = None
    total_cpu_milli: Amount | None = None
    total_memory_mib: Amount | None = None
    total_volume_mib: Amount | None = None


class Setting(Message):
    field: str
    value: PolicyValue
    source: str
    """The target that it is set on, or `default`."""
    set_by: str | None
    """`platform`, or the organization or group whose admin set it."""
    clamped_from: PolicyValue | None = None
    """What was set, if that is more than the admin who set it has."""


class Policy(Message):
    target: str
    settings: list[Setting]


class EffectivePolicy(Message):
    """Every limit that applies, with each `total_` cap above the target."""

    target: str
    group: str | None
    settings: list[Setting]
