"""Tells the addresses of homes and offices from those of the internet."""

from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import TypeAlias

Address: TypeAlias = IPv4Address | IPv6Address

_PRIVATE_NETWORKS = (
    *map(ip_network, ("10.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16")),
    *map(ip_network, ("::1/128", "fc00::/7", "fe80::/10")),
)


def is_private(address: Address) -> bool:
    """Not the standard library's `is_private`, which also holds for ranges that are merely reserved."""
    return any(address in network for network in _PRIVATE_NETWORKS)
