"""Opening the server's port, and choosing the others so that installations never collide."""

import errno
import socket
from collections.abc import Container, Iterator

from aliquot.model.errors import AliquotError, ConflictError, InvalidError

# These lie outside the ranges from which sessions and outgoing connections get their ports.
_GATEWAY_PORTS = range(61_000, 65_500)
_SSH_PORTS = range(10_000, 12_000)
_SESSION_PORTS = range(12_000, 20_000, 100)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = _bind(host, port, shared=True)
        try:
            listener.listen()
        except OSError:
            listener.close()
            raise
    except OSError as error:
        raise _refusal(error, host, port, "--port") from None
    return listener


def reserve_gateway_port(
    host: str, server_port: int, wanted: int | None, usual: int | None
) -> socket.socket:
    """Holds `wanted`, else `usual` or a new port, in a way that lets the gateway listen on it."""
    if wanted is None:
        return _reserve(host, usual, _starting_from(_GATEWAY_PORTS, server_port))
    try:
        return _bind(host, wanted, shared=True)
    except OSError as error:
        raise _refusal(error, host, wanted, "--gateway-port") from None


def reserve_ssh_port(
    host: str, server_port: int, wanted: int | None, usual: int | None, taken: Container[int]
) -> socket.socket:
    """As `reserve_gateway_port`. `taken` are the installation's other ports."""
    if wanted is None:
        free = (port for port in _starting_from(_SSH_PORTS, server_port) if port not in taken)
        return _reserve(host, usual if usual and usual not in taken else None, free)
    if wanted in taken:
        raise InvalidError(f"--ssh-port must differ from Aliquot's other ports, and is {wanted}.")
    try:
        return _bind(host, wanted, shared=True)
    except OSError as error:
        raise _refusal(error, host, wanted, "--ssh-port") from None


def reserve_session_ports(
    host: str, server_port: int, gateway_port: int, usual: int | None
) -> tuple[socket.socket, tuple[int, int]]:
    """A block of ports. Holding its first keeps other installations out of it."""
    size = _SESSION_PORTS.step

    def is_clear(first: int) -> bool:
        try:
            check_session_ports(host, first, first + size - 1)
        except AliquotError:
            return False
        return not first <= gateway_port < first + size

    blocks = filter(is_clear, _starting_from(_SESSION_PORTS, server_port))
    held = _reserve(host, usual if usual and is_clear(usual) else None, blocks)
    return held, (port_of(held), port_of(held) + size - 1)


def check_session_ports(host: str, first: int, last: int) -> None:
    for port in range(first, last + 1):
        try:
            _bind(host, port, shared=True).close()
        except OSError as error:
            raise _refusal(error, host, port, "--session-ports") from None


def port_of(bound: socket.socket) -> int:
    port: int = bound.getsockname()[1]
    return port


def _starting_from(ports: range, seed: int) -> Iterator[int]:
    return (ports[(seed + step) % len(ports)] for step in range(len(ports)))


def _reserve(host: str, usual: int | None, candidates: Iterator[int]) -> socket.socket:
    if usual is not None:
        try:
            # Shared, since connections from before a restart may linger on it.
            return _bind(host, usual, shared=True)
        except OSError:
            pass
    for port in candidates:
        try:
            held = _bind(host, port, shared=False)
        except OSError:
            continue
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        return held
    raise ConflictError("No port is free for sessions: give --gateway-port and --session-ports.")


def _bind(host: str, port: int, *, shared: bool) -> socket.socket:
    """Shared sockets can hold one port together for as long as at most one of them listens."""
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, shared)
        if bound.family == socket.AF_INET6:  # as the gateway's listeners are
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound


def _refusal(error: OSError, host: str, port: int, flag: str) -> AliquotError:
    if error.errno == errno.EADDRINUSE:
        return ConflictError(f"Port {port} is in use: choose another with {flag}.", "port_in_use")
    if error.errno == errno.EACCES:
        return InvalidError(f"Only root may open port {port}: choose another with {flag}.")
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return InvalidError(f"{host} is not an address of this machine: check --listen.")
    return InvalidError(f"Cannot listen on {host} port {port}: {error.strerror}.")
