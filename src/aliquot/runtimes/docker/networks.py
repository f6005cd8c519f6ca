"""A network for each run, or for each circle of runs, fenced in by the firewall."""

import asyncio
import itertools
import logging
import random
import socket
from dataclasses import dataclass, field
from ipaddress import IPv4Network, ip_network

import psutil

from aliquot.model.errors import ConflictError, UnavailableError
from aliquot.model.sync import RunSpec
from aliquot.runtimes.docker.engine import (
    LIBPOD,
    RUN_LABEL,
    Engine,
    EngineFacts,
    ask_engine,
    ignoring_absence,
)
from aliquot.runtimes.docker.firewall import BRIDGE_PREFIX, Firewall, missing_for_firewall
from aliquot.runtimes.settings import RUN_SUBNET_BITS, RuntimeSettings

log = logging.getLogger(__name__)


_CIRCLE_ADDRESSES = 253
_RESERVED_ADDRESSES = 3


@dataclass
class _Network:
    subnet: IPv4Network
    is_shared: bool
    """Its containers may talk to each other."""
    addresses: dict[str, list[str]] = field(default_factory=dict)
    """By run."""


def network_name(spec: RunSpec) -> str:
    return f"aliquot-{spec.circle or spec.id}"


def unfenced(cause: str) -> str:
    """For Podman: some versions let networks reach each other although told to isolate them."""
    return f"Sessions on Podman cannot be kept apart without a firewall, and {cause}."


async def require_usable_engine() -> None:
    if (await ask_engine()).is_podman and (missing := missing_for_firewall()):
        raise UnavailableError(unfenced(missing), "no_firewall")


class Networks:
    def __init__(self, engine: Engine, facts: EngineFacts, settings: RuntimeSettings) -> None:
        self._engine = engine
        self._facts = facts
        self._range = settings.session_network
        self._firewall = Firewall(self._range, map(str, settings.allowed_networks))
        self._networks: dict[str, _Network] = {}
        self._turn = asyncio.Lock()
        self._has_warned = False

    def adopt(self, spec: RunSpec, subnet: str, addresses: list[str]) -> None:
        found = _Network(IPv4Network(subnet), _is_shared(spec))
        self._networks.setdefault(network_name(spec), found).addresses[spec.id] = addresses

    async def fence(self) -> None:
        """Repeated, since reloading the machine's firewall drops our rules."""
        shared = [str(network.subnet) for network in self._networks.values() if network.is_shared]
        try:
            await self._firewall.apply(shared, self._subnets_of_others)
        except UnavailableError as error:
            if self._facts.is_podman:
                raise UnavailableError(unfenced(error.message), "no_firewall") from None
            if not self._has_warned:
                log.warning("Sessions can reach this machine and its private networks: %s", error)
                self._has_warned = True

    async def join(self, spec: RunSpec) -> tuple[str, list[str]]:
        """Returns its subnet, and an address for each member."""
        name = network_name(spec)
        async with self._turn:
            if name not in self._networks:
                self._networks[name] = _Network(await self._create(spec), _is_shared(spec))
            network = self._networks[name]
            taken = set().union(*network.addresses.values())
            past_the_bridge = map(str, itertools.islice(network.subnet.hosts(), 1, None))
            free = [address for address in past_the_bridge if address not in taken]
            if len(free) < len(spec.members):
                raise ConflictError(f"The network that it shares, {network.subnet}, is full.")
            addresses = network.addresses[spec.id] = free[: len(spec.members)]
        await self.fence()
        return str(network.subnet), addresses

    async def remove(self, spec: RunSpec) -> None:
        """The network goes with the last run on it."""
        name = network_name(spec)
        async with self._turn:
            network = self._networks.get(name)
            if network and network.addresses.keys() - {spec.id}:
                network.addresses.pop(spec.id, None)
                return
            with ignoring_absence():
                await self._engine.call("DELETE", self._engine.path(f"networks/{name}"))
            self._networks.pop(name, None)

    async def _create(self, spec: RunSpec) -> IPv4Network:
        subnet = self._free(await self._subnets(), self._prefix_for(spec))
        name, labels = network_name(spec), {RUN_LABEL: spec.id}
        bridge = f"{BRIDGE_PREFIX}{subnet.network_address.packed.hex()}"
        if self._facts.is_podman:
            network = {
                "name": name,
                "labels": labels,
                "network_interface": bridge,
                "subnets": [{"subnet": str(subnet)}],
                "options": {"isolate": "true"},
                "dns_enabled": _is_shared(spec),
            }
            await self._engine.call("POST", f"{LIBPOD}/networks/create", network)
        else:
            network = {
                "Name": name,
                "Labels": labels,
                "Options": {"com.docker.network.bridge.name": bridge},
                "IPAM": {"Config": [{"Subnet": str(subnet)}]},
                "EnableIPv6": False,
            }
            await self._engine.api.networks.create(network)
        return subnet

    def _prefix_for(self, spec: RunSpec) -> int:
        def holding(addresses: int) -> int:
            return 32 - (addresses + _RESERVED_ADDRESSES - 1).bit_length()

        # A circle gets room to grow, but not more than a quarter of all there is.
        roomy = max(holding(_CIRCLE_ADDRESSES), self._range.prefixlen + 2) if spec.circle else 32
        return min(RUN_SUBNET_BITS, roomy, holding(len(spec.members)))

    async def _subnets(self) -> set[str]:
        """Of all the engine's networks, whoever made them."""
        existing = await self._engine.api.networks.list()
        configs = (config for found in existing for config in found["IPAM"].get("Config") or [])
        return {config["Subnet"] for config in configs if config.get("Subnet")}

    async def _subnets_of_others(self) -> set[str]:
        return await self._subnets() - {str(network.subnet) for network in self._networks.values()}

    def _free(self, existing: set[str], prefix: int) -> IPv4Network:
        taken = {ip_network(subnet, strict=False) for subnet in existing}
        taken |= {*(network.subnet for network in self._networks.values()), *_own_networks()}
        # At random, so that two installations on one engine seldom want the same at once.
        subnets = (
            list(self._range.subnets(new_prefix=prefix)) if prefix >= self._range.prefixlen else []
        )
        for subnet in random.sample(subnets, len(subnets)):
            if not any(other.version == 4 and subnet.overlaps(other) for other in taken):
                return subnet
        raise ConflictError(
            f"No subnet of {self._range} is free: an admin must set ALIQUOT_SESSION_NETWORK."
        )


def _is_shared(spec: RunSpec) -> bool:
    return len(spec.members) > 1 or spec.circle is not None


def _own_networks() -> list[IPv4Network]:
    return [
        IPv4Network((entry.address, entry.netmask or 32), strict=False)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
