"""What each live run holds, beside what it was last seen to use."""

from functools import cache, partial
from typing import Any, NamedTuple, cast

from sqlalchemy import and_, select

from aliquot.model.clock import MINUTE
from aliquot.model.quantities import WHOLE_CARD
from aliquot.model.sync import SILENT_AFTER_MS, Measure
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import BookingRow, NodeRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.tables import RunRow, SessionRow

IDLE_AFTER_MS = 5 * MINUTE
"""Cards that have done no work for this long count as idle."""

_LIVE = (
    select(
        RunRow.session_id,
        SessionRow.name,
        RunRow.owner_id,
        UserRow.email,
        RunRow.group_id,
        RunRow.organization_id,
        NodeRow.id,
        NodeRow.name,
        RunRow.vram_mib,
        RunRow.price_per_hour,
        RunRow.queued_at,
        RunRow.admitted_at,
        RunRow.started_at,
        RunRow.offering_id,
        RunRow.cores,
        RunRow.measure,
        RunRow.measured_at,
    )
    .join(SessionRow, SessionRow.id == RunRow.session_id)
    .join(UserRow, UserRow.id == RunRow.owner_id)
    .join(BookingRow, and_(BookingRow.run_id == RunRow.id, BookingRow.rank == 0))
    .join(NodeRow, NodeRow.id == BookingRow.node_id)
    .where(RunRow.live.is_(True))
)


class Holding(NamedTuple):
    session_id: str
    session_name: str
    owner_id: str
    owner_email: str
    group_id: str
    organization_id: str
    node_id: str
    """Of its first member, as is `node_name`."""
    node_name: str
    vram_mib: int
    price_per_hour: int
    queued_at: int
    admitted_at: int
    started_at: int | None
    cards: float
    measure: Measure | None
    """None if there is no recent one."""

    @property
    def idle_ms(self) -> int | None:
        """How long its cards have done nothing, if that is known and it has any."""
        return self.measure.card_idle_ms if self.measure and self.cards else None

    @property
    def is_idle(self) -> bool:
        return (self.idle_ms or 0) >= IDLE_AFTER_MS


def holdings(tx: Transaction) -> list[Holding]:
    found, cards_of = [], cache(partial(cards_held, tx))
    for row in tx.db.execute(_LIVE):
        *fields, offering_id, cores, measure, measured_at = cast(tuple[Any, ...], row)
        is_recent = (measured_at or 0) >= tx.now - SILENT_AFTER_MS
        cards = cards_of(offering_id, row.vram_mib, cores)
        found.append(Holding._make([*fields, cards, measure if is_recent else None]))
    return found


def cards_held(tx: Transaction, offering_id: str | None, vram_mib: int, cores: int) -> float:
    """A run's occupancy, over all its cards."""
    if offering_id is None:
        return 0
    return max(vram_mib / tx.peek(OfferingRow, offering_id).vram_mib, cores / WHOLE_CARD)
