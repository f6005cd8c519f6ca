"""Turns an uploaded image into a PNG of our own making, so nothing but its pixels is kept."""

import base64
import io

from aliquot.model.api.branding import LOGO_TOO_LARGE, MAX_LOGO_BYTES
from aliquot.model.errors import InvalidError, TooLargeError

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MAX_SIDE = 4096
_KEPT_SIDE = 512


def as_png(encoded: str) -> bytes:
    from PIL import Image, ImageOps

    data = _decoded(encoded)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if max(image.size) > _MAX_SIDE:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise TooLargeError(
            f"A logo has at most {_MAX_SIDE} pixels each way: save it smaller."
        ) from None
    except Exception:  # a damaged file makes Pillow raise errors of many kinds
        if b"<svg" in data[:2000].lower():
            raise InvalidError("An SVG file can hold script: export the logo as PNG.") from None
        raise InvalidError("The logo is not a whole PNG, JPEG, WebP or GIF image.") from None
    upright.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
    upright.info.clear()
    png = io.BytesIO()
    upright.save(png, "PNG", optimize=True)
    return png.getvalue()


def _decoded(encoded: str) -> bytes:
    try:
        data = base64.b64decode(encoded)
    except ValueError:
        raise InvalidError("The logo is not in base64.") from None
    if len(data) > MAX_LOGO_BYTES:
        raise TooLargeError(LOGO_TOO_LARGE)
    return data
