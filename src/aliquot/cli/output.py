"""Results go to standard output, as text or JSON; everything else goes to standard error.

All text passes through `safe`, so nothing that a user named can steer another's terminal.
"""

import json
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_GAP = "  "
# Control characters, and those that reverse the direction of the text after them.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

_json = False


def use_json(wanted: bool) -> None:
    global _json
    _json = wanted


def wants_json() -> bool:
    return _json


def safe(text: object) -> str:
    """One line, with control characters spelt out."""
    line = str(text)
    if line.isprintable():
        return line
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in _UNSAFE_CATEGORIES
        or character in _DIRECTION_OVERRIDES
        else character
        for character in line
    )


def note(text: str) -> None:
    """A line of progress, advice or error."""
    print(safe(text), file=sys.stderr, flush=True)


def say(text: str = "") -> None:
    """A line of the result, unless JSON is wanted."""
    if not _json:
        print(safe(text))


def print_json(value: Any) -> None:
    """`value` is plain data, API messages, or a mix."""
    print(json.dumps(value, indent=2, default=_plain))


def _plain(value: Any) -> Any:
    from pydantic import BaseModel
    from pydantic_core import to_jsonable_python

    # Unlike a dump, iterating also gives the fields that only a newer server knows.
    return dict(value) if isinstance(value, BaseModel) else to_jsonable_python(value)


def result(value: Any, *lines: str) -> None:
    """`value` as JSON if that is wanted, else the lines."""
    if _json:
        print_json(value)
    for line in lines:
        say(line)


def done(text: str) -> None:
    """The result of a call that the API answers with nothing."""
    result({}, text)


def details(value: Any, fields: Mapping[str, object]) -> None:
    """One object: as JSON, or a line for each field that has something to say."""
    shown = {label: text for label, text in fields.items() if text not in (None, "")}
    width = max(map(len, shown), default=0)
    result(value, *(f"{label:<{width}}{_GAP}{text}" for label, text in shown.items()))


def listing(items: Sequence[T], columns: Mapping[str, Callable[[T], object]], empty: str) -> None:
    """A list: as one JSON array, as a table, or the sentence `empty`."""
    if _json:
        print_json(items)
    elif items:
        table(list(columns), ([cell(item) for cell in columns.values()] for item in items))
    else:
        note(empty)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Never cuts a cell: a pipe gets one line a row, and a narrow terminal gets folded cells."""
    if _json:
        return
    from rich.cells import cell_len

    lines = [list(headings)]
    lines += [["-" if cell in (None, "") else safe(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    room = shutil.get_terminal_size().columns
    if sys.stdout.isatty() and sum(widths) + len(_GAP) * (len(widths) - 1) > room:
        _print_folded(lines, room)
        return
    for line in lines:
        cells = zip(line, widths, strict=True)
        print(_GAP.join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())


def _print_folded(lines: list[list[str]], room: int) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table.grid(padding=(0, len(_GAP)))
    for _ in lines[0]:
        grid.add_column(overflow="fold")
    for line in lines:
        grid.add_row(*map(Text, line))
    console = Console(width=room)
    with console.capture() as captured:
        console.print(grid)
    for row in captured.get().splitlines():
        print(row.rstrip())
