"""The branding in force."""

from dataclasses import dataclass

from aliquot.server.branding.tables import BrandingRow
from aliquot.server.db.transaction import Transaction

DEFAULT_NAME = "Aliquot"
DEFAULT_COLOR = "#4353e8"


@dataclass(frozen=True)
class Brand:
    name: str = DEFAULT_NAME
    """One line of an admin's text: escape it like any other."""
    color: str = DEFAULT_COLOR
    """Always `#rrggbb`. It may be a light one, so text on it takes `text_color`."""
    logo_png: bytes | None = None
    """Encoded by the server itself, and at most 512 pixels each way."""

    @property
    def text_color(self) -> str:
        red, green, blue = bytes.fromhex(self.color[1:])
        return "#000000" if 299 * red + 587 * green + 114 * blue > 150_000 else "#ffffff"


def current_brand(tx: Transaction) -> Brand:
    for row in tx.peek_all(BrandingRow):
        return Brand(row.name or DEFAULT_NAME, row.color or DEFAULT_COLOR, row.logo_png)
    return Brand()
