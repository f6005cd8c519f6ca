"""What the reader is asked for, and what it gives back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from aliquot.model.errors import InvalidError
from aliquot.tables.dates import DateError, parse_day
from aliquot.tables.numbers import Notation, NumberError


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    kind: Literal["text", "whole", "decimal", "date"] = "text"
    aliases: tuple[str, ...] = ()
    """Other headings, best first. Letter case, accents, spaces and punctuation never matter."""
    required: bool = True
    """Whether the file must have the heading."""

    @property
    def is_number(self) -> bool:
        return self.kind in ("whole", "decimal")


@dataclass(frozen=True, slots=True)
class Layout:
    """What the rows of one table share."""

    source: str
    positions: Mapping[str, int]
    headings: Mapping[str, str]
    notation: Notation
    day_first: bool | None


@dataclass(frozen=True, slots=True)
class Row:
    """One record. Its errors name the file, line, column and value."""

    layout: Layout
    line: int
    cells: list[str]
    fault: InvalidError | None = None
    """Why its cells cannot be trusted. Only `keep_faulty` lets such a row through."""

    def text(self, column: str) -> str:
        """Trimmed; empty if the cell is, or if the file has no such column."""
        position = self.layout.positions.get(column)
        return "" if position is None else self.cells[position]

    def whole(self, column: str, low: int, high: int, default: int | None = None) -> int:
        text = self.text(column)
        if not text and default is not None:
            return default
        if text.isascii() and text.isdigit() and len(text) < 19 and low <= int(text) <= high:
            return int(text)
        return int(self._number(column, low, high, whole=True))

    def decimal(self, column: str, low: int, high: int) -> Decimal:
        return self._number(column, low, high, whole=False)

    def day(self, column: str) -> date:
        try:
            return parse_day(self.text(column), self.layout.day_first)
        except DateError as problem:
            raise self.error(column, str(problem)) from None

    def error(self, column: str, problem: str) -> InvalidError:
        """`problem` ends a sentence that begins with the cell's value."""
        text = self.text(column)
        heading = " ".join(self.layout.headings.get(column, column).split())
        return InvalidError(
            f"{self.layout.source}, line {self.line}, column {printable(heading)}: "
            f"{quoted(text) if text else 'the cell'} {problem}."
        )

    def _number(self, column: str, low: int, high: int, *, whole: bool) -> Decimal:
        if not self.text(column):
            raise self.error(column, "is empty; fill in a number")
        try:
            number = self.layout.notation.parse(self.text(column), whole=whole)
        except NumberError as problem:
            raise self.error(column, str(problem)) from None
        if not low <= number <= high:
            raise self.error(column, f"is out of range; it must be from {low:,} to {high:,}")
        return number


@dataclass(frozen=True, slots=True)
class Table:
    source: str
    columns: frozenset[str]
    """The names of the wanted columns that the file has."""
    rows: list[Row]
    notes: list[str]
    """Sentences for the user on what was left out or inferred."""


def quoted(text: str) -> str:
    """A user's text, short and harmless enough for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)
