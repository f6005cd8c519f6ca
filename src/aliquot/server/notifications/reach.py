"""Which addresses a webhook may be called at."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

EVERYWHERE = ("0.0.0.0/0", "::/0")

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# Counted as global by Python, though they lead to the cloud's own services or to a relay.
_ALSO_PRIVATE = ("168.63.129.16/32", "192.0.0.0/24", "192.88.99.0/24", "2001::/23")


def may_reach(address: str, allowed: Sequence[str]) -> bool:
    """Whether it is public, or in one of the `allowed` networks."""
    target = _unwrapped(ip_address(address))
    return _is_public(target) or _is_in(target, allowed)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """An IPv6 address can be a way of writing an IPv4 one."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not _is_in(address, _ALSO_PRIVATE)


def _is_in(address: IPv4Address | IPv6Address, networks: Sequence[str]) -> bool:
    return any(address in ip_network(network) for network in networks)
