"""Keeps sessions from each other, from this machine's services and from private addresses.

The rules are in the `mangle` table: engines and firewall managers reorder `filter` as they please.
"""

import asyncio
import hashlib
import os
import re
import shutil
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from ipaddress import IPv4Network, ip_network
from pathlib import Path

from aliquot.model.errors import UnavailableError

BRIDGE_PREFIX = "aliquot"

_PRIVATE = (
    *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"),
    *("100.64.0.0/10", "169.254.0.0/16", "168.63.129.16/32"),  # these hold clouds' metadata
)
_RESOLVER_FILES = (Path("/etc/resolv.conf"), Path("/run/systemd/resolve/resolv.conf"))
_REPLIES = "-m conntrack --ctstate ESTABLISHED,RELATED -j RETURN"


def missing_for_firewall() -> str | None:
    if os.geteuid() != 0:
        return "Aliquot does not run as root"
    return None if _program("iptables-restore") else "iptables is not installed"


class Firewall:
    def __init__(self, sessions: IPv4Network, allowed: Iterable[str]) -> None:
        self._sessions = sessions
        self._allowed = [net for net in map(ip_network, allowed) if net.version == 4]
        name = f"ALIQUOT-{hashlib.sha256(str(sessions).encode()).hexdigest()[:8]}"
        self._input, self._forward = f"{name}-IN", f"{name}-FWD"
        self._turn = asyncio.Lock()

    async def apply(
        self, gangs: Collection[str], foreign: Callable[[], Awaitable[set[str]]]
    ) -> None:
        """Replaces our rules in one step. Within each subnet of `gangs`, members may talk.

        Installations with one range share the rules, so another's gang keeps its rule while its
        subnet is among the `foreign` ones, which the engine has and are not ours.
        """
        if missing := missing_for_firewall():
            raise UnavailableError(missing)
        outward = ["-s", str(self._sessions), "-i", f"{BRIDGE_PREFIX}+"]
        inward = ["-d", str(self._sessions), "-o", f"{BRIDGE_PREFIX}+"]
        jumps = [
            ["INPUT", *outward, "-j", self._input],
            ["FORWARD", *outward, "-j", self._forward],
            ["FORWARD", *inward, "-j", self._forward],
        ]
        async with self._turn:
            present = await _run("iptables-save", "-t", "mangle")
            gang_rule = rf"^-A {self._forward} -s (\S+) -d \1 -j RETURN$"
            if others := set(re.findall(gang_rule, present, re.M)) - set(gangs):
                others &= await foreign()
            lines = [
                "*mangle",
                *self._chain(self._input, self._to_this_machine()),
                *self._chain(self._forward, self._to_elsewhere(sorted({*gangs, *others}))),
                *(f"-I {line}" for line in map(" ".join, jumps) if f"-A {line}" not in present),
                "COMMIT\n",
            ]
            await _run("iptables-restore", "--wait", "--noflush", text="\n".join(lines))

    def _chain(self, name: str, rules: list[str]) -> list[str]:
        return [f":{name} - [0:0]", *(f"-A {name} {rule}" for rule in rules)]

    def _to_this_machine(self) -> list[str]:
        # Podman answers names on each bridge's own address.
        return [_REPLIES, *self._exceptions([str(self._sessions), *_resolvers()]), "-j DROP"]

    def _to_elsewhere(self, gangs: Sequence[str]) -> list[str]:
        return [
            _REPLIES,
            *(f"-s {subnet} -d {subnet} -j RETURN" for subnet in gangs),
            f"-d {self._sessions} -j DROP",
            *self._exceptions(_resolvers()),
            *(f"-d {network} -j DROP" for network in _PRIVATE),
        ]

    def _exceptions(self, resolvers: list[str]) -> list[str]:
        names = [f"-d {at} -p {kind} --dport 53" for at in resolvers for kind in ("udp", "tcp")]
        return [f"{match} -j RETURN" for match in (*names, *(f"-d {n}" for n in self._allowed))]


def _resolvers() -> list[str]:
    text = "\n".join(file.read_text(errors="replace") for file in _RESOLVER_FILES if file.exists())
    return sorted(set(re.findall(r"^nameserver\s+((?:\d{1,3}\.){3}\d{1,3})\s*$", text, re.M)))


def _program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin")


async def _run(program: str, *arguments: str, text: str = "") -> str:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        _program(program) or program, *arguments, stdin=pipe, stdout=pipe, stderr=pipe
    )
    output, errors = await process.communicate(text.encode())
    if process.returncode:
        said = " ".join(errors.decode(errors="replace").split())[:200].rstrip(".")
        raise UnavailableError(f"{program} failed: {said}")
    return output.decode(errors="replace")
