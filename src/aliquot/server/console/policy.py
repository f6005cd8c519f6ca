"""The console's content security policy: it runs only its own code, and calls only us."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet.tables import ClusterRow

_FIXED = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}


@cached
def current_policy(tx: Transaction) -> str:
    return policy_for(row.gateway.url for row in tx.peek_all(ClusterRow) if row.gateway)


def policy_for(gateway_urls: Iterable[str]) -> str:
    sources = sorted({source for url in gateway_urls for source in _sources(url)})
    return " ".join([f"{_FIXED}; connect-src 'self'", *sources])


def _sources(gateway_url: str) -> list[str]:
    """A cluster reports this address, so only its checked parts go into the header."""
    try:
        url = urlsplit(gateway_url)
        host, port = url.hostname or "", f":{url.port}" if url.port else ""
    except ValueError:
        return []
    if re.fullmatch(r"[0-9a-f]*:[0-9a-f:.]+", host):
        host = "*"  # a policy has no way to name an IPv6 address
    elif not re.fullmatch(r"[a-z0-9.-]+", host):
        return []
    if url.scheme not in _SOCKET_SCHEMES:
        return []
    return [f"{scheme}://{host}{port}" for scheme in (url.scheme, _SOCKET_SCHEMES[url.scheme])]
