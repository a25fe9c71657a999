"""What `--https` and its companions set."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

LETS_ENCRYPT = "https://acme-v02.api.letsencrypt.org/directory"

_DOMAIN = re.compile(r"(?=.{,253}$)([a-z0-9-]{1,63}\.)*[a-z][a-z0-9-]*")


@dataclass(frozen=True)
class AcmeSettings:
    name: str
    """The domain name or IP address to certify."""
    http_port: int = 80
    directory_url: str = LETS_ENCRYPT
    ca_file: Path | None = None
    """What the authority's own HTTPS is checked against, in place of the usual roots."""

    @property
    def address(self) -> IPv4Address | IPv6Address | None:
        try:
            return ip_address(self.name)
        except ValueError:
            return None

    def origin(self, port: int) -> str:
        host = f"[{self.name}]" if ":" in self.name else self.name
        return f"https://{host}" + ("" if port == 443 else f":{port}")


def certifiable_name(written: str) -> str:
    """A name or an address as a certificate spells it. It may have been pasted from an address bar."""
    name = written.lower().removeprefix("https://").removeprefix("http://").rstrip("/.").strip("[]")
    try:
        return str(ip_address(name))
    except ValueError:
        name = name.encode("idna").decode()
    if not _DOMAIN.fullmatch(name):
        raise ValueError("it must be a domain name or an IP address, with no port or path")
    return name
