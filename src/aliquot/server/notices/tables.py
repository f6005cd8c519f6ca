from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Serial, Settled

WAITING = "waiting"
SENT = "sent"
FAILED = "failed"


class NoticeRow(Base):
    __tablename__ = "notices"

    id: Mapped[Id]
    at: Mapped[int] = mapped_column(index=True)
    kind: Mapped[str]
    title: Mapped[str]
    text: Mapped[str]
    link: Mapped[str | None]
    """A path of the console."""
    link_label: Mapped[str | None]
    user_ids: Mapped[list[str]]
    tenant_id: Mapped[str | None]
    data: Mapped[dict[str, Any]]
    unrouted: Mapped[int | None] = mapped_column(index=True)
    """Its place in line, until its mails and webhook calls are in the outbox."""


class InboxRow(Base):
    __tablename__ = "inbox"
    __table_args__ = (Index(None, "user_id", "id"),)

    id: Mapped[Serial]
    user_id: Mapped[str]
    notice_id: Mapped[str] = mapped_column(index=True)
    is_read: Mapped[bool]


class SaidRow(Base):
    """Outlives its notice, so that what is said once stays said."""

    __tablename__ = "notice_keys"

    key: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[int] = mapped_column(index=True)


class OutboxRow(Base):
    """One mail, or one call of a webhook."""

    __tablename__ = "outbox"
    __table_args__ = (Index(None, "state", "due_at"), Index(None, "recipient", "serial"))

    id: Mapped[Id]
    serial: Mapped[int]
    """The order in which messages were queued."""
    channel: Mapped[str]
    """`mail`, or a webhook's id."""
    recipient: Mapped[str]
    """An address, or a webhook's id."""
    kind: Mapped[str]
    """Only the topic, for a mail that gathers notices."""
    title: Mapped[str]
    sealed: Mapped[bytes | None]
    """Dropped once it is sent."""
    gathers: Mapped[bool]
    """More notices may still join this mail."""
    state: Mapped[str]
    created_at: Mapped[int]
    due_at: Mapped[int]
    """Of the next attempt; afterwards, when the last was made."""
    expires_at: Mapped[int]
    attempts: Mapped[int]
    error: Mapped[str | None]


class MailServerRow(Settled):
    __tablename__ = "mail_server"

    id: Mapped[Id]
    host: Mapped[str]
    port: Mapped[int]
    security: Mapped[str]
    username: Mapped[str | None]
    sealed_password: Mapped[bytes | None]
    sender: Mapped[str]
