"""Our own addresses, and a caller's."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from aiohttp import hdrs, web

from paiyou.proximity.tracker import Address

_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "utun",
    "tun",
    "vmware",
    "virtualbox",
    "hyper-v",
)


@dataclass(frozen=True)
class Addresses:
    public_url: str | None = None
    """Where players reach the server, if that is not where it listens."""
    lan_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    def client_of(self, request: web.Request) -> Address | None:
        """Only a trusted proxy is believed about who stands before it."""
        address = _parsed(request.remote or "")
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        while self._is_proxy(address) and any(forwarded):
            address = _parsed(forwarded.pop())
        return address

    def is_secure(self, request: web.Request) -> bool:
        through_proxy = self._is_proxy(_parsed(request.remote or ""))
        return request.secure or (through_proxy and request.headers.get(hdrs.X_FORWARDED_PROTO) == "https")

    def is_own_origin(self, request: web.Request, origin: str) -> bool:
        return origin == self.public_url or origin.partition("://")[2].lower() == request.host.lower()

    def base_for_links(self, request: web.Request) -> str:
        """An address that others can open. `localhost` would lead each of them to their own phone."""
        if self.public_url:
            return self.public_url
        if self.lan_url and _is_own_machine(request.host):
            return self.lan_url
        return f"{'https' if self.is_secure(request) else 'http'}://{request.host[:260]}"

    def _is_proxy(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self.trusted_proxies)


def network_of(address: Address | None) -> str:
    """What one household shares: an IPv4 address, or an IPv6 /64."""
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach a phone first. Nothing is contacted."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def _is_own_machine(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    address = _parsed(name)
    return name == "localhost" or bool(address and (address.is_loopback or address.is_unspecified))


def _parsed(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
