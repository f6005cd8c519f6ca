"""Numbers as spreadsheets write them in any locale.

`1.234` is a thousand and more in Berlin and little over one in London. The other numbers of the
file decide; where they do not, the value is refused.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

_OTHER_MARK = {".": ",", ",": "."}
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])(\d{3})", re.ASCII)
_SPACED = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))", re.ASCII)
_WRITTEN_WITH = {
    mark: re.compile(
        rf"[+-]?(?=\{mark}?\d)(?:\d{{0,30}}|[1-9]\d{{0,2}}(?:\{group}\d{{2,3}}){{0,8}}\{group}\d{{3}})"
        rf"(?:\{mark}\d{{0,30}})?(?:[eE][+-]?\d{{1,2}})?",
        re.ASCII,
    )
    for mark, group in _OTHER_MARK.items()
}
# From twelve digits on, spreadsheets save a rounded `1.23457E+11` without being asked to.
_ROUNDED_FROM = 10**11


class NumberError(ValueError):
    """Its text ends a sentence that begins with the value."""


@dataclass(frozen=True, slots=True)
class Notation:
    """How one file writes its numbers."""

    decimal_mark: str | None
    """None where the file does not show it."""
    separator: str

    def parse(self, text: str, *, whole: bool) -> Decimal:
        text = _plain(text)
        mark = self._mark_for(text, whole)
        if not _WRITTEN_WITH[mark].fullmatch(text):
            if _WRITTEN_WITH[_OTHER_MARK[mark]].fullmatch(text):
                raise NumberError(
                    f"does not match the file's other numbers, whose decimal mark is '{mark}'; "
                    "write them all one way"
                )
            raise NumberError("is not a number; write only digits, with no unit")
        number = Decimal(text.replace(_OTHER_MARK[mark], "").replace(mark, "."))
        digits = len(number.as_tuple().digits)
        if "e" in text.lower() and abs(number) >= _ROUNDED_FROM and digits <= number.adjusted():
            raise NumberError("has lost digits to rounding; format the column as plain numbers")
        if whole and number != number.to_integral_value():
            raise NumberError("is not a whole number; round it, or remove its separator")
        return number

    def _mark_for(self, text: str, whole: bool) -> str:
        if self.decimal_mark:
            return self.decimal_mark
        ambiguous = _AMBIGUOUS.fullmatch(text)
        if not ambiguous:
            return "." if _WRITTEN_WITH["."].fullmatch(text) else ","
        mark, fraction = ambiguous.groups()
        # Comma-separated files write fractions as 1.234 and thousands as "1,234".
        if self.separator == "," and whole == (mark == ","):
            return "."
        small = text.replace(mark, ".").rstrip("0").rstrip(".")
        if whole and int(fraction):
            raise NumberError(
                f"is not a whole number; round it, or write {text.replace(mark, '')} if that "
                "is meant"
            )
        raise NumberError(
            f"could mean {text.replace(mark, '')} or {small}; "
            "save the numbers with no thousands separator and not with three decimals"
        )


def infer_notation(cells: Iterable[tuple[str, bool]], separator: str) -> Notation:
    """From every numeric cell of a file, each with whether it must be a whole number."""
    shown: dict[str, int] = {".": 0, ",": 0}
    implied: set[str] = set()
    for cell, whole in cells:
        if "." not in cell and "," not in cell:
            continue
        text = _plain(cell)
        marks = [mark for mark, written in _WRITTEN_WITH.items() if written.fullmatch(text)]
        if len(marks) == 1:
            shown[marks[0]] += 1
        elif whole and (ambiguous := _AMBIGUOUS.fullmatch(text)) and int(ambiguous[2]):
            implied.add(_OTHER_MARK[ambiguous[1]])
    if any(shown.values()):
        return Notation(max(shown, key=shown.__getitem__), separator)
    # 16.384 is whole only as thousands. That counts where it is also the separator's custom.
    custom = {",": ".", ";": ","}.get(separator)
    if implied == {custom} or (custom is None and implied == {"."}):
        return Notation(implied.pop(), separator)
    return Notation(None, separator)


def _plain(text: str) -> str:
    if not text.isascii():
        # Full-width digits and every kind of space, but not superscripts: 10² is not 102.
        text = "".join(
            unicodedata.normalize("NFKC", letter)
            if unicodedata.category(letter) != "No"
            else letter
            for letter in text
        ).replace("\N{MINUS SIGN}", "-")
    return _SPACED.sub("", text)
