"""Keeps the console's credential and session from crossing the internet in the clear."""

from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from paiyou.proximity.tracker import Address
from paiyou.refusal import Refusal
from paiyou.server.context import services

# Not `is_private`, which also holds for ranges that are merely reserved.
_PRIVATE_NETWORKS = [
    *map(ip_network, ("10.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16")),
    *map(ip_network, ("::1/128", "fc00::/7", "fe80::/10")),
]
_PRIVATE_DOMAINS = (".localhost", ".local", ".lan", ".home.arpa", ".internal", ".test")


def check_transport(request: web.Request) -> None:
    if not (_is_encrypted(request) or _is_from_private_network(request)):
        raise Refusal("https_required", "from outside a private network, open the console over HTTPS")


def _is_encrypted(request: web.Request) -> bool:
    # Any proxy is believed here: whoever lies about it exposes only their own credential.
    forwarded = request.headers.get(hdrs.X_FORWARDED_PROTO, "")
    return request.secure or _page_of(request).startswith("https:") or forwarded.startswith("https")


def _is_from_private_network(request: web.Request) -> bool:
    address = services(request).addresses.client_of(request)
    if address is None or not _is_private(address):
        return False
    # A tunnel or a bare proxy forwards nothing. The address that the browser opened still gives it away.
    return hdrs.X_FORWARDED_FOR in request.headers or _has_private_host(_page_of(request))


def _page_of(request: web.Request) -> str:
    return request.headers.get(hdrs.ORIGIN) or request.headers.get(hdrs.REFERER) or f"//{request.host}"


def _has_private_host(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        if ":" in host or host.replace(".", "").isdecimal():
            address = ip_address(host)
            return address.is_unspecified or _is_private(address)
    except ValueError:
        return False
    return "." not in host or host.endswith(_PRIVATE_DOMAINS)


def _is_private(address: Address) -> bool:
    return any(address in network for network in _PRIVATE_NETWORKS)
