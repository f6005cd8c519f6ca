"""Which listening sockets are a member's own, on a network that it shares with everything else."""

import contextlib
import ipaddress
import os
import sys
from pathlib import Path
from typing import NamedTuple

from aliquot.runtimes.process.supervisor.tree import descendants

_LISTENING = "0A"


class Listener(NamedTuple):
    host: str
    """A loopback address at which only this socket can answer."""
    descriptor: Path
    socket: str

    def is_still_held(self) -> bool:
        try:
            return str(self.descriptor.readlink()) == self.socket
        except OSError:
            return False


def find_listener(supervisor: int, port: int) -> Listener | None:
    hosts = _hosts_by_socket(port)
    for process in descendants(supervisor) if hosts else ():
        with contextlib.suppress(OSError):
            for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
                with contextlib.suppress(OSError):
                    if (socket := os.readlink(descriptor)) in hosts:  # noqa: PTH115 (faster)
                        return Listener(hosts[socket], descriptor, socket)
    return None


def _hosts_by_socket(port: int) -> dict[str, str]:
    hosts = {}
    for table, loopback in (("tcp", "127.0.0.1"), ("tcp6", "::1")):
        with contextlib.suppress(FileNotFoundError), Path("/proc/net", table).open() as rows:
            next(rows)
            for fields in map(str.split, rows):
                if fields[3] != _LISTENING:  # the kernel lists those first
                    break
                address, _, bound = fields[1].partition(":")
                if int(bound, 16) == port:
                    ip = _address(address)
                    if ip.is_unspecified or ip.is_loopback:
                        hosts[f"socket:[{fields[9]}]"] = loopback if ip.is_unspecified else str(ip)
    return hosts


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    words = [int(text[at : at + 8], 16) for at in range(0, len(text), 8)]
    ip = ipaddress.ip_address(b"".join(word.to_bytes(4, sys.byteorder) for word in words))
    return getattr(ip, "ipv4_mapped", None) or ip
