from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.api.recipes import RecipeHeading
from aliquot.server.db.base import Base, JsonOf


class RecipeRow(Base):
    """One version. A withdrawn one stays, so that its number never means another text."""

    __tablename__ = "recipes"

    publisher_id: Mapped[str] = mapped_column(primary_key=True)
    """`platform`, an organization or a group."""
    name: Mapped[str] = mapped_column(primary_key=True)
    """In lower case."""
    version: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    organization_id: Mapped[str | None]
    text: Mapped[str]
    heading: Mapped[RecipeHeading] = mapped_column(JsonOf(RecipeHeading))
    is_latest: Mapped[bool]
    withdrawn: Mapped[bool]
    published_by: Mapped[str | None]
    published_at: Mapped[int | None]
