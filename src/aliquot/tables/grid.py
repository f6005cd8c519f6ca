"""A file's rows of cells, before any of them has a meaning."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.tables import limits, workbook
from aliquot.tables.encoding import decode
from aliquot.tables.rows import quoted
from aliquot.tables.writer import unguarded

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_PADDING = " \t\r\n\0\x1a\xa0\u2007\u202f\u3000\u200b\u200e\u200f\u2060\ufeff"
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


class Line(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True, slots=True)
class Grid:
    """One way to see a file: a sheet of a workbook, or text split at one separator."""

    source: str
    separator: str
    content: str | list[list[str]]
    note: str | None = None

    def lines(self) -> Iterator[Line]:
        """The rows that are not empty."""
        rows: Iterable[tuple[int, list[str]]] = (
            self._split(self.content)
            if isinstance(self.content, str)
            else enumerate(self.content, 1)
        )
        count = 0
        for number, cells in rows:
            count += len(cells)
            if count > limits.MAX_CELLS:
                raise TooLargeError(f"{self.source} has more than {limits.MAX_CELLS:,} cells.")
            cleaned = [_clean(cell) for cell in cells]
            if any(cleaned[limits.MAX_COLUMNS :]):
                raise TooLargeError(
                    f"{self.source}, line {number}: there are more than "
                    f"{limits.MAX_COLUMNS} columns."
                )
            if any(cleaned):
                yield Line(number, cleaned[: limits.MAX_COLUMNS])

    def _split(self, text: str) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(
            io.StringIO(_without_padding(text, self.separator), newline=""),
            delimiter=self.separator,
            skipinitialspace=True,
            strict=True,
        )
        number = 1
        try:
            for cells in reader:
                yield number, cells
                number = reader.line_num + 1
        except csv.Error as error:
            problem = (
                f"a cell is longer than {csv.field_size_limit():,} characters, or a quote is "
                "never closed"
                if "limit" in str(error)
                else 'a quote (") is not closed at the end of its cell; close it, and double '
                "any quote inside the text"
            )
            raise InvalidError(f"{self.source}, line {number}: {problem}.") from None


def grids(data: bytes, source: str) -> list[Grid]:
    if workbook.is_workbook(data):
        sheets = workbook.read_sheets(data, source)
        return [Grid(f"{source}, sheet {quoted(name)}", ",", rows) for name, rows in sheets.items()]
    text, note = decode(data, source)
    if max(text.count("\n"), text.count("\r")) > limits.MAX_LINES:
        raise TooLargeError(f"{source} has more than {limits.MAX_LINES:,} lines.")
    if declared := _SEPARATOR_LINE.match(text):
        return [Grid(source, declared[1], text[declared.end() :], note)]
    return [Grid(source, separator, text, note) for separator in _SEPARATORS]


def _without_padding(text: str, separator: str) -> str:
    """Strict parsing catches an open quote, but would also refuse spaces after a closing one."""
    if '" ' not in text:
        return text
    parts = text.split('"')
    for outside in range(2, len(parts), 2):
        trimmed = parts[outside].lstrip(" ")
        if trimmed.startswith((separator, "\r", "\n")) or (
            not trimmed and outside == len(parts) - 1
        ):
            parts[outside] = trimmed
    return '"'.join(parts)


def _clean(cell: str) -> str:
    cell = cell.strip(_PADDING)
    if cell[:1] in ("'", "="):
        kept = _KEPT_AS_TEXT.fullmatch(cell)
        cell = kept[1] if kept else unguarded(cell)
    return cell if cell.isascii() else unicodedata.normalize("NFC", cell)
