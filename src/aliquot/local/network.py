"""Where an installation listens, and how users reach it."""

import contextlib
import re
import socket
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from aliquot.gateway.settings import MAX_SESSION_PORTS
from aliquot.local import hosts, ports
from aliquot.local.certificates import Certificate
from aliquot.local.directory import Remembered
from aliquot.model.errors import InvalidError

DEFAULT_PORT = 8700
DEFAULT_GATEWAY_PORT = 8701


@dataclass(frozen=True)
class NetworkFlags:
    """As typed."""

    port: int | None = None
    listen: str | None = None
    public_url: str | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    session_domain: str | None = None
    session_ports: str | None = None
    gateway_port: int | None = None
    ssh_port: int | None = None


@dataclass(frozen=True)
class Network:
    listen: str
    listener: socket.socket
    url: str
    gateway_port: int
    session_domain: str | None
    session_ports: tuple[int, int] | None
    given_certificate: Certificate | None
    ssh_port: int

    @property
    def port(self) -> int:
        return ports.port_of(self.listener)

    @property
    def uses_tls(self) -> bool:
        return self.url.startswith("https:")

    @property
    def public_host(self) -> str:
        return urlsplit(self.url).hostname or self.listen

    @property
    def gateway_url(self) -> str:
        if self.port == self.gateway_port:  # a machine with no server
            return self.url
        return hosts.make_url(urlsplit(self.url).scheme, self.public_host, self.gateway_port)

    def certified_hosts(self) -> set[str]:
        wildcard = {f"*.{self.session_domain}"} if self.session_domain else set()
        listened = hosts.reachable_host(self.listen)
        return {self.public_host, listened, *wildcard, *hosts.own_hosts()}


def open_network(flags: NetworkFlags, before: Remembered, held: contextlib.ExitStack) -> Network:
    """Check the flags and take the ports, which stay taken until `held` closes."""
    listen = hosts.LOOPBACK if flags.listen is None else hosts.parse_listen(flags.listen)
    port = flags.port or before.port or DEFAULT_PORT
    certificate = _given_certificate(flags)
    url = _url(flags, listen, port, needs_tls=bool(certificate) or not hosts.is_localhost(listen))

    domain, span = _session_origins(flags, url)
    if flags.gateway_port == port:
        raise InvalidError(f"--gateway-port must differ from the server's port, {port}.")

    listener = held.enter_context(ports.listen(listen, port))
    gateway = ports.reserve_gateway_port(listen, port, flags.gateway_port, before.gateway_port)
    gateway_port = ports.port_of(held.enter_context(gateway))
    if span:
        for name, taken in (("server", port), ("gateway", gateway_port)):
            if span[0] <= taken <= span[1]:
                raise InvalidError(f"--session-ports must leave out the {name}'s port, {taken}.")
        ports.check_session_ports(listen, *span)
    elif domain is None:
        first, span = ports.reserve_session_ports(
            listen, port, gateway_port, before.first_session_port
        )
        held.enter_context(first)
    ssh_port = _ssh_port(flags, before, held, listen, [port, gateway_port], span)
    return Network(listen, listener, url, gateway_port, domain, span, certificate, ssh_port)


def open_gateway_network(
    flags: NetworkFlags, before: Remembered, held: contextlib.ExitStack
) -> Network:
    """For a machine with no server, whose `port` and `public_url` are the gateway's."""
    listen = hosts.LOOPBACK if flags.listen is None else hosts.parse_listen(flags.listen)
    port = flags.port or DEFAULT_GATEWAY_PORT
    certificate = _given_certificate(flags)
    url = _url(flags, listen, port, needs_tls=bool(certificate) or not hosts.is_localhost(listen))
    domain, span = _session_origins(flags, url)
    ports.listen(listen, port).close()
    reserved = held.enter_context(ports.reserve_gateway_port(listen, port, port, None))
    if span:
        if span[0] <= port <= span[1]:
            raise InvalidError(f"--session-ports must leave out the gateway's port, {port}.")
        ports.check_session_ports(listen, *span)
    elif domain is None:
        first, span = ports.reserve_session_ports(listen, port, port, before.first_session_port)
        held.enter_context(first)
    ssh_port = _ssh_port(flags, before, held, listen, [port], span)
    return Network(listen, reserved, url, port, domain, span, certificate, ssh_port)


def _ssh_port(
    flags: NetworkFlags,
    before: Remembered,
    held: contextlib.ExitStack,
    listen: str,
    others: list[int],
    span: tuple[int, int] | None,
) -> int:
    taken = {*others, *(range(span[0], span[1] + 1) if span else ())}
    reserved = ports.reserve_ssh_port(listen, others[0], flags.ssh_port, before.ssh_port, taken)
    return ports.port_of(held.enter_context(reserved))


def _session_origins(flags: NetworkFlags, url: str) -> tuple[str | None, tuple[int, int] | None]:
    """A domain or a span of ports. With neither, ports have yet to be chosen."""
    if flags.session_domain is not None and flags.session_ports is not None:
        raise InvalidError("Give --session-domain or --session-ports, not both.")
    if flags.session_ports is not None:
        return None, _parse_span(flags.session_ports)
    if flags.session_domain is not None:
        return hosts.parse_session_domain(flags.session_domain), None
    return ("localhost" if url.startswith("http:") else None), None


def _given_certificate(flags: NetworkFlags) -> Certificate | None:
    if flags.tls_cert is None and flags.tls_key is None:
        return None
    if flags.tls_cert is None or flags.tls_key is None:
        raise InvalidError("Give --tls-cert and --tls-key together.")
    certificate = Certificate(
        flags.tls_cert.expanduser().absolute(), flags.tls_key.expanduser().absolute()
    )
    certificate.context()
    return certificate


def _url(flags: NetworkFlags, listen: str, port: int, *, needs_tls: bool) -> str:
    if flags.public_url is None:
        return hosts.make_url("https" if needs_tls else "http", hosts.reachable_host(listen), port)
    url = hosts.parse_public_url(flags.public_url)
    leaves_machine = not hosts.is_localhost(urlsplit(url).hostname or "")
    if url.startswith("http:") and (needs_tls or leaves_machine):
        raise InvalidError(
            "--public-url must start with https://: only localhost goes without TLS."
        )
    return url


def _parse_span(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?", text, re.ASCII)
    if match:
        first, last = int(match[1]), int(match[2] or match[1])
        if last - first >= MAX_SESSION_PORTS:
            raise InvalidError(f"Give at most {MAX_SESSION_PORTS} session ports, or a domain.")
        if 1 <= first <= last <= 65_535:
            return first, last
    raise InvalidError(f"{text!r} is not a range of ports: write it like 9000-9099.")
