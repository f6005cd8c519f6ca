"""Where what is held is more than what is used."""

from datetime import datetime

from aliquot.model.api.common import Ref
from aliquot.model.message import Input, Message


class Advice(Message):
    """The smallest preset in which a session's measured use would have fitted."""

    session_id: str
    session_name: str
    message: str
    preset: str
    offering: str | None
    """Null if it needs no card."""
    fraction: float
    """What the preset holds and costs, of what the session does."""
    price_per_hour: str
    current_price_per_hour: str
    can_apply: bool
    """False once it has ended for good, and for a job that runs."""
    measured_seconds: float
    peak_vram_mib: int
    peak_memory_mib: int
    peak_card_percent: float
    mean_card_percent: float


class SessionAdvice(Message):
    advice: Advice | None
    reason: str | None
    """Why there is none."""


class AdviceChoice(Input):
    preset: Ref | None = None
    """If given, the call is refused unless this is still the advice."""


class IdleSession(Message):
    id: str
    name: str
    owner: str
    group: str
    cards: float
    idle_seconds: float
    price_per_hour: str


class TenantIdleness(Message):
    group: str
    cards_held: float
    """Now, as is `cards_idle`. The other fields are of the period."""
    cards_idle: float
    held_card_hours: float
    used_card_hours: float | None
    """Null if nothing was measured, as with `idle_card_hours`."""
    idle_card_hours: float | None
    reaped: int
    """Sessions that were paused for idleness."""
    returned_card_hours: float
    """What they would have held from then until they were resumed or stopped."""
    saved: str
    """The credits which that would have cost."""


class IdleReport(Message):
    since: datetime
    groups: list[TenantIdleness]
    """The most idle first."""
    sessions: list[IdleSession]
    """Those that are idle now: the hundred that have wasted most."""
