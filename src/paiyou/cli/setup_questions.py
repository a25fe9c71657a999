"""What `setup` asks, and the settings that follow from the answers and the flags."""

from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from paiyou.cli.dialogue import Dialogue, needs_flag
from paiyou.hosting.certificates.settings import LETS_ENCRYPT, certifiable_name
from paiyou.hosting.words import HostingError, Words

if TYPE_CHECKING:
    from paiyou.server.config.values import Config

Changes: TypeAlias = dict[str, object]
"""By a setting's key. None takes a setting out."""

_NO_NETWORK_SETTINGS = dict.fromkeys(
    ("https", "host", "port", "public_url", "trusted_proxies", "tls_cert", "tls_key")
)
_ADDRESS = Words(
    "What is this server's public IP address? Your provider's console shows it. A domain will do too:",
    "这台服务器的公网 IP 是多少？在云服务商的控制台里可以看到（有域名也可以填域名）：",
)
_TERMS = Words(
    "The free certificate comes from Let's Encrypt. Do you accept its terms, at "
    "https://letsencrypt.org/repository/ ?",
    "加密用的免费证书由 Let's Encrypt 签发，它的使用条款在 https://letsencrypt.org/repository/ 。你同意吗？",
)
_INVITE_ONLY = Words("Admit only people who have an invitation link?", "只让收到邀请链接的人加入吗？")


@dataclass(frozen=True)
class SetupFlags:
    https: str | None
    behind_proxy: str | None
    no_https: bool
    agree_tos: bool
    invite_only: bool | None
    port: int | None
    http_port: int | None
    acme_url: str | None
    acme_ca: Path | None
    yes: bool


class Interview:
    def __init__(self, dialogue: Dialogue, flags: SetupFlags, earlier: "Config", has_service: bool) -> None:
        self._dialogue, self._flags, self._earlier, self._has_service = dialogue, flags, earlier, has_service

    def changes(self, settled: set[str]) -> Changes:
        """`settled` has the keys that are in the settings file. No question is asked a second time."""
        flags = self._flags
        # Every run settles invite_only, so it marks that there has been one.
        is_first_run = "invite_only" not in settled
        changes = self._network_settings(is_first_run)
        given = {"port": flags.port, "http_port": flags.http_port, "acme_url": flags.acme_url}
        changes |= {key: value for key, value in given.items() if value is not None}
        if flags.invite_only is not None:
            changes["invite_only"] = flags.invite_only
        elif is_first_run:
            changes["invite_only"] = flags.yes or self._dialogue.confirm(_INVITE_ONLY, "--yes", default=True)
        return changes

    def _network_settings(self, is_first_run: bool) -> Changes:
        flags, earlier = self._flags, self._earlier
        if (flags.https is not None) + (flags.behind_proxy is not None) + flags.no_https > 1:
            raise HostingError(
                Words(
                    "Give only one of --https, --behind-proxy and --no-https.",
                    "--https、--behind-proxy 和 --no-https 只能选一个。",
                )
            )
        if flags.https is not None:
            return self._own_certificate(self._checked(flags.https))
        if flags.behind_proxy is not None:
            local = {"host": "127.0.0.1", "trusted_proxies": "127.0.0.1"}
            return _NO_NETWORK_SETTINGS | local | {"public_url": flags.behind_proxy}
        has_https = bool(earlier.acme or earlier.tls or earlier.trusted_proxies)
        if flags.no_https:
            return dict(_NO_NETWORK_SETTINGS) if has_https else {}
        if not is_first_run or has_https:
            return {}
        if flags.yes and not self._has_service:
            raise needs_flag("--https IP")
        name = "" if flags.yes else self._asked_address()
        return self._own_certificate(name) if name else {}

    def _asked_address(self) -> str:
        if self._has_service:
            self._dialogue.say(
                Words(
                    "This server has no HTTPS yet. To leave it so, press Enter at the next question.",
                    "这台服务器还没有开启 HTTPS。想保持原样的话，下面这个问题直接按回车。",
                )
            )
        while (answer := self._dialogue.ask(_ADDRESS, "--https IP")) or not self._has_service:
            try:
                return self._checked(answer)
            except HostingError as error:
                self._dialogue.say(error.words)
        return ""

    def _checked(self, written: str) -> str:
        try:
            name = certifiable_name(written.strip())
        except ValueError:
            raise HostingError(
                Words(
                    "That is neither an IP address nor a domain. It should look like 203.0.113.7 or "
                    "mahjong.example.com.",
                    "这不是 IP 地址，也不是域名。公网 IP 是用点隔开的四段数字，样子像 203.0.113.7。",
                )
            ) from None
        earlier_url = self._earlier.acme.directory_url if self._earlier.acme else LETS_ENCRYPT
        if (self._flags.acme_url or earlier_url) == LETS_ENCRYPT and _is_private(name):
            raise HostingError(
                Words(
                    f"{name} is a private address, which other cities cannot reach. Give the public one.",
                    f"{name} 是内网地址，外地的手机连不上。请填控制台里标着“公网”的那个。",
                )
            )
        return name

    def _own_certificate(self, name: str) -> Changes:
        if not (self._flags.agree_tos or self._earlier.acme):
            if self._flags.yes:
                raise needs_flag("--agree-tos")
            if not self._dialogue.confirm(_TERMS, "--agree-tos"):
                raise HostingError(
                    Words(
                        "Without that there is no certificate. Nothing was changed.",
                        "不同意条款就申请不了证书。安装已取消，没有做任何改动。",
                    )
                )
        if self._earlier.acme:
            return {"https": name, "public_url": None, "host": _host_for(name)}
        # Named outright, since paiyou.toml may name others.
        listening = {"host": _host_for(name), "port": 443}
        return _NO_NETWORK_SETTINGS | listening | {"https": name, "agree_tos": True}


def _is_private(name: str) -> bool:
    try:
        return not ip_address(name).is_global
    except ValueError:
        return False


def _host_for(name: str) -> str:
    """A cloud server's public address is on none of its own interfaces, so it listens on all."""
    return name if name == "127.0.0.1" else "::" if ":" in name else "0.0.0.0"
