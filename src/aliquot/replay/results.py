"""The figures of a replay. `Result` is what `--json` prints."""

from aliquot.model.message import Message


class Fleet(Message):
    nodes: int
    cards: int


class Counts(Message):
    total: int
    started: int
    dropped: int
    """Found no room, with no queue to wait in."""
    never_fit: int
    """Larger than any node, or of a model that no node has."""
    over_limit: int
    """Larger by themselves than a limit on their user."""
    cut_short: int
    """Ended by a runtime cap."""
    preemptions: int = 0


class Allocation(Message):
    """Percentages of the fleet: at the end with no queue, else means over time."""

    cards_percent: float
    cpu_percent: float
    memory_percent: float
    peak_cards_percent: float
    asked_percent: float | None = None
    at_100_percent: float | None = None
    """Of cards, once this much had been asked for. None if it never was, or with a queue."""
    at_130_percent: float | None = None


class Waste(Message):
    """Percentages of all cards, taken when `Allocation` is."""

    free_percent: float
    stranded_percent: float
    """The part of the free cards that requests could not use, by the four causes below."""
    model_percent: float
    fragments_percent: float
    cpu_percent: float
    memory_percent: float
    free_while_waiting_percent: float | None = None
    """Free cards, counting only times when a request was waiting."""


class Waits(Message):
    count: int
    mean_seconds: float
    median_seconds: float
    p99_seconds: float
    max_seconds: float


class WaitReport(Message):
    all: Waits
    by_size: dict[str, Waits]
    by_class: dict[str, Waits]
    """`guaranteed` and `spot`."""
    by_organization: dict[str, Waits]
    by_group: dict[str, Waits]
    by_user: dict[str, Waits]


class Booked(Message):
    """How a reservation went."""

    seats: int
    seats_at_start: int
    waits: Waits | None
    """Of its group's requests that waited at its start or came while it lasted, from then on."""


class Result(Message):
    changes: list[str]
    fleet: Fleet
    requests: Counts
    allocation: Allocation
    waste: Waste
    span_seconds: float | None = None
    """From the first arrival to the last end."""
    waits: WaitReport | None = None
    reservations: dict[str, Booked] = {}
    notes: list[str] = []
    baseline: "Result | None" = None
    """The run with no change, where a comparison was asked for."""
