from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.api.dashboards import Widget
from aliquot.model.message import Message
from aliquot.server.db.base import Base, Id, JsonOf, references


class Layout(Message):
    widgets: list[Widget]


class DashboardRow(Base):
    __tablename__ = "dashboards"

    id: Mapped[Id]
    name: Mapped[str]
    owner_id: Mapped[str] = mapped_column(references("users.id"), index=True)
    audience: Mapped[str | None] = mapped_column(index=True)
    """A group's id, an organization's, or `EVERYONE`."""
    layout: Mapped[Layout] = mapped_column(JsonOf(Layout))
    version: Mapped[int]
    updated_at: Mapped[int]
