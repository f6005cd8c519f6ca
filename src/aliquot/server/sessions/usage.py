"""Dating a run's time: each part of it counts for the UTC day on which it ran."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.clock import DAY
from aliquot.model.quantities import WHOLE_CARD
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.base import Base, Serial, Settled
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.tables import RunRow
from aliquot.server.workspaces.tables import SpendingRow


class Use(NamedTuple):
    cost: int = 0
    """Charges, less corrections and refunds."""
    refunded: int = 0
    written_off: int = 0
    running_ms: int = 0
    card_ms: int = 0
    """Running time, weighted by the cards and parts of cards that were held."""


class Labelled:
    """What reports can tell use apart by. An empty string is none."""

    organization_id: Mapped[str]
    group_id: Mapped[str]
    user_id: Mapped[str]
    workspace_id: Mapped[str]
    offering_id: Mapped[str]
    region: Mapped[str]


class Measured:
    """The columns of a `Use`."""

    cost: Mapped[int]
    refunded: Mapped[int]
    written_off: Mapped[int]
    running_ms: Mapped[int]
    card_ms: Mapped[int]


class PostingRow(Labelled, Measured, Base):
    """Kept only until the roll-ups have taken it in. Unlike the ledger, it has free time too."""

    __tablename__ = "usage_postings"

    id: Mapped[Serial]
    day: Mapped[int]


class BooksRow(Settled):
    """The single row that says which months are invoiced, and so can take no more entries."""

    __tablename__ = "books"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    closed_until: Mapped[int]
    chased_on: Mapped[int]
    """The last day on which overdue invoices were looked for."""


def closed_until(tx: Transaction) -> int:
    return next((row.closed_until for row in tx.peek_all(BooksRow)), 0)


def stretches(tx: Transaction, run: RunRow) -> Iterator[tuple[int, int]]:
    """The run's unposted time, cut at midnights: each part's date, and the run's age at its end."""
    began, closed = run.started_at or tx.now, closed_until(tx)
    age = run.posted_ms
    while age != run.running_ms:
        moment = max(began + min(age, tx.now - began), closed)
        midnight = moment - moment % DAY + DAY
        if midnight > tx.now:
            yield max(tx.now, closed), run.running_ms
            return
        age = min(run.running_ms, midnight - began)
        yield max(moment, began + age - 1), age


def card_ms(tx: Transaction, run: RunRow, running_ms: int) -> int:
    if run.offering_id is None:
        return 0
    by_vram = running_ms * run.vram_mib // tx.peek(OfferingRow, run.offering_id).vram_mib
    return max(by_vram, running_ms * run.cores // WHOLE_CARD)


def note_use(tx: Transaction, run: RunRow, at: int, use: Use) -> None:
    if run.workspace_id:
        tx.get(SpendingRow, run.workspace_id).posted += use.cost
    tx.append(
        PostingRow,
        day=at - at % DAY,
        organization_id=run.organization_id,
        group_id=run.group_id,
        user_id=run.owner_id,
        workspace_id=run.workspace_id or "",
        offering_id=run.offering_id or "",
        region=run.region,
        **use._asdict(),
    )
