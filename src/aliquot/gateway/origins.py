"""Keeping one session's pages away from another's.

Sessions are the same *site* to a browser, whether they differ by port or by subdomain, so
SameSite cookies do not keep them apart.
"""

import re

from aiohttp import web

from aliquot.model.errors import ForbiddenError, InvalidError

_HOST = re.compile(r"[a-z0-9._\[\]:-]{1,300}")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}

FENCE = (
    ("Content-Security-Policy", "frame-ancestors 'self'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
)
"""Added to every reply of an app, so that no other origin can frame or embed it."""


def normalize(origin: str) -> str:
    origin = origin.lower().rstrip("/")
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))


def origin_of(request: web.BaseRequest, scheme: str) -> str:
    host = request.headers.get("Host", "").lower()
    if not _HOST.fullmatch(host):
        raise InvalidError("The request's Host header is missing or not a host name.")
    return normalize(f"{scheme}://{host}")


def wants_page(request: web.BaseRequest) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("Accept", "")


def refuse_other_origins(request: web.BaseRequest, origin: str) -> None:
    """Another origin may only link here."""
    headers = request.headers
    site = headers.get("Sec-Fetch-Site")
    if site == "same-origin":
        return
    if "Origin" in headers:
        allowed = headers["Origin"] == origin
    elif site is not None:
        is_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
        allowed = site == "none" or is_link
    else:
        # Browsers send no Sec-Fetch headers over plain HTTP, except to localhost.
        referrer = headers.get("Referer")
        allowed = not referrer or referrer.startswith(origin + "/") or wants_page(request)
    if not allowed:
        raise ForbiddenError("A session takes no requests from other sites' pages.", "cross_origin")
