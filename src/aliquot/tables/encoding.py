"""Bytes to text, in the encodings that spreadsheets and editors save."""

import codecs
import re

from aliquot.model.errors import InvalidError

# The little-endian mark of UTF-32 begins with that of UTF-16, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\x9f\xa1-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
# Western words have an accent here and there; whole words of high bytes are another script.
_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{4}")


def decode(data: bytes, source: str, save_as: str = "CSV UTF-8") -> tuple[str, str | None]:
    """The text, and a note for the user if its encoding had to be inferred."""
    declared = _declared_encoding(data)
    try:
        return data.decode(declared or "utf-8"), None
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
    if not (declared or _UTF8_LETTER.search(data) or _OTHER_SCRIPT.search(data)):
        try:
            return data.decode("cp1252"), f"{source} is not UTF-8, so it was read as Windows-1252."
        except UnicodeDecodeError:
            pass
    raise InvalidError(
        f"{source}, line {line}: the text is damaged or in an unknown encoding; "
        f"save the file as {save_as}."
    )


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for half, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if half.count(0) > len(half) / 2:
            return encoding
    return None
