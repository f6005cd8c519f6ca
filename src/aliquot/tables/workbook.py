"""The cells of an XLSX, XLS or ODS workbook, as text.

A workbook of a few kilobytes can describe billions of cells, and the parser aborts when memory
runs out. So it runs in a child process (this module, as a program), under limits.
"""

import contextlib
import io
import json
import subprocess
import sys
from datetime import date
from decimal import Decimal

from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.tables import limits

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNREADABLE = 3


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_sheets(data: bytes, source: str) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name."""
    too_large = TooLargeError(f"{source} is too large to read as a workbook; save it as CSV.")
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=data,
            capture_output=True,
            timeout=limits.WORKBOOK_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise too_large from None
    if child.returncode == _UNREADABLE:
        raise InvalidError(
            f"{source} is damaged, locked with a password, too large or not a workbook; "
            "save it as CSV."
        )
    if child.returncode != 0:
        raise too_large
    sheets: dict[str, list[list[str]]] = json.loads(child.stdout)
    return sheets


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        # Spreadsheets keep 15 digits; further ones are noise from binary fractions.
        return format(Decimal(f"{cell:.15g}"), "f")
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def _convert() -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (limits.WORKBOOK_MEMORY_BYTES,) * 2)
    sheets = {}
    cells = 0
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > limits.MAX_CELLS:
                return 1
            rows = sheet.to_python(skip_empty_area=False)
            sheets[about.name] = [[_as_text(cell) for cell in row] for row in rows]
    except CalamineError:
        return _UNREADABLE
    text = json.dumps(sheets)
    if len(text) > limits.MAX_BYTES:
        return 1
    sys.stdout.write(text)
    return 0


if __name__ == "__main__":
    sys.exit(_convert())
