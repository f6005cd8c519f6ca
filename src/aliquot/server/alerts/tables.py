from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id

PENDING = "pending"
FIRING = "firing"
RESOLVED = "resolved"


class RuleRow(Base):
    """A ready-made rule has a row only once it has been changed."""

    __tablename__ = "alert_rules"
    __table_args__ = (UniqueConstraint("name"),)

    id: Mapped[Id]
    name: Mapped[str]
    metric: Mapped[str]
    comparison: Mapped[str]
    threshold: Mapped[float]
    for_seconds: Mapped[int]
    severity: Mapped[str]
    matchers: Mapped[dict[str, str]]
    group_by: Mapped[list[str]]
    enabled: Mapped[bool]


class AlertRow(Base):
    __tablename__ = "alerts"

    id: Mapped[Id]
    rule: Mapped[str]
    """Its name."""
    severity: Mapped[str]
    labels: Mapped[dict[str, str]]
    summary: Mapped[str]
    value: Mapped[float]
    state: Mapped[str] = mapped_column(index=True)
    since: Mapped[int]
    fired_at: Mapped[int | None]
    resolved_at: Mapped[int | None]
    told_at: Mapped[int | None]
    """When admins last heard that it fires."""


class SilenceRow(Base):
    __tablename__ = "silences"

    id: Mapped[Id]
    matchers: Mapped[dict[str, str]]
    starts_at: Mapped[int]
    ends_at: Mapped[int]
    note: Mapped[str]
    created_by: Mapped[str]


class FailingCardRow(Base):
    """Its users have been told."""

    __tablename__ = "failing_cards"

    id: Mapped[Id]
