"""Find the wanted table in a file as a spreadsheet or an editor saved it.

    table = read_table(data, "people.csv", [Column("email"), Column("seats", "whole")])
    seats = {row.text("email"): row.whole("seats", 0, 100) for row in table.rows}

Whatever could be read in two ways is refused, and whatever is left out is named in `table.notes`.
"""

import contextlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.tables import limits
from aliquot.tables.dates import infer_day_first
from aliquot.tables.grid import Grid, Line, grids
from aliquot.tables.numbers import Notation, NumberError, infer_notation
from aliquot.tables.rows import Column, Layout, Row, Table, printable, quoted

_TOTAL = re.compile(
    r"((grand|sub)[ -]?)?(totals?|totale|totaal|sum|summe|gesamt|gesamtergebnis|somme|suma"
    r"|итого|合计|合計|总计|합계)( ?\(.*\))? ?:?",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"[(\[](required|optional|mandatory)[)\]]")
_RULE = re.compile(r"[-–—=_:+|` ]*|```\w*")


@dataclass(frozen=True, slots=True)
class _Header:
    grid: Grid
    line: Line
    positions: dict[str, int]


def read_table_file(path: Path, columns: Sequence[Column]) -> Table:
    source = printable(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise InvalidError(f"{source} cannot be read: {error.strerror}.") from None
    return read_table(data, source, columns)


def read_table(
    data: bytes,
    source: str,
    columns: Sequence[Column],
    *,
    max_bytes: int = limits.MAX_BYTES,
    max_rows: int = limits.MAX_ROWS,
    keep_faulty: bool = False,
) -> Table:
    """`source` is what messages call the file. `keep_faulty` is for naming every bad row."""
    limits.check_bytes(len(data), source, max_bytes)
    header = _find_header(grids(data, source), source, columns)
    source = header.grid.source
    found = [column for column in columns if column.name in header.positions]
    below = (line for line in header.grid.lines() if line.number > header.line.number)
    lines = list(islice(below, max_rows + 1))
    if len(lines) > max_rows:
        raise TooLargeError(f"{source} has more than the limit of {max_rows:,} rows.")

    # Joined files repeat the header, and some reports rule it off.
    lines = [line for line in lines if not _is_decoration(line, header)]
    notes = [header.grid.note] if header.grid.note else []
    footer = _take_remarks(lines, header, found)
    faults = _even_out(lines, header)
    if faults and not keep_faulty:
        raise faults[min(faults)]
    notation = _notation([line for line in lines if line.number not in faults], header, found)
    if lines and _is_total(lines, header, found, notation):
        footer.insert(0, lines.pop())
    if footer:
        more = f" and the {len(footer) - 1} after it" if footer[1:] else ""
        notes.append(
            f"{source}: left out line {footer[0].number} ({quoted(_first(footer[0]))}){more} "
            "as totals or remarks."
        )
    used = set(header.positions.values())
    if unused := [cell for at, cell in enumerate(header.line.cells) if cell and at not in used]:
        notes.append(f"{source}: did not use the columns {_listed(unused)}.")

    headings = {name: header.line.cells[at] for name, at in header.positions.items()}
    dates = [header.positions[column.name] for column in found if column.kind == "date"]
    day_first = infer_day_first(line.cells[at] for at in dates for line in lines)
    layout = Layout(source, header.positions, headings, notation, day_first)
    rows = [Row(layout, number, cells, faults.get(number)) for number, cells in lines]
    return Table(source, frozenset(header.positions), rows, notes)


def _find_header(views: list[Grid], source: str, columns: Sequence[Column]) -> _Header:
    candidates: list[_Header] = []
    unreadable: InvalidError | None = None
    for grid in views:
        try:
            for line in islice(grid.lines(), limits.HEADER_WITHIN_ROWS):
                candidates.append(_Header(grid, line, _match(line.cells, columns)))
        except InvalidError as error:  # at the wrong separator, quotes look misplaced
            unreadable = unreadable or error
    if not candidates:
        raise unreadable or InvalidError(f"{source} is empty.")
    required = [column.name for column in columns if column.required]

    def merit(header: _Header) -> tuple[int, int]:
        return sum(name in header.positions for name in required), len(header.positions)

    best = max(candidates, key=merit)
    if not best.positions:
        raise InvalidError(
            f"{source} has no header row: it needs one that names the columns "
            f"{', '.join(required)}."
        )
    where = f"{best.grid.source}, line {best.line.number}"
    if missing := [name for name in required if name not in best.positions]:
        raise InvalidError(
            f"{where}: there is no column {' or '.join(missing)} among "
            f"{_listed(best.line.cells)}; add or rename one."
        )
    for other in candidates:
        if other.grid.source != best.grid.source and merit(other)[0] == len(required):
            raise InvalidError(
                f"Both {best.grid.source} and {other.grid.source} hold such a table; "
                "save the one you mean as a file of its own."
            )
    keys = [_key(cell) for cell in best.line.cells]
    for position in best.positions.values():
        if keys.count(keys[position]) > 1:
            raise InvalidError(
                f"{where}: two columns are named {quoted(best.line.cells[position])}; "
                "remove or rename one."
            )
    return best


def _match(cells: list[str], columns: Sequence[Column]) -> dict[str, int]:
    by_key = {_key(cell): position for position, cell in enumerate(cells)}
    positions = {}
    for column in columns:
        for key in _keys_of(column):
            if key in by_key:
                positions[column.name] = by_key.pop(key)
                break
    return positions


@cache
def _keys_of(column: Column) -> list[str]:
    return [_key(heading) for heading in (column.name, *column.aliases)]


def _key(heading: str) -> str:
    # Decomposed, so that accents fall away with the punctuation.
    folded = unicodedata.normalize("NFKD", heading[:200]).casefold()
    return "".join(filter(str.isalnum, _ASIDE.sub("", folded)))


def _is_decoration(line: Line, header: _Header) -> bool:
    if line.cells == header.line.cells:
        return True
    return all(_RULE.fullmatch(cell) for cell in line.cells)


def _take_remarks(lines: list[Line], header: _Header, found: list[Column]) -> list[Line]:
    """Remove the prose below the table."""
    # Where one cell can be a whole record, only a gap above tells a remark from a faulty one.
    needs_gap = sum(column.required for column in found) < 2
    cut = len(lines)
    for index in reversed(range(len(lines))):
        filled = [cell for cell in lines[index].cells if cell]
        above = lines[index - 1] if index else header.line
        is_prose = len(filled) == 1 and (" " in filled[0] or filled[0].startswith("#"))
        is_labelled = len(filled) <= 2 and filled[0].endswith(":")
        if not (is_prose or is_labelled):
            break
        if not needs_gap or lines[index].number > above.number + 1:
            cut = index
    remarks = lines[cut:]
    del lines[cut:]
    return remarks


def _even_out(lines: list[Line], header: _Header) -> dict[int, InvalidError]:
    """Pad short rows. A long one has a stray separator, which has shifted its cells."""
    width = len(header.line.cells)
    all_alike = len({len(line.cells) for line in lines}) == 1
    faults = {}
    for number, cells in lines:
        if len(cells) > width and (any(cells[width:]) or not all_alike):
            faults[number] = InvalidError(
                f"{header.grid.source}, line {number}: there are {len(cells)} cells under "
                f"{width} headings; put quotes around any value that contains "
                f"{header.grid.separator!r}."
            )
        cells.extend([""] * (width - len(cells)))
    return faults


def _notation(lines: list[Line], header: _Header, found: list[Column]) -> Notation:
    if not isinstance(header.grid.content, str):
        # A workbook's numbers are exact: one typed as text must not change how they are read.
        return Notation(None, header.grid.separator)
    cells = (
        (line.cells[header.positions[column.name]], column.kind == "whole")
        for column in found
        if column.is_number
        for line in lines
    )
    return infer_notation(cells, header.grid.separator)


def _is_total(lines: list[Line], header: _Header, found: list[Column], notation: Notation) -> bool:
    """The label is not enough, as a record may be named `total`: the row must look like one."""
    *records, last = lines
    if not records or not any(_TOTAL.fullmatch(cell) for cell in last.cells):
        return False
    for column in found:
        position = header.positions[column.name]
        above = [line.cells[position] for line in records]
        if not last.cells[position] and all(above):
            return True
        if column.is_number and len(records) > 1:
            with contextlib.suppress(NumberError):
                whole = column.kind == "whole"
                values = [notation.parse(cell, whole=whole) for cell in above]
                if notation.parse(last.cells[position], whole=whole) == sum(values) > max(values):
                    return True
    return False


def _first(line: Line) -> str:
    return next(cell for cell in line.cells if cell)


def _listed(cells: list[str]) -> str:
    filled = [cell for cell in cells if cell]
    return ", ".join(map(quoted, filled[:12])) + (" and more" if filled[12:] else "")
