from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Settled


class BrandingRow(Settled):
    """At most one row. Null stands for Aliquot's own."""

    __tablename__ = "branding"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    name: Mapped[str | None]
    color: Mapped[str | None]
    logo_png: Mapped[bytes | None]
