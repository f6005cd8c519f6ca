"""CSV in which users' text stays text when a spreadsheet opens it."""

import codecs
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain

Cell = str | int | Decimal | None

# Apostrophes that were there already are guarded too, so that reading undoes exactly one.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]")
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def write_table(
    headings: Sequence[str], rows: Iterable[Sequence[Cell]], *, byte_order_mark: bool = True
) -> bytes:
    """UTF-8. Where it is not plain ASCII it begins with the mark that Excel needs to see that."""
    lines = (",".join(map(_field, row)) or '""' for row in chain([headings], rows))
    data = "".join(line + "\n" for line in lines).encode()
    return codecs.BOM_UTF8 + data if byte_order_mark and not data.isascii() else data


def unguarded(text: str) -> str:
    """Without the apostrophe that kept a spreadsheet from taking the text for a formula."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _field(cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, Decimal):
        return format(cell, "f")
    if isinstance(cell, int):
        return str(cell)
    text = "'" + cell if _FORMULA.match(cell) else cell
    # The csv module would leave bare the semicolons and tabs at which other locales split.
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
