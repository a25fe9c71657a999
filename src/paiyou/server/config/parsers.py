"""Reads the settings whose text has a form of its own. A `BadConfig` from here gives only the reason."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from zoneinfo import ZoneInfo, available_timezones

from paiyou.hosting.certificates.settings import certifiable_name
from paiyou.server.config.keys import BadConfig, nearest

_MAX_HOST_NAME = 253
_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
_HOST_AND_PORT = re.compile(r"(?:([\w.-]+):|\[([0-9a-fA-F:]+)\]:)?([0-9]{1,5})")


def database_url(url: str) -> str:
    # The driver would take what follows the first @ for a host, and print it.
    if url.count("@") > 1:
        raise BadConfig("write an @ in its password as %40", "密码里的 @ 要写成 %40")
    return url


def origin(url: str) -> str | None:
    """The URL as a browser names it in the Origin header."""
    if not url:
        return None
    found = _ORIGIN.fullmatch(url.lower())
    if not found:
        raise BadConfig(
            "it must look like https://mahjong.example.com, with no path",
            "应该像 https://mahjong.example.com 这样，后面不带路径",
        )
    if len(found[2]) > _MAX_HOST_NAME:
        raise BadConfig(
            f"a host's name has at most {_MAX_HOST_NAME} characters", f"域名最多 {_MAX_HOST_NAME} 个字符"
        )
    return found[0].rstrip("/").removesuffix(":443" if found[1] == "https" else ":80")


def https_name(written: str) -> str:
    try:
        return certifiable_name(written)
    except ValueError as error:
        raise BadConfig(str(error), "应该是域名或 IP 地址，不带端口和路径") from None


def https_url(url: str) -> str:
    if not url.startswith("https://"):
        raise BadConfig("it must start with https://", "要以 https:// 开头")
    return url


def networks(proxies: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(proxy, strict=False) for proxy in proxies)
    except ValueError:
        raise BadConfig(
            "each must be an address or a network, such as 127.0.0.1 or 10.0.0.0/8",
            "每项都应该是 IP 地址或网段，比如 127.0.0.1 或 10.0.0.0/8",
        ) from None


def host_and_port(written: str | int) -> tuple[str, int] | None:
    if written == "":
        return None
    found = _HOST_AND_PORT.fullmatch(str(written))
    if not found or int(found[3]) > 65535:
        raise BadConfig(
            "it must be a port, such as 9188, or a host and a port, such as 10.0.0.5:9188",
            "应该是端口（比如 9188），或者地址加端口（比如 10.0.0.5:9188）",
        )
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        # The one city that most operators would try first has no zone under its name.
        hint = nearest(re.sub("(?i)beijing|peking|北京", "Shanghai", name), available_timezones())
        raise BadConfig(f"no time zone has this name{hint.en}", f"没有这个时区{hint.zh}") from None
