"""The certificate's state. It is kept in a file, for `paiyou doctor` and for the server's next start."""

from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from paiyou.hosting.words import Language, Words

FOLDER = "https"
STATUS_FILE = "status.json"

Cause: TypeAlias = Literal[
    "port_closed",
    "wrong_server",
    "dns",
    "rate_limited",
    "name_refused",
    "authority_unreachable",
    "authority_untrusted",
    "cannot_save",
    "other",
]

ADVICE: dict[Cause, Words] = {
    "port_closed": Words(
        "The certificate authority could not reach port 80. Open TCP ports 80 and 443 in the server's "
        "security group and firewall, and check that --https is its public address.",
        "证书机构连不上 80 端口。请在云服务器的安全组和防火墙里放行 TCP 80 和 443 端口，"
        "并确认 --https 填的是这台服务器的公网地址。",
    ),
    "wrong_server": Words(
        "Something else answered on port 80. Check that the name or address leads to this server. "
        "In mainland China, the provider blocks a domain that has no ICP filing.",
        "80 端口上应答的不是牌友。请确认域名或地址指向这台服务器。"
        "在中国大陆，没有备案的域名会被云服务商拦截，可以改用公网 IP。",
    ),
    "dns": Words(
        "The domain name leads nowhere. Give it an A record with this server's public address.",
        "域名解析不到。请给域名添加一条 A 记录，指向这台服务器的公网 IP。",
    ),
    "rate_limited": Words(
        "The certificate authority has had too many requests for this name or address. Paiyou will wait "
        "and try again. Keep the https folder in the data folder: it holds the certificate.",
        "这个域名或地址申请证书太频繁，被证书机构限制了。牌友会过一阵自动重试。"
        "请不要删除数据目录里的 https 文件夹，证书就存在那里。",
    ),
    "name_refused": Words(
        "The certificate authority does not certify this name or address. Give --https the server's "
        "public address or a registered domain, and check the domain's CAA records.",
        "证书机构不给这个域名或地址发证书。--https 要填服务器的公网 IP 或已注册的域名；"
        "用域名的话，请再检查它的 CAA 记录。",
    ),
    "authority_unreachable": Words(
        "The certificate authority cannot be reached, or is out of order. Check that this server may "
        "connect out to port 443, and check --acme-url if you set it.",
        "连不上证书机构，或者对方暂时出了故障。请确认这台服务器能访问外网的 443 端口；"
        "如果设置了 --acme-url，请检查是否写对。",
    ),
    "authority_untrusted": Words(
        "The certificate authority's own certificate was not accepted. Check this server's date and "
        "time, and --acme-ca if the authority is a private one.",
        "无法确认证书机构的身份。请检查这台服务器的日期和时间；如果是自建的证书机构，请检查 --acme-ca。",
    ),
    "cannot_save": Words(
        "The certificate cannot be saved. Check the disk's free space and the data folder's owner.",
        "证书存不下来。请检查磁盘是否已满，以及数据目录的权限。",
    ),
    "other": Words(
        "The certificate authority gave no certificate. Its own words are in the server's log.",
        "证书机构没有发证书，它给出的原因在服务器的日志里。",
    ),
}


class CertificateFailure(msgspec.Struct, frozen=True):
    cause: Cause
    detail: str
    """The authority's or the system's own words."""
    at: int

    def advice(self, language: Language) -> str:
        return ADVICE[self.cause].in_language(language)


class CertificateStatus(msgspec.Struct, frozen=True):
    name: str
    directory_url: str = ""
    expires_at: int | None = None
    """None while there is no certificate."""
    tried_at: int = 0
    next_try_at: int = 0
    failures: int = 0
    """In a row."""
    failure: CertificateFailure | None = None
    """None if the last try worked."""


def read_status(data_folder: Path) -> CertificateStatus | None:
    try:
        return msgspec.json.decode((data_folder / FOLDER / STATUS_FILE).read_bytes(), type=CertificateStatus)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
