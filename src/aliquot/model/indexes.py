"""The indexes of an array, written as in `0-99`, `1,3,10-19` or `0-99:5`."""

import re
from collections.abc import Iterable

from aliquot.model.errors import InvalidError

MAX_INDEXES = 10_000

_PART = re.compile(r"(\d{1,9})(?:-(\d{1,9})(?::(\d{1,9}))?)?", re.ASCII)


def parse_indexes(text: str) -> list[int]:
    """In rising order, each once."""
    ranges = []
    for part in text.split(","):
        found = _PART.fullmatch(re.sub(r"\s*([-:])\s*", r"\1", part.strip()))
        if not found:
            raise InvalidError(
                f"{part!r} is not an index or a range: write it like 0-99, 1,3,10-19 or 0-99:5."
            )
        first, last, step = int(found[1]), int(found[2] or found[1]), int(found[3] or 1)
        if last < first or not step:
            raise InvalidError(f"The range {part.strip()} has no index in it.")
        ranges.append(range(first, last + 1, step))
    if (count := sum(map(len, ranges))) > MAX_INDEXES:
        raise InvalidError(f"An array has at most {MAX_INDEXES:,} indexes, not {count:,}.")
    return sorted({index for some in ranges for index in some})


def format_indexes(indexes: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for index in sorted(indexes):
        if runs and index == runs[-1][1] + 1:
            runs[-1][1] = index
        else:
            runs.append([index, index])
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
