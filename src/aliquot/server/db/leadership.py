"""Only one server admits sessions: the one that holds the lease."""

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id
from aliquot.server.db.transaction import Transaction

LEADER_CHANGED = "leader"
"""A topic of `Wakeups`."""


class ReplicaRow(Base):
    __tablename__ = "replicas"

    id: Mapped[Id]
    beat: Mapped[int]


class LeaseRow(Base):
    __tablename__ = "lease"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    holder: Mapped[str | None]
    epoch: Mapped[int]


_EPOCH = select(LeaseRow.epoch)


class Leadership:
    def __init__(self) -> None:
        self.is_contested = False
        """Until a `Replica` takes part, this server is the only one."""
        self.epoch: int | None = None

    @property
    def is_presumed(self) -> bool:
        return not self.is_contested or self.epoch is not None

    def is_confirmed(self, tx: Transaction) -> bool:
        """A leader that was frozen believes that it still leads, until it asks."""
        return not self.is_contested or tx.db.connection().scalar(_EPOCH) == self.epoch
