from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, references

WAITING = "waiting"
RUNNING = "running"
STOPPING = "stopping"
COMPLETED = "completed"
FAILED = "failed"
STOPPED = "stopped"


class Parent(Base):
    """It makes jobs from one request, as its owner."""

    __abstract__ = True
    noun = "parent"

    id: Mapped[Id]
    name: Mapped[str]
    owner_id: Mapped[str] = mapped_column(references("users.id"))
    group_id: Mapped[str]
    """Its organization instead, for an array that made no job before its group was deleted."""
    organization_id: Mapped[str]
    command: Mapped[list[str]]
    sealed_request: Mapped[bytes]
    """A `SessionCreate`, whose variables are as private as a session's."""
    created_at: Mapped[int]


class ArrayRow(Parent):
    __tablename__ = "arrays"
    __table_args__ = (Index(None, "owner_id", "name"),)
    noun = "array"

    serial: Mapped[int] = mapped_column(unique=True)
    indexes: Mapped[str]
    parallel: Mapped[int]
    state: Mapped[str]
    message: Mapped[str | None]
    """What it waits for, or why it makes no more jobs."""
    version: Mapped[int]
    has_room: Mapped[bool] = mapped_column(index=True)
    """Its next job is due."""
    total: Mapped[int]
    made: Mapped[int]
    succeeded: Mapped[int]
    failed: Mapped[int]
    ended_at: Mapped[int | None]

    @property
    def unfinished(self) -> int:
        return self.made - self.succeeded - self.failed


class ScheduleRow(Parent):
    __tablename__ = "schedules"
    __table_args__ = (Index(None, "owner_id", "name", unique=True),)
    noun = "schedule"

    cron: Mapped[str]
    time_zone: Mapped[str]
    overlap: Mapped[str]
    missed: Mapped[str]
    next_at: Mapped[int | None] = mapped_column(index=True)
    """Null while it is paused. It moves on in the transaction that makes the job."""
    last_due_at: Mapped[int]
    firings: Mapped[int]


class FiringRow(Base):
    __tablename__ = "schedule_firings"

    schedule_id: Mapped[str] = mapped_column(references("schedules.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    due_at: Mapped[int | None]
    fired_at: Mapped[int]
    outcome: Mapped[str]
    message: Mapped[str]
    session_id: Mapped[str | None]
