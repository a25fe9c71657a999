"""Our own addresses, and a caller's."""

import logging
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

import ifaddr
from aiohttp import hdrs, web

from paiyou.proximity.networks import Address
from paiyou.server import origins
from paiyou.server.origins import Site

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
_PROXY_HEADERS = (
    hdrs.X_FORWARDED_FOR,
    hdrs.X_FORWARDED_HOST,
    hdrs.X_FORWARDED_PROTO,
    hdrs.FORWARDED,
    "X-Real-IP",
)

log = logging.getLogger(__name__)


@dataclass
class Addresses:
    public_url: str | None = None
    """Where players reach the server, if that is not where it listens."""
    lan_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    undeclared_proxy: str | None = None
    """The address to give to `--trusted-proxy`, once a request has shown that one is missing."""
    _has_warned: bool = False

    def client_of(self, request: web.Request) -> Address | None:
        """None if it is unknown: only a trusted proxy is believed about who stands before it."""
        address = _peer(request)
        if not self._is_trusted(address):
            return None if _looks_proxied(request) else address
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        address = _parsed(forwarded.pop())
        while self._is_trusted(address) and forwarded:
            address = _parsed(forwarded.pop())
        return address

    def network_for_limits(self, request: web.Request) -> str:
        """An unknown caller counts as the connection's address, so a forged header gains nothing."""
        return network_of(self.client_of(request) or _peer(request))

    def watch_for_proxy(self, request: web.Request) -> None:
        if self.undeclared_proxy or self._is_trusted(peer := _peer(request)) or not _looks_proxied(request):
            return
        # Anyone can send such headers, and the operator must not be told to trust a stranger.
        if peer and not peer.is_global:
            self.undeclared_proxy = str(peer)
        if not self._has_warned:
            self._has_warned = True
            log.warning(
                "A request came through an undeclared proxy",
                extra={
                    "advice": "Players' addresses are unknown, and they share one set of limits. "
                    "If the proxy is yours, name its address with --trusted-proxy."
                },
            )

    def is_secure(self, request: web.Request) -> bool:
        is_told = self._is_trusted(_peer(request)) and request.headers.get(hdrs.X_FORWARDED_PROTO) == "https"
        return request.secure or is_told

    def is_own_origin(self, request: web.Request, origin: str) -> bool:
        return origin == self.public_url or origins.is_own_page(request, origin, self._is_proxied(request))

    def is_hidden_by_proxy(self, request: web.Request, origin: str) -> bool:
        """Whether nothing but the browser's word shows that this origin is ours."""
        if origin == self.public_url or not (
            origin.startswith("https://") and origins.is_vouched_for(request)
        ):
            return False
        return not origins.matches_host(request, origin, self._is_proxied(request))

    def base_for_links(self, request: web.Request) -> str:
        """An address that others can open. `localhost` would lead each of them to their own phone."""
        if self.public_url:
            return self.public_url
        # The page's own address is right even where a proxy has changed `Host`.
        site = Site.parse(request.headers.get(hdrs.REFERER, ""))
        if not (site and site.scheme and self.is_own_origin(request, f"{site.scheme}://{site.host}")):
            site = origins.asked_site(request) or Site("http", "localhost", "")
        return self.lan_url if self.lan_url and site.is_own_machine else f"{site.scheme}://{site.host}"

    def socket_sources(self, request: web.Request) -> str:
        asked, public = origins.asked_site(request), Site.parse(self.public_url or "")
        any_port = not public and self._is_proxied(request)
        sources = (origins.socket_sources(site, any_port) for site in (asked, public) if site)
        return " ".join(dict.fromkeys(sources))

    def _is_trusted(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self.trusted_proxies)

    def _is_proxied(self, request: web.Request) -> bool:
        return self._is_trusted(_peer(request)) or _looks_proxied(request)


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


def _looks_proxied(request: web.Request) -> bool:
    if any(header in request.headers for header in _PROXY_HEADERS):
        return True
    # A tunnel may add no header. It shows as this machine asking for a name that is not this machine's.
    peer = _peer(request)
    sites = map(Site.parse, (request.host, request.headers.get(hdrs.ORIGIN, "")))
    return bool(peer and peer.is_loopback) and any(site and not site.may_be_own_machine for site in sites)


def _peer(request: web.Request) -> Address | None:
    return _parsed(request.remote or "")


@lru_cache(1024)
def _parsed(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
