"""Checks of how players reach the server: its ports, its certificate, and a proxy in front."""

from datetime import datetime, timedelta
from pathlib import Path

from paiyou.hosting.certificates.status import ADVICE, CertificateStatus
from paiyou.hosting.health.finding import HealthFinding
from paiyou.hosting.health.probing import HttpListener, ProbeResult, port_is_taken
from paiyou.hosting.words import Words

_WARNING_OF_EXPIRY = timedelta(days=14)


def check_ports(listener: HttpListener, probed: ProbeResult) -> HealthFinding:
    if probed.state == "healthy":
        en, zh = (between.join(map(str, listener.ports)) for between in (" and ", " 和 "))
        return HealthFinding(
            "ok",
            Words(
                f"The server answers on {en}. The provider's security group cannot be seen from here: if "
                f"phones cannot connect, allow TCP {en} in it, and in any firewall.",
                f"服务正在 {zh} 端口上运行。云服务商的安全组从这里查不到："
                f"如果手机打不开，请到安全组（或防火墙）里放行 TCP {zh}。",
            ),
        )
    if probed.state == "unhealthy":
        words = Words(
            "The server is stuck, or cannot reach its database. Try `sudo systemctl restart paiyou`.",
            "服务卡住了，或者连不上数据库。请运行 sudo systemctl restart paiyou 重启它，牌局不会丢。",
        )
    elif port := listener.taken_port() or (probed.state == "other_program" and listener.ports[0]):
        words = port_is_taken(port)
    else:
        words = Words(
            "The server is not running. Start it with `sudo systemctl start paiyou`. If it stops again, "
            "`sudo journalctl -u paiyou -n 30` tells why.",
            "服务没有在运行。请运行 sudo systemctl start paiyou 启动它。"
            "如果又停了，运行 sudo journalctl -u paiyou -n 30 可以看到原因。",
        )
    return HealthFinding("problem", words)


def check_automatic_certificate(name: str, status: CertificateStatus | None, now: datetime) -> HealthFinding:
    if status is None or status.name != name:
        status = CertificateStatus(name)
    expires = status.expires_at and datetime.fromtimestamp(status.expires_at / 1000, now.tzinfo)
    words = (
        _validity(expires, now)
        if expires
        else Words("There is no certificate yet.", "还没有拿到证书，手机暂时打不开。")
    )
    if status.failure:
        retry = f"{datetime.fromtimestamp(status.next_try_at / 1000, now.tzinfo):%Y-%m-%d %H:%M}"
        if expires:
            words += Words("Renewing it failed.", "续期没有成功。")
        words += ADVICE[status.failure.cause] + Words(
            f"The next try is at {retry}.", f"牌友会在 {retry} 自动再试。"
        )
        return HealthFinding("problem", words)
    if expires and expires > now:
        return HealthFinding("ok", words + Words("It is renewed by itself.", "到期前会自动续期。"))
    words += Words(
        "A running server asks for one: look again in a minute.", "服务运行时会自动申请，请过一分钟再看。"
    )
    return HealthFinding("problem", words)


def check_certificate_file(file: Path, now: datetime) -> HealthFinding:
    from cryptography import x509

    try:
        expires = x509.load_pem_x509_certificate(file.read_bytes()).not_valid_after_utc.astimezone(now.tzinfo)
    except (OSError, ValueError):
        return HealthFinding(
            "problem",
            Words(
                f"{file} cannot be read as a PEM certificate.",
                f"读不出证书文件 {file}，请检查路径和文件内容。",
            ),
        )
    if expires - now > _WARNING_OF_EXPIRY:
        return HealthFinding("ok", _validity(expires, now))
    replace = Words(f"Replace {file}, and restart the server.", f"请换掉 {file}，再重启服务。")
    return HealthFinding("problem", _validity(expires, now) + replace)


def check_without_certificate(public_url: str | None) -> HealthFinding:
    if public_url and public_url.startswith("https:"):
        return HealthFinding(
            "note",
            Words(
                f"The proxy holds the certificate, which cannot be seen from here. "
                f"Open {public_url} to check it.",
                f"证书由前面的代理管理，从这里查不到。用手机打开 {public_url}，没有安全警告就是正常的。",
            ),
        )
    return HealthFinding(
        "note",
        Words(
            "HTTPS is off, so phones allow neither voice nor location. On a public server, turn it on with "
            "`sudo paiyou setup --https ADDRESS`.",
            "没有开启 HTTPS，手机上用不了语音和距离提醒。"
            "如果是云服务器，运行 sudo paiyou setup --https 公网IP 就能开启。",
        ),
    )


def check_proxy(probed: ProbeResult, trusted: list[str]) -> HealthFinding:
    if proxy := probed.undeclared_proxy:
        return HealthFinding(
            "problem",
            Words(
                f"Requests come through a proxy at {proxy} that the settings do not name, so players "
                f"cannot be told apart by address. If it is yours, set PAIYOU_TRUSTED_PROXIES={proxy} "
                "(in /etc/paiyou/env for the service) and restart.",
                f"有请求是 {proxy} 上的代理转发来的，但设置里没有它，牌友分不清玩家各自的网络地址。"
                f"如果这个代理是你装的，请在 /etc/paiyou/env 里加一行 "
                f"PAIYOU_TRUSTED_PROXIES={proxy}，再重启服务。",
            ),
        )
    if probed.state != "healthy":
        return HealthFinding(
            "note", Words("This can be checked once the server runs.", "要等服务正常运行后才能检查。")
        )
    if trusted:
        named = ", ".join(trusted)
        return HealthFinding(
            "ok", Words(f"Only {named} is trusted as a proxy.", f"已设置代理 {named}，没有发现别的代理。")
        )
    return HealthFinding(
        "ok", Words("None has been seen since the server started.", "没有发现代理，不需要设置。")
    )


def _validity(expires: datetime, now: datetime) -> Words:
    at = f"{expires:%Y-%m-%d %H:%M}"
    if expires > now:
        return Words(f"The certificate is valid until {at}.", f"证书有效期到 {at}。")
    return Words(f"The certificate expired at {at}.", f"证书已在 {at} 过期，手机会打不开。")
