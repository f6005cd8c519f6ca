"""The name, logo and colour of the console, mails and invoices."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Text
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

MAX_LOGO_BYTES = 700 * 1024
LOGO_TOO_LARGE = f"A logo holds at most {MAX_LOGO_BYTES // 1024} KiB: save it smaller."


def _color(text: str) -> str:
    digits = text.strip().removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise InvalidError(f"{text!r} is not a colour: write it like #8c1515.")
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def _short(name: str) -> str:
    if not 1 <= len(name) <= 60:
        raise InvalidError("A platform's name has 1 to 60 characters.")
    return name


class Branding(Message):
    name: str
    color: str
    logo: str | None = None
    """A PNG image, in a `data:` address."""


class BrandingUpdate(Input):
    """Null brings back Aliquot's own."""

    name: Annotated[Text, AfterValidator(_short)] | None = None
    color: Annotated[str, Field(max_length=20), AfterValidator(_color)] | None = None
    logo: Annotated[str | None, Field(max_length=2 * MAX_LOGO_BYTES, repr=False)] = None
    """A PNG, JPEG, WebP or GIF file, in base64."""
