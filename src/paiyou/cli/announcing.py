"""What `paiyou serve` tells its host."""

import codecs
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import segno

from paiyou.cli.language import chosen_language, in_locale
from paiyou.hosting.certificates.status import CertificateStatus
from paiyou.hosting.words import Words

if TYPE_CHECKING:
    from paiyou.server.config.values import Config
    from paiyou.server.running import Reach


def announce(config: "Config", reach: "Reach") -> None:
    _say(f"Paiyou 牌友 is running at {reach.local_url}", f"牌友已启动： {reach.local_url}")
    if reach.public_url:
        _say(f"Players open {reach.public_url}", f"玩家请打开： {reach.public_url}")
    elif reach.lan_urls:
        _say(
            f"Phones on the same network can open {'  or  '.join(reach.lan_urls)}",
            f"同一网络里的手机请打开： {'  或  '.join(reach.lan_urls)}",
        )
    else:
        _say("Only this computer can reach it.", "只有这台电脑可以访问。")
    print_qr_code(reach.public_url or [*reach.lan_urls, reach.local_url][0])
    if config.file:
        _say(f"Settings are from {config.file}.", f"设置来自 {config.file}")
    kept_in = config.place if isinstance(config.place, Path) else "PostgreSQL"
    _say(
        f"Data is kept in {kept_in}. Press Ctrl+C to stop: matches go on at the next start.",
        f"数据保存在 {kept_in}。按 Ctrl+C 停止，下次启动后牌局接着打。",
    )
    if reach.certificate:
        tell_of_certificate(reach.certificate)


def tell_of_certificate(status: CertificateStatus) -> None:
    if status.failure:
        advice, next_try = status.failure.advice(chosen_language()), _time(status.next_try_at)
        _say(
            f"No new certificate for {status.name}. {advice} The next try is at {next_try}.",
            f"没能申请到 {status.name} 的证书。{advice}下次重试：{next_try}",
        )
    elif status.expires_at:
        expiry = _time(status.expires_at)
        _say(
            f"The certificate for {status.name} lasts until {expiry}, and renews itself.",
            f"{status.name} 的证书有效期到 {expiry}，会自动续期。",
        )
    else:
        _say(
            f"Getting a certificate for {status.name}. The link works once it has come.",
            f"正在为 {status.name} 申请证书，申请到之后链接就能打开。",
        )


def print_qr_code(link: str) -> None:
    # Code page 936 lacks one half block and draws the rest double width, so there the code is coloured
    # spaces. Python calls every Windows console UTF-8, whatever its code page.
    has_blocks = sys.platform != "win32" and codecs.lookup(sys.stdout.encoding).name == "utf-8"
    segno.make_qr(link).terminal(compact=has_blocks, border=2)


def _say(en: str, zh: str) -> None:
    print(in_locale(Words(en, zh)), flush=True)


def _time(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000):%Y-%m-%d %H:%M}"
