"""The cookie that keeps a browser signed in to a session, and what apps may do with theirs.

It is signed, not stored, so it outlives a restart and is good at every replica.
"""

import hmac
from collections.abc import Iterator
from urllib.parse import quote, unquote

from aliquot.gateway.directory import Grant
from aliquot.model.clock import HOUR, SECOND

LIFETIME = 12 * HOUR
MAX_COOKIES = 20
"""For one host name. Cookies ignore ports, so each port there has one of its own."""

_NAME = "aliquot-port-"
_SECURE_NAME = "__Host-" + _NAME  # browsers let no other host set such a cookie


class SignIns:
    def __init__(self, secret: str) -> None:
        self.sign_with(secret)

    def sign_with(self, secret: str) -> None:
        self._key = hmac.digest(secret.encode(), b"browser sign-in", "sha256")

    def issue(self, grant: Grant, origin: str, sent: str, now: int) -> list[str]:
        """`Set-Cookie` values that sign a browser in, and drop the oldest of the cookies `sent`."""
        name = _name_for(origin)
        fields = (
            grant.session_id,
            grant.user_id,
            grant.key_id,
            grant.ends_at or "",
            grant.app_id or "",
            now + LIFETIME,
        )
        claim = ":".join(quote(str(field), safe="") for field in fields)
        others = [other for other, _ in _pairs(sent) if _is_ours(other) and other != name]
        surplus = others[: max(0, len(others) + 1 - MAX_COOKIES)]  # the oldest are sent first
        return [
            _set_cookie(name, f"{claim}:{self._sign(claim, origin)}", LIFETIME),
            *(_set_cookie(other, "", 0) for other in surplus if other.isprintable()),
        ]

    def read(self, sent: str, origin: str, now: int) -> Grant | None:
        wanted = _name_for(origin)
        for name, value in _pairs(sent):
            if name != wanted or not value.isascii():
                continue
            claim, _, signature = value.rpartition(":")
            if hmac.compare_digest(signature, self._sign(claim, origin)):
                session, user, key, ends_at, app, expires_at = map(unquote, claim.split(":"))
                if now < int(expires_at):
                    return Grant(session, user, key, int(ends_at) if ends_at else None, app or None)
        return None

    def _sign(self, claim: str, origin: str) -> str:
        return hmac.digest(self._key, f"{origin} {claim}".encode(), "sha256").hex()


def for_app(sent: str) -> str:
    """A `Cookie` header without ours."""
    return "; ".join(filter(None, (p.strip() for p in sent.split(";") if not _is_ours(p.strip()))))


def from_app(set_cookie: str) -> str | None:
    """An app's `Set-Cookie`, confined to its own host. None if it would pass for ours."""
    pair, *attributes = set_cookie.split(";")
    if _is_ours(pair.lstrip("= \t")):  # a cookie with no name is sent back as its bare value
        return None
    kept = (each for each in attributes if each.partition("=")[0].strip().lower() != "domain")
    return ";".join((pair, *kept))


def _pairs(header: str) -> Iterator[tuple[str, str]]:
    for part in header.split(";"):
        name, _, value = part.strip().partition("=")
        yield name, value


def _is_ours(name: str) -> bool:
    return name.startswith((_NAME, _SECURE_NAME))


def _name_for(origin: str) -> str:
    port = origin.rpartition(":")[2]
    prefix = _SECURE_NAME if origin.startswith("https:") else _NAME
    return prefix + (port if port.isdigit() else "default")


def _set_cookie(name: str, value: str, lifetime: int) -> str:
    secure = "; Secure" if name.startswith(_SECURE_NAME) else ""
    return f"{name}={value}; Max-Age={lifetime // SECOND}; Path=/; HttpOnly; SameSite=Lax{secure}"
