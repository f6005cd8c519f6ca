"""Whatever is stored says which format it has, so that an older program can refuse newer data."""

from pathlib import Path
from typing import Any, ClassVar

from pydantic import model_validator

from aliquot.model.errors import ConflictError
from aliquot.model.files import write_private
from aliquot.model.message import Message

STATE_FORMAT = 1
"""Of a cluster's state folder: its keys, its runs' records and logs, and where volumes lie."""

_STAMP = "format"


def refuse_newer(what: str, found: object, known: int) -> None:
    if isinstance(found, int) and found > known:
        raise ConflictError(
            f"{what} has format {found}, from a newer Aliquot; this one knows up to {known}. "
            "Upgrade Aliquot.",
            "newer_format",
        )


class Stored(Message):
    """A file's content. A newer format is refused before its fields can pass for damage."""

    noun: ClassVar[str]

    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def _is_known(cls, given: Any) -> Any:
        if isinstance(given, dict):
            refuse_newer(cls.noun, given.get("format"), cls.model_fields["format"].default)
        return given


def require_known_state(folder: Path) -> None:
    try:
        found = int((folder / _STAMP).read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return
    refuse_newer(f"The state in {folder}", found, STATE_FORMAT)


def stamp_state(folder: Path) -> None:
    """For the operator, before it reads or writes anything else there."""
    require_known_state(folder)
    if not (folder / _STAMP).exists():
        write_private(folder / _STAMP, f"{STATE_FORMAT}\n")
