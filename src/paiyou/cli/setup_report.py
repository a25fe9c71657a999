"""What `setup` tells the host: first its changes, and at the end the credential and the family's link."""

import io
import time
from pathlib import Path

import segno

from paiyou.cli.dialogue import Dialogue
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.certificates.status import read_status
from paiyou.hosting.service.installing import InstallPlan
from paiyou.hosting.service.layout import Layout
from paiyou.hosting.words import Words
from paiyou.players import invitations
from paiyou.server.addresses import lan_addresses
from paiyou.server.checkup import check_certificate
from paiyou.server.config.values import Config
from paiyou.server.console import credentials
from paiyou.store.engines import open_engine, writing
from paiyou.store.operators import issue_times

_SECONDS_FOR_A_CERTIFICATE = 90


def changes(layout: Layout, plan: InstallPlan, earlier: Config, config: Config) -> list[Words]:
    url, ports = _address_of(config), plan.listener.ports
    data = config.place if isinstance(config.place, Path) else "PostgreSQL"
    said = {
        Words(
            "Back up the data, and upgrade. If the new version does not come up, put the old one back.",
            "先备份数据，再升级。如果新版本启动不了，就连同数据退回原来的版本。",
        ): plan.is_upgrade(layout) and not plan.restore,
        Words(
            f"Replace all data with the backup {plan.restore}. What was played since is not in it.",
            f"用备份 {plan.restore} 替换现在的全部数据。备份之后打的牌不在里面。",
        ): plan.restore,
        Words(
            f"Put the program in {layout.current.parent}, and its command at {layout.command}.",
            f"把程序装到 {layout.current.parent}，并添加命令 {layout.command}。",
        ): True,
        Words(
            f"Run it from every boot as the system user paiyou, by {layout.unit}.",
            f"用系统用户 paiyou 运行牌友，开机自动启动（{layout.unit}）。",
        ): True,
        Words(
            f"Keep the settings in {layout.settings}, and the data in {data}.",
            f"设置存在 {layout.settings}，数据存在 {data}。",
        ): True,
        Words(
            f"Serve {url}, listening on {' and '.join(map(str, ports))}.",
            f"网址是 {url} ，使用 {' 和 '.join(map(str, ports))} 端口。",
        ): True,
        Words(
            f"Stop serving {_address_of(earlier)}. Players will need the new link.",
            f"原来的网址 {_address_of(earlier)} 不能再用，要把新链接发给大家。",
        ): layout.unit.exists() and _address_of(earlier) != url,
        Words(
            "Get a certificate, and renew it. The security group must allow both ports.",
            "申请加密证书，以后自动续期。请先在云服务商的安全组（或防火墙）里放行这两个端口。",
        ): config.acme,
        Words(
            "Use a domain. On a server in mainland China, it works only with an ICP filing.",
            "使用域名。如果服务器在中国大陆，域名必须先备案，否则打不开。",
        ): config.acme and not config.acme.address,
        Words("Back up every night.", "每天夜里自动备份。"): config.scheduled_backups,
        Words("Admit only people with an invitation.", "只让收到邀请的人加入。"): config.invite_only,
        Words("Admit anyone who knows the address.", "知道网址的人都能加入。"): not config.invite_only,
    }
    return [words for words, applies in said.items() if applies]


def removals(layout: Layout) -> list[Words]:
    return [
        Words(f"Stop the server, and delete {layout.unit}.", f"停止服务，删除 {layout.unit}。"),
        Words(
            f"Delete the program in {layout.releases}, and {layout.command}.",
            f"删除 {layout.releases} 里的程序和命令 {layout.command}。",
        ),
        Words(
            f"Keep {layout.data}, {layout.settings} and the user paiyou. A later setup goes on from them.",
            f"保留数据 {layout.data}、设置 {layout.settings} 和用户 paiyou。以后重新安装，可以接着用。",
        ),
    ]


def finish(dialogue: Dialogue, config: Config) -> bool:
    """False if the link cannot work yet, for want of a certificate."""
    url = _address_of(config)
    has_certificate = not config.acme or _await_certificate(dialogue, config)
    with disposing(open_engine(config.place)) as engine, writing(engine) as connection:
        link = invitations.link(url, invitations.current(connection)) if config.invite_only else url
        credential = None if issue_times(connection) else credentials.issue(connection, "admin")
    dialogue.say(
        Words(
            f"\nPaiyou is running. Its console is at {url}/console", f"\n牌友装好了。管理后台：{url}/console"
        )
    )
    if credential:
        dialogue.say(
            Words(
                "Write down its credential, which is shown only now:",
                "管理密码只显示这一次，请抄下来，不要发到群里：",
            )
        )
        dialogue.say(f"\n    {credential}\n")
    else:
        dialogue.say(
            Words(
                "The credential is unchanged. `sudo paiyou admin` replaces it.",
                "管理密码没有变。忘了的话，运行 sudo paiyou admin 换一个。",
            )
        )
    dialogue.say(
        Words("If anything is wrong, run: sudo paiyou doctor\n", "遇到问题请运行：sudo paiyou doctor\n")
    )
    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=True, border=2)
    dialogue.say(picture.getvalue())
    dialogue.say(Words("Send the family this link, or the QR code:", "把这个链接或者上面的二维码发给家人："))
    dialogue.say(f"\n    {link}\n")
    if not has_certificate:
        dialogue.say(Words("But it will not open yet.", "不过先别急着发。") + check_certificate(config).words)
    return has_certificate


def _await_certificate(dialogue: Dialogue, config: Config) -> bool:
    assert config.acme and config.folder
    dialogue.say(Words("Waiting for the certificate…", "正在等证书，最多一分半钟……"))
    deadline = time.monotonic() + _SECONDS_FOR_A_CERTIFICATE
    while time.monotonic() < deadline:
        status, now = read_status(config.folder), time.time() * 1000
        if status and status.name == config.acme.name:
            if status.expires_at and status.expires_at > now:
                return True
            if status.failure and status.next_try_at > now:
                return False
        time.sleep(0.25)
    return False


def _address_of(config: Config) -> str:
    host = next(iter(lan_addresses()), "localhost") if config.host in ("0.0.0.0", "::") else config.host
    return config.public_url or f"{'https' if config.tls else 'http'}://{host}:{config.port}"
