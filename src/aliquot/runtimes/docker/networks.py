"""A network for each run, fenced in by the firewall."""

import logging
import random
import socket
from ipaddress import IPv4Network, ip_network

import psutil

from aliquot.model.errors import ConflictError, UnavailableError
from aliquot.model.sync import RunSpec
from aliquot.runtimes.docker.engine import (
    LIBPOD,
    RUN_LABEL,
    Engine,
    EngineFacts,
    Json,
    ask_engine,
    ignoring_absence,
)
from aliquot.runtimes.docker.firewall import BRIDGE_PREFIX, Firewall, missing_for_firewall
from aliquot.runtimes.settings import RUN_SUBNET_BITS, RuntimeSettings

log = logging.getLogger(__name__)


def network_name(run_id: str) -> str:
    return f"aliquot-{run_id}"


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
        self._gangs: dict[str, str] = {}
        self._chosen: dict[str, IPv4Network] = {}
        self._has_warned = False

    def adopt(self, spec: RunSpec, subnet: str) -> None:
        if len(spec.members) > 1:
            self._gangs[spec.id] = subnet

    async def fence(self) -> None:
        """Repeated, since reloading the machine's firewall drops our rules."""
        try:
            await self._firewall.apply(list(self._gangs.values()))
        except UnavailableError as error:
            if self._facts.is_podman:
                raise UnavailableError(unfenced(error.message), "no_firewall") from None
            if not self._has_warned:
                log.warning("Sessions can reach this machine and its private networks: %s", error)
                self._has_warned = True

    async def create(self, spec: RunSpec) -> str:
        """Returns its subnet."""
        subnet = self._chosen[spec.id] = self._free(await self._engine.api.networks.list())
        name, labels = network_name(spec.id), {RUN_LABEL: spec.id}
        bridge = f"{BRIDGE_PREFIX}{subnet.network_address.packed.hex()}"
        if self._facts.is_podman:
            network = {
                "name": name,
                "labels": labels,
                "network_interface": bridge,
                "subnets": [{"subnet": str(subnet)}],
                "options": {"isolate": "true"},
                "dns_enabled": len(spec.members) > 1,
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
        self.adopt(spec, str(subnet))
        await self.fence()
        return str(subnet)

    async def remove(self, run_id: str) -> None:
        with ignoring_absence():
            await self._engine.call("DELETE", self._engine.path(f"networks/{network_name(run_id)}"))
        self._gangs.pop(run_id, None)
        self._chosen.pop(run_id, None)

    def _free(self, existing: list[Json]) -> IPv4Network:
        configs = (config for found in existing for config in found["IPAM"].get("Config") or [])
        taken = {ip_network(c["Subnet"], strict=False) for c in configs if c.get("Subnet")}
        taken |= {*self._chosen.values(), *_own_networks()}
        # At random, so that two installations on one engine seldom want the same at once.
        subnets = list(self._range.subnets(new_prefix=RUN_SUBNET_BITS))
        for subnet in random.sample(subnets, len(subnets)):
            if not any(other.version == 4 and subnet.overlaps(other) for other in taken):
                return subnet
        raise ConflictError(
            f"No subnet of {self._range} is free: an admin must set ALIQUOT_SESSION_NETWORK."
        )


def _own_networks() -> list[IPv4Network]:
    return [
        IPv4Network((entry.address, entry.netmask or 32), strict=False)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
