"""How large a table may be."""

from aliquot.model.errors import TooLargeError
from aliquot.model.quantities import MIB

MAX_BYTES = 128 * MIB
MAX_ROWS = 1_000_000
MAX_LINES = 2 * MAX_ROWS
"""Counting the empty ones."""
MAX_COLUMNS = 500
MAX_CELLS = 20_000_000
HEADER_WITHIN_ROWS = 100

WORKBOOK_MEMORY_BYTES = 2048 * MIB
WORKBOOK_SECONDS = 60


def check_bytes(size: int, source: str, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"{source} is larger than the limit of {limit / MIB:g} MiB.")
