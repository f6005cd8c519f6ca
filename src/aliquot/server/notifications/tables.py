from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Base, Id, Settled
from aliquot.server.db.named import Named


class MutedTopicRow(Base):
    """A topic that its user wants no mail about."""

    __tablename__ = "muted_topics"

    user_id: Mapped[Id]
    topic: Mapped[str] = mapped_column(primary_key=True)


class WebhookRow(Named):
    __tablename__ = "webhooks"
    __table_args__ = (UniqueConstraint("owner_id", "name"),)
    noun = "webhook"

    owner_id: Mapped[str]
    """A user, a group, an organization or `PLATFORM`."""
    origin: Mapped[str]
    sealed_url: Mapped[bytes]
    sealed_secret: Mapped[bytes]
    format: Mapped[str]
    topics: Mapped[list[str]]
    enabled: Mapped[bool]
    created_at: Mapped[int]


class AllowedNetworkRow(Settled):
    __tablename__ = "webhook_networks"

    network: Mapped[Id]
