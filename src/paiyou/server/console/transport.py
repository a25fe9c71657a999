"""Keeps the console's credential and session from crossing the internet in the clear."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from paiyou.proximity.networks import is_private
from paiyou.refusal import Refusal
from paiyou.server.context import services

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
    if address is None or not is_private(address):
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
            return address.is_unspecified or is_private(address)
    except ValueError:
        return False
    return "." not in host or host.endswith(_PRIVATE_DOMAINS)
