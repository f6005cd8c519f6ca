"""A roster file as entries. Nothing here knows who exists."""

import base64
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date

from pydantic import TypeAdapter, ValidationError

from aliquot.model.api.common import Email, Text
from aliquot.model.api.rosters import (
    MAX_ROSTER_BYTES,
    MAX_ROSTER_ROWS,
    RosterImport,
    RosterProblem,
)
from aliquot.model.errors import AliquotError, InvalidError
from aliquot.model.quantities import MAX_CREDITS, MICRO, parse_credits
from aliquot.server.rosters.headings import COLUMNS, NOT_PEOPLE, ROLES
from aliquot.tables.reader import read_table
from aliquot.tables.rows import Row

_EMAIL: TypeAdapter[str] = TypeAdapter(Email)
_TEXT: TypeAdapter[str] = TypeAdapter(Text)
_NAME_AND_ADDRESS = re.compile(r"([^<>@]*)<([^<>]*)>")
_HAN_KANA_OR_HANGUL = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


@dataclass(frozen=True)
class Entry:
    """What a row says. Empty and None are what it leaves open."""

    row: Row = field(compare=False)
    email: str
    name: str
    group: str
    role: str | None
    amount: int | None
    last_day: date | None


@dataclass
class Reading:
    entries: list[Entry]
    problems: list[RosterProblem]
    notes: list[str]


def read_roster(asked: RosterImport) -> Reading:
    try:
        data = base64.b64decode(asked.content, validate=True)
    except ValueError:
        raise InvalidError("The content of the file must be sent in base64.") from None
    table = read_table(
        data,
        asked.file_name or "The roster",
        [it for it in COLUMNS if it.name.split()[-1] not in asked.ignore],
        max_bytes=MAX_ROSTER_BYTES,
        max_rows=MAX_ROSTER_ROWS,
        keep_faulty=True,
    )
    reading = Reading([], [], table.notes)
    for row in table.rows:
        if row.text("name").casefold() in NOT_PEOPLE and "@" not in row.text("email"):
            reading.notes.append(f"{table.source}: left out line {row.line}, which is no person.")
            continue
        try:
            reading.entries.append(_entry(row, asked))
        except AliquotError as error:
            reading.problems.append(RosterProblem(line=row.line, message=error.message))
    if not reading.entries and not reading.problems:
        raise InvalidError(f"{table.source} lists nobody under its headings.")
    return reading


def _entry(row: Row, asked: RosterImport) -> Entry:
    if row.fault:
        raise row.fault
    name, email = _address(row)
    return Entry(
        row=row,
        email=email,
        name=_name(row) or name,
        group=row.text("group"),
        role=_role(row),
        amount=_amount(row, asked),
        last_day=_last_day(row) or asked.last_day,
    )


def _address(row: Row) -> tuple[str, str]:
    """With the name that a mail program puts before it."""
    name, address = "", row.text("email")
    if not address:
        raise row.error("email", "is empty; fill in an e-mail address, or delete the row")
    if both := _NAME_AND_ADDRESS.fullmatch(address):
        name, address = both[1].strip(' "'), both[2]
    try:
        email = _EMAIL.validate_python(address.lower().removeprefix("mailto:"))
    except ValidationError:
        raise row.error("email", "is not one e-mail address") from None
    # The API lets these pass, but in a long list they are slips that nobody would notice.
    if not all(email.partition("@")[2].split(".")) or not email.isprintable():
        raise row.error("email", "has a stray dot or an invisible character")
    return _line_of_text(row, "email", name), email


def _name(row: Row) -> str:
    name, first, last = (
        _line_of_text(row, column, row.text(column))
        for column in ("name", "first name", "last name")
    )
    if name and first in name and last in name:
        return name
    # Beside a first or a last name, `Name`, `Nom` and `Nombre` are the other half.
    if not (first and last):
        first, last = (first, name) if first else (name, last)
    if _HAN_KANA_OR_HANGUL.fullmatch(last + first):
        return last + first
    return _line_of_text(row, "name", f"{first} {last}")


def _line_of_text(row: Row, column: str, text: str) -> str:
    try:
        return text and _TEXT.validate_python(" ".join(text.split()))
    except ValidationError:
        raise row.error(column, "is too long, or holds a control character") from None


def _role(row: Row) -> str | None:
    if not (text := row.text("role")):
        return None
    if role := ROLES.get(
        " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".")
    ):
        return role
    raise row.error("role", "is not a role; write member or admin")


def _amount(row: Row, asked: RosterImport) -> int | None:
    if not row.text("credits"):
        return parse_credits(asked.credits) if asked.credits else None
    micros = row.decimal("credits", 0, MAX_CREDITS) * MICRO
    if micros != int(micros):
        raise row.error("credits", "has more than six decimal places; round it")
    return int(micros)


def _last_day(row: Row) -> date | None:
    if not row.text("expires"):
        return None
    day = row.day("expires")
    if not 2000 <= day.year < 2200:
        raise row.error("expires", "is not between the years 2000 and 2199")
    return day
