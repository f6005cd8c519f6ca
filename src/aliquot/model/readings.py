"""What an operator measures of its nodes and cards. A lost message leaves a gap."""

from typing import Annotated

from pydantic import Field

from aliquot.model.message import Message
from aliquot.model.sync import PREFIX, Label

READINGS_PATH = f"{PREFIX}/readings"  # PUT Readings

Figure = Annotated[float, Field(ge=-1e15, le=1e15, allow_inf_nan=False)] | None
"""None means not measured."""


class CardReading(Message):
    uuid: Label
    percent: Figure = None
    vram_mib: Figure = None
    celsius: Figure = None
    watts: Figure = None
    errors: Figure = None
    """Memory errors, corrected or not, since its last reset."""


class NodeReading(Message):
    name: Label
    cpu_percent: Figure = None
    memory_percent: Figure = None
    disk_percent: Figure = None
    cards: list[CardReading] = []


class Readings(Message):
    nodes: list[NodeReading]
