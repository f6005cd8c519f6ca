"""How many connections one machine may hold to the server, or to a gateway."""

import ipaddress
import resource
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus

from aliquot.model.api.common import Problem

MAX_PER_ADDRESS = 20_000


def allow_many_connections() -> None:
    """The usual soft limit on open files is 1024."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@lru_cache(1024)
def machine(host: str) -> str:
    """One IPv6 machine can have any address of its /64."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))


def last_reply(status: int, code: str, detail: str) -> bytes:
    """A whole HTTP refusal, for a connection that is closed before any route sees it."""
    title = HTTPStatus(status).phrase
    body = Problem(title=title, status=status, code=code, detail=detail).model_dump_json().encode()
    head = (
        f"HTTP/1.1 {status} {title}\r\nconnection: close\r\n"
        f"content-type: application/problem+json\r\ncontent-length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


class OpenConnections:
    def __init__(self) -> None:
        self._addresses: dict[object, str] = {}
        self._counts: Counter[str] = Counter()

    def add(self, connection: object, host: str) -> bytes | None:
        """Returns the reply with which to close it, if its machine has too many."""
        address = machine(host)
        most = min(MAX_PER_ADDRESS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2)
        if self._counts[address] >= most:
            detail = f"This address has {most:,} connections open, the most: close some."
            return last_reply(HTTPStatus.TOO_MANY_REQUESTS, "too_many_connections", detail)
        self._addresses[connection] = address
        self._counts[address] += 1
        return None

    def discard(self, connection: object) -> None:
        if (address := self._addresses.pop(connection, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]
