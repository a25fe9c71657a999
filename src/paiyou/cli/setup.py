import sys
from pathlib import Path
from typing import Annotated

import typer

from paiyou.cli.common import fail
from paiyou.cli.dialogue import Dialogue
from paiyou.cli.language import LanguageFlag, chosen_language


def setup(
    https: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The public IP address or domain. 公网 IP 或域名。")
    ] = None,
    agree_tos: Annotated[
        bool,
        typer.Option("--agree-tos", help="Accept the certificate authority's terms. 同意证书机构的条款。"),
    ] = False,
    invite_only: Annotated[
        bool | None,
        typer.Option(
            "--invite-only/--open",
            help="Admit only the invited, or anyone. 只让受邀的人加入，或者谁都能加入。",
        ),
    ] = None,
    behind_proxy: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A proxy on this machine serves this address. 由本机的 nginx 等转发时的网址。"
        ),
    ] = None,
    no_https: Annotated[
        bool, typer.Option("--no-https", help="For a home network. 不加密，只在家里的网络用。")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="In place of 443 or 8888. 改用别的端口。")
    ] = None,
    http_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="In place of 80. 代替 80 的端口。")
    ] = None,
    acme_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Another authority. 改用别的证书机构。")
    ] = None,
    acme_ca: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its own root. 那个机构的根证书。")
    ] = None,
    restore: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Replace the data with this backup. 从这个备份恢复数据。"),
    ] = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Uninstall, but keep the data. 卸载，保留数据。")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show the changes. 只看看会改什么。")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing. 不提问，直接做。")] = False,
    language: LanguageFlag = None,
    release: Annotated[Path, typer.Option(hidden=True)] = Path(sys.prefix),
) -> None:
    """Install or upgrade Paiyou as a service on a Linux server. 在 Linux 服务器上安装或升级牌友。"""
    if sys.platform != "linux":
        fail("setup 只能在 Linux 服务器上用。 setup is for Linux servers. Here, use `paiyou serve`.")
    from paiyou.cli.setup_questions import SetupFlags
    from paiyou.cli.setup_steps import SetupRun

    flags = SetupFlags(
        https, behind_proxy, no_https, agree_tos, invite_only, port, http_port, acme_url, acme_ca, yes
    )
    dialogue = Dialogue(chosen_language(language))
    with dialogue.reporting_failure():
        run = SetupRun(dialogue, flags, dry_run=dry_run)
        run.choose_language(language)
        if remove:
            run.remove()
        else:
            run.install(release.resolve(), restore)
