"""Names and addresses: reading those that the user gives, and finding this machine's."""

import contextlib
import ipaddress
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from aliquot.model.errors import InvalidError

LOOPBACK = "127.0.0.1"

_LABEL = r"[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9])?"
_DOMAIN = re.compile(rf"(?=.{{1,253}}$){_LABEL}(\.{_LABEL})*")


def parse_listen(text: str) -> str:
    """An IP address, from one or from a name of this machine."""
    host = text.strip().removeprefix("[").removesuffix("]")
    if is_address(host):
        return str(ipaddress.ip_address(host))
    if re.search(r":\d+$", host):
        raise InvalidError(f"--listen takes an address alone: give the port of {text} as --port.")
    name = _domain(host)
    try:
        if name and not name.replace(".", "").isdigit():
            return socket.gethostbyname(name)
    except OSError:
        pass
    raise InvalidError(f"{text!r} is not an address to listen on: write it like 0.0.0.0.")


def parse_session_domain(text: str) -> str:
    domain = _domain(text.strip().removeprefix("*").removeprefix("."))
    if domain is None or is_address(domain):
        raise InvalidError(f"{text!r} is not a domain: write it like sessions.example.org.")
    return domain


def parse_public_url(text: str) -> str:
    """As `scheme://host[:port]`."""
    try:
        url = urlsplit(text.strip())
        host = url.hostname or ""
        name = host if is_address(host) else _domain(host)
        bare = not (url.path.strip("/") or url.query or url.fragment or "@" in url.netloc)
        if url.scheme in ("http", "https") and name and bare and url.port != 0:
            return make_url(url.scheme, name, url.port)
    except ValueError:
        pass
    raise InvalidError(
        "--public-url must be a scheme, a host and perhaps a port, with no path: "
        "write it like https://gpu.example.org:8700."
    )


def make_url(scheme: str, host: str, port: int | None) -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return "%" not in host


def is_localhost(host: str) -> bool:
    """Whether it is what browsers reach at `ID.localhost`."""
    return host in (LOOPBACK, "::1", "localhost")


def reachable_host(listen: str) -> str:
    """How other machines most likely reach a listener. An address works where DNS does not."""
    if not ipaddress.ip_address(listen).is_unspecified:
        return listen
    usable = (a for a in _interface_addresses() if (":" in a) == (":" in listen))
    return next(usable, "localhost")


def own_hosts() -> set[str]:
    """What a certificate for this machine should name."""
    # Not getfqdn: it asks DNS, which can hang for many seconds.
    name = _domain(socket.gethostname())
    names = {name, name.partition(".")[0]} if name else set()
    return {"localhost", LOOPBACK, "::1", *names, *_interface_addresses()}


def _domain(text: str) -> str | None:
    if len(text) > 254:  # no name is longer, and encoding takes quadratic time
        return None
    try:
        name = text.removesuffix(".").encode("idna").decode().lower()
    except UnicodeError:
        return None
    return name if _DOMAIN.fullmatch(name) else None


def _interface_addresses() -> list[str]:
    """IPv4 first, and among those the interface of the default route."""
    main = _default_interface()
    found = []
    for interface, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family in (socket.AF_INET, socket.AF_INET6) and is_address(entry.address):
                address = ipaddress.ip_address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    found.append((address.version, interface != main, str(address)))
    return [text for *_, text in sorted(found)]


def _default_interface() -> str | None:
    with contextlib.suppress(OSError):
        for line in Path("/proc/net/route").read_text().splitlines():
            interface, destination, *_ = line.split()
            if destination == "00000000":
                return interface
    return None
