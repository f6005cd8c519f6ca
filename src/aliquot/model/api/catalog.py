"""Offerings, presets and images."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from aliquot.model.api.common import Credits, CudaVersion, Mebibytes, MilliCpus, Name, Ref, Text
from aliquot.model.message import Input, Message

Tier = Literal["S", "M", "L", "XL", "exclusive", "cpu"]

ImageReference = Annotated[str, Field(max_length=300, pattern=r"^[A-Za-z0-9][A-Za-z0-9._:/@-]*$")]


class Offering(Message):
    id: str
    name: str
    model: str
    vram_mib: int
    rate: str
    """Credits an hour for a whole card."""
    region_rates: dict[str, str]
    """Of the regions in which it has another rate."""
    spot_factor: float
    """The part of the rate that spot sessions pay."""
    min_cuda: str | None
    cpu_milli_per_card: int
    """With `memory_mib_per_card`, what a whole card comes with; a slice gets its share."""
    memory_mib_per_card: int
    enabled: bool
    simulated: bool


class OfferingUpdate(Input):
    name: Name | None = None
    rate: Credits | None = None
    spot_factor: Annotated[float, Field(ge=0, le=1)] | None = None
    min_cuda: CudaVersion | None = None
    """Null removes it."""
    cpu_milli_per_card: MilliCpus | None = None
    memory_mib_per_card: Mebibytes | None = None
    enabled: bool | None = None


class OfferingCreate(Input):
    """Prices a model before its cards arrive. Other models get an offering when first seen."""

    name: Name
    model: Ref
    vram_mib: Mebibytes
    rate: Credits
    min_cuda: CudaVersion | None = None


class RegionRate(Input):
    rate: Credits | None = None
    """Null gives the region the offering's own rate again."""


class RateChange(Message):
    region: str | None
    """Null for the offering's own rate."""
    rate: str | None
    """Null if the region went back to the offering's own."""
    since: datetime


class Preset(Message):
    id: str
    name: str
    tier: str
    cpu_milli: int | None
    """Null means the tier's share of what the offering's card comes with; so for memory."""
    memory_mib: int | None
    default: bool


class PresetCreate(Input):
    name: Name
    tier: Tier
    cpu_milli: MilliCpus | None = None
    memory_mib: Mebibytes | None = None
    default: bool = False


class PresetUpdate(Input):
    cpu_milli: MilliCpus | None = None
    memory_mib: Mebibytes | None = None
    default: Literal[True] | None = None


class Image(Message):
    id: str
    name: str
    reference: str
    description: str
    min_cuda: str | None
    default: bool


class ImageCreate(Input):
    name: Name
    reference: ImageReference
    description: Text = ""
    min_cuda: CudaVersion | None = None
    default: bool = False


class ImageUpdate(Input):
    reference: ImageReference | None = None
    description: Text | None = None
    min_cuda: CudaVersion | None = None
    default: bool | None = None


class Registry(Message):
    id: str
    host: str
    username: str
    organization: str | None
    """Whose sessions use it; null for everyone's."""


class RegistrySet(Input):
    host: Annotated[str, Field(max_length=300, pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]+)?$")]
    username: Ref
    password: Annotated[str, Field(min_length=1, max_length=20_000)]
    organization: Ref | None = None
