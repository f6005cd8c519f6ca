"""Field types and wrappers that all subjects use."""

import re
import unicodedata
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, Field

from aliquot.model.errors import InvalidError
from aliquot.model.ids import is_id
from aliquot.model.message import Message
from aliquot.model.quantities import format_credits, format_cuda, parse_credits, parse_cuda

API_PREFIX = "/api/v1"

T = TypeVar("T")


def _printable(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in text):
        raise InvalidError(f"{text!r} holds a control character.")
    return unicodedata.normalize("NFC", text.strip())


def _not_an_id(name: str) -> str:
    if is_id(name):
        raise InvalidError(f"{name!r} looks like an id: choose another name.")
    return name


def _name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,62}", name):
        raise InvalidError(
            f"{name!r} is not a valid name: use up to 63 letters, digits, dots, dashes and "
            "underscores, starting with a letter or digit."
        )
    return _not_an_id(name)


def _tenant_name(name: str) -> str:
    name = _printable(name)
    if not name.strip(".") or "/" in name or "@" in name:
        raise InvalidError(f"{name!r} is not a valid name: it needs a letter, and no / or @.")
    if name.casefold() in ("global", "platform"):
        raise InvalidError(f"{name!r} stands for the whole platform: choose another name.")
    return _not_an_id(name)


def _email(address: str) -> str:
    address = _printable(address)
    if not re.fullmatch(r"[^\s@/,;<>]+@[^\s@/,;<>]+", address):
        raise InvalidError(f"{address!r} is not an e-mail address.")
    return address.lower()


def _no_nul(text: str) -> str:
    if "\0" in text:
        raise InvalidError(f"{text!r} holds a NUL character.")
    return text


Text = Annotated[str, Field(max_length=500), AfterValidator(_printable)]
"""One line, in any script."""
Ref = Annotated[str, Field(min_length=1, max_length=300), AfterValidator(_printable)]
"""An object's name or id. A group is `ORG/GROUP`, and a user an e-mail address."""
Argument = Annotated[str, Field(max_length=100_000), AfterValidator(_no_nul)]
Name = Annotated[str, Field(max_length=300), AfterValidator(_name)]
TenantName = Annotated[str, Field(max_length=100), AfterValidator(_tenant_name)]
Email = Annotated[str, Field(max_length=254), AfterValidator(_email)]
Credits = Annotated[
    str, Field(max_length=40), AfterValidator(lambda text: format_credits(parse_credits(text)))
]
CudaVersion = Annotated[
    str, Field(max_length=12), AfterValidator(lambda text: format_cuda(parse_cuda(text)))
]
Mebibytes = Annotated[int, Field(ge=1, le=2**40)]
MilliCpus = Annotated[int, Field(ge=1, le=10**9)]
Seconds = Annotated[int, Field(ge=1, le=10 * 366 * 86_400)]
Priority = Annotated[int, Field(ge=-1000, le=1000)]
Weight = Annotated[int, Field(ge=1, le=1000)]
"""A tenant's fair share, relative to its siblings."""


class Page(Message, Generic[T]):
    items: list[T]
    next_cursor: str | None = None
    """Pass it as `cursor` for the next page; null on the last."""


class Problem(Message):
    """An error, as RFC 9457 lays it out."""

    title: str
    status: int
    code: str
    detail: str
    request_id: str | None = None
    """The log has it too."""
