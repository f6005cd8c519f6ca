"""Who holds which part of each card, and what is left."""

from aliquot.model.message import Message


class Slice(Message):
    vram_mib: int
    cores_percent: float
    exclusive: bool
    session_id: str | None = None
    """From here on, null unless the caller may see the session."""
    session_name: str | None = None
    owner: str | None = None
    group: str | None = None
    card_percent: float | None = None
    """The session's measured use, in percent of one card, averaged over its cards."""


class MapCard(Message):
    index: int
    offering: str
    vram_mib: int
    vram_foreign_mib: int
    """Held by processes that are not Aliquot's."""
    fault: str | None
    simulated: bool
    slices: list[Slice]


class MapNode(Message):
    id: str
    name: str
    cluster: str
    pool: str | None
    state: str
    """As in `Node`."""
    message: str | None
    cpu_milli: int
    cpu_used_milli: int
    memory_mib: int
    memory_used_mib: int
    cards: list[MapCard]


class FleetMap(Message):
    nodes: list[MapNode]


class Availability(Message):
    """One preset on one offering."""

    preset: str
    offering: str | None
    gpus: int
    vram_mib: int
    cores_percent: float
    cpu_milli: int
    memory_mib: int
    price_per_hour: str
    simulated: bool
    free: int
    """How many of it there is room for now, whatever the caller's wallet and quota have left."""
