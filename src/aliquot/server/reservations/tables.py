from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.recurrence import Recurrence
from aliquot.server.db.base import JsonOf, references
from aliquot.server.db.named import Named
from aliquot.server.sessions.tables import Size


class ReservationRow(Named):
    __tablename__ = "reservations"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "reservation"

    group_id: Mapped[str] = mapped_column(references("groups.id"))
    organization_id: Mapped[str]
    cluster_id: Mapped[str] = mapped_column(references("clusters.id"))
    node_pool_id: Mapped[str | None]
    size: Mapped[Size] = mapped_column(JsonOf(Size))
    seats: Mapped[int]
    starts: Mapped[Recurrence] = mapped_column(JsonOf(Recurrence))
    times: Mapped[int | None]
    """How many weeks it comes round. None is for ever."""
    duration_ms: Mapped[int]

    def span_at(self, now: int) -> tuple[int, int]:
        """The present occurrence, else the next, else the last."""
        number = max(self.starts.number_at(now - self.duration_ms) + 1, 0)
        begins = self.starts.at(number if self.times is None else min(number, self.times - 1))
        return begins, begins + self.duration_ms
