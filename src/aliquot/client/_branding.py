"""The name, logo and colour of the console, mails and invoices."""

import base64

from aliquot.client._http import Namespace
from aliquot.client._values import Clear, body
from aliquot.model.api.branding import LOGO_TOO_LARGE, MAX_LOGO_BYTES, Branding, BrandingUpdate
from aliquot.model.errors import TooLargeError


class Brand(Namespace):
    def get(self) -> Branding:
        return self._http.get(Branding, "/branding")

    def update(
        self,
        *,
        name: str | Clear | None = None,
        color: str | Clear | None = None,
        logo: bytes | Clear | None = None,
    ) -> Branding:
        """`logo` is the content of a PNG, JPEG, WebP or GIF file."""
        if isinstance(logo, bytes) and len(logo) > MAX_LOGO_BYTES:
            raise TooLargeError(LOGO_TOO_LARGE)
        encoded = base64.b64encode(logo).decode() if isinstance(logo, bytes) else logo
        request = body(BrandingUpdate, name=name, color=color, logo=encoded)
        return self._http.call("PATCH", Branding, "/branding", request)
