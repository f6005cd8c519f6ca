"""A font for each character of a PDF, since no one font has every script."""

import logging
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

log = logging.getLogger(__name__)

# These two come with ReportLab, and cover western Europe.
REGULAR, BOLD = "Vera.ttf", "VeraBd.ttf"
_WELL_KNOWN = ("DejaVuSans.ttf", "wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallback*.ttf")
_SYSTEM_FONTS = Path("/usr/share/fonts")
# Not embedded: PDF readers bring their own. Each has what its national character set has.
_READERS_OWN = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "cp932", "HYGothic-Medium": "cp949"}


class Fonts:
    def __init__(self, extra: Sequence[Path]) -> None:
        self._fallbacks = [*map(str, extra), *_installed()]
        _characters(REGULAR), _characters(BOLD)

    def markup(self, text: str, font: str = REGULAR) -> str:
        """For a `Paragraph`. Whatever the text holds, it stays text."""
        runs = groupby(text, lambda character: self._font_for(character, font))
        return "".join(
            f'<font name="{_alias(name or font)}">{escape(_shown("".join(run), name))}</font>'
            for name, run in runs
        )

    def _font_for(self, character: str, first: str) -> str | None:
        for name in (first, *self._fallbacks):
            if ord(character) in _characters(name):
                return name
        for name, charset in _READERS_OWN.items():
            if character.encode(charset, "ignore"):
                return _readers_own(name)
        return None


def _shown(run: str, font: str | None) -> str:
    """A code can be looked up, and an empty box cannot."""
    return run if font else "".join(f"[U+{ord(character):04X}]" for character in run)


def _alias(font: str) -> str:
    return font if font in _READERS_OWN else "".join(filter(str.isalnum, font)).lower()


@cache
def _installed() -> list[str]:
    return [str(path) for name in _WELL_KNOWN for path in sorted(_SYSTEM_FONTS.rglob(name))]


@cache
def _characters(file: str) -> dict[int, int]:
    """Registers the font. A large one is read only once a character has been missed elsewhere."""
    try:
        font = TTFont(_alias(file), file)
    except (TTFError, OSError) as error:
        log.error("Invoices cannot use the font %s: %s", file, error)
        return {}
    pdfmetrics.registerFont(font)
    return dict(font.face.charToGlyph)


@cache
def _readers_own(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
