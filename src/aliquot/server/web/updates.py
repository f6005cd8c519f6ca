"""Applying a PATCH body to a row."""

from collections.abc import Callable, Collection
from typing import Any

from aliquot.model.message import Input
from aliquot.server.db.base import Base


def apply_update(
    row: Base, update: Input, nullable: Collection[str] = (), **convert: Callable[[Any], object]
) -> dict[str, Any]:
    """Set the fields that were sent, and return them. Null counts only for `nullable` ones."""
    sent = update.model_dump(exclude_unset=True)
    changes = {name: value for name, value in sent.items() if value is not None or name in nullable}
    for name, value in changes.items():
        setattr(row, name, convert[name](value) if name in convert else value)
    return changes
