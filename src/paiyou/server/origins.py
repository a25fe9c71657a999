"""Which site a request was sent to, and whether the page that sent it is ours.

A proxy may rewrite `Host`. Another site's page cannot set any header that is read here, so they are believed
from everyone: forging one misleads only the forger.
"""

import re
from dataclasses import dataclass
from ipaddress import ip_address

from aiohttp import hdrs, web

ORIGIN_COOKIE = "__Host-paiyou_origin"
"""Browsers tell on posts, but not on sockets, that a page is the site's own. This carries it over."""

_SITE = re.compile(r"(?:(https?)://)?([a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::([0-9]{1,5}))?(?:/|$)")
_LOCAL_ENDINGS = (".local", ".localhost", ".test")


@dataclass(frozen=True)
class Site:
    scheme: str
    """Empty if it is not known."""
    name: str
    port: str
    """Empty for the scheme's usual one, or where a proxy has dropped it."""

    @classmethod
    def parse(cls, text: str) -> "Site | None":
        """From a URL or a `Host`."""
        found = _SITE.match(text.strip().lower())
        return found and cls(found[1] or "", found[2], "" if found[3] in (None, "80", "443") else found[3])

    @property
    def host(self) -> str:
        return f"{self.name}:{self.port}" if self.port else self.name

    @property
    def is_own_machine(self) -> bool:
        try:
            address = ip_address(self.name.strip("[]"))
        except ValueError:
            return self.name == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def may_be_own_machine(self) -> bool:
        return self.is_own_machine or self.name.endswith(_LOCAL_ENDINGS) or not re.search("[.:]", self.name)


def asked_site(request: web.Request) -> Site | None:
    """What the browser asked for, as far as the headers tell."""
    forwarded = request.forwarded[0] if hdrs.FORWARDED in request.headers and request.forwarded else {}
    host = _first(request, hdrs.X_FORWARDED_HOST) or forwarded.get("host") or request.host
    scheme = _first(request, hdrs.X_FORWARDED_PROTO) or forwarded.get("proto")
    site = Site.parse(host)
    return site and Site("https" if request.secure or scheme == "https" else "http", site.name, site.port)


def is_vouched_for(request: web.Request) -> bool:
    return request.headers.get("Sec-Fetch-Site") == "same-origin"


def is_own_page(request: web.Request, origin: str, through_proxy: bool) -> bool:
    if is_vouched_for(request):
        return True
    if "Sec-Fetch-Site" in request.headers and hdrs.UPGRADE not in request.headers:
        return False
    return origin == request.cookies.get(ORIGIN_COOKIE) or matches_host(request, origin, through_proxy)


def matches_host(request: web.Request, origin: str, through_proxy: bool) -> bool:
    page, asked = Site.parse(origin), asked_site(request)
    if not (page and asked and page.name == asked.name):
        return False
    if page.port == asked.port:
        return True
    # A proxy may drop the port, or add one that the browser never saw: its own inner one, or ours.
    own_port = str(request.get_extra_info("sockname", ("", 0))[1])
    return through_proxy and (not page.port or asked.port in ("", own_port))


def socket_sources(site: Site, any_port: bool) -> str:
    """For `connect-src`. Safari 15 does not count a page's own socket as 'self'."""
    schemes = ("wss",) if site.scheme == "https" else ("ws", "wss")
    # The policy's grammar has no way to name an IPv6 address, and a proxy may have hidden the name.
    if site.name.startswith("[") or (any_port and site.is_own_machine):
        return " ".join(f"{scheme}:" for scheme in schemes)
    host = f"{site.name}:*" if any_port else site.host
    return " ".join(f"{scheme}://{host}" for scheme in schemes)


def _first(request: web.Request, header: str) -> str:
    return request.headers.get(header, "").partition(",")[0].strip()
