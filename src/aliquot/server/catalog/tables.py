from typing import Any

from sqlalchemy import JSON, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Serial, Settled, references
from aliquot.server.db.named import Named


class OfferingRow(Named):
    __tablename__ = "offerings"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "offering"

    model: Mapped[str]
    vram_mib: Mapped[int]
    rate: Mapped[int]
    region_rates: Mapped[dict[str, Any]]
    """By the region's name in lower case."""
    spot_factor: Mapped[float]
    min_cuda: Mapped[int]
    cpu_milli_per_card: Mapped[int]
    memory_mib_per_card: Mapped[int]
    sized_by_admin: Mapped[bool]
    """Until then, the two fields above follow the nodes."""
    slice_vram_mib: Mapped[list[int]] = mapped_column(JSON)
    """If its cards can only be cut to certain sizes, those."""
    enabled: Mapped[bool]
    simulated: Mapped[bool]


class RateRow(Base):
    """One change of an offering's rate."""

    __tablename__ = "rates"

    id: Mapped[Serial]
    offering_id: Mapped[str] = mapped_column(references("offerings.id"), index=True)
    region: Mapped[str | None]
    rate: Mapped[int | None]
    since: Mapped[int]


class PresetRow(Named):
    __tablename__ = "presets"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "preset"

    tier: Mapped[str]
    cpu_milli: Mapped[int | None]
    memory_mib: Mapped[int | None]
    default: Mapped[bool]


class ImageRow(Named):
    __tablename__ = "images"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "image"

    reference: Mapped[str]
    description: Mapped[str]
    min_cuda: Mapped[int]
    default: Mapped[bool]


class RegistryRow(Settled):
    __tablename__ = "registries"

    id: Mapped[Id]
    host: Mapped[str]
    organization_id: Mapped[str | None] = mapped_column(references("organizations.id"))
    username: Mapped[str]
    sealed_password: Mapped[bytes]
