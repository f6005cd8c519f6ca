from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import Id, Settled

GLOBAL = "global"


class SettingRow(Settled):
    """One field of one target's policy, as one level of admin has set it."""

    __tablename__ = "policy_settings"

    target_id: Mapped[Id]
    field: Mapped[Id]
    set_by: Mapped[Id]
    """`platform`, or the organization or group whose admin set it."""
    # In a list, because SQLite would turn a bare JSON number or boolean into a column value.
    boxed: Mapped[list[Any]] = mapped_column(JSON)

    @property
    def value(self) -> Any:
        return self.boxed[0]
