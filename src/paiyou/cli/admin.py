import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from paiyou.cli.language import LanguageFlag
from paiyou.cli.options import (
    ConfigFile,
    Data,
    Database,
    place_with_contents,
    working_on_data,
)
from paiyou.hosting.words import Words
from paiyou.players.text import clean_text
from paiyou.refusal import Refusal

if TYPE_CHECKING:
    from paiyou.server.config.values import Config


def admin(
    name: Annotated[
        str, typer.Argument(metavar="[NAME]", help="The operator, as the log names them.")
    ] = "admin",
    revoke: Annotated[bool, typer.Option("--revoke", help="Take the operator's credential away.")] = False,
    list_all: Annotated[bool, typer.Option("--list", help="List the operators.")] = False,
    invitation: Annotated[
        bool, typer.Option("--invitation", help="Print the link that lets a new player in.")
    ] = False,
    new_invitation: Annotated[
        bool, typer.Option("--new-invitation", help="Replace that link. The old one stops working.")
    ] = False,
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    language: LanguageFlag = None,
) -> None:
    """Issue a credential for the web console, in place of any that the operator had. 生成新的管理密码。"""
    from paiyou.hosting.backups.copies import describe, disposing
    from paiyou.hosting.backups.failures import CannotDo, failing_as, place_name
    from paiyou.players import invitations
    from paiyou.server.console import credentials
    from paiyou.store.engines import open_engine, writing
    from paiyou.store.operators import issue_times

    with working_on_data(config, data, database, language) as (settings, dialogue):
        place, where = settings.place, place_name(settings.place)
        try:
            name = clean_text(name, credentials.MAX_NAME, "")
        except Refusal as refusal:
            raise CannotDo(f"NAME: {refusal}", f"管理员的名字要有 1 到 {credentials.MAX_NAME} 个字") from None
        if revoke + list_all + invitation + new_invitation > 1:
            raise CannotDo(
                "--revoke, --list, --invitation and --new-invitation do not go together",
                "--revoke、--list、--invitation 和 --new-invitation 一次只能用一个",
            )

        def refuse_to_migrate(_revision: str) -> None:
            # An older server may still be running on it.
            raise CannotDo(
                f"{where.en} is an older version's. Start this version's server, which upgrades it",
                f"{where.zh}里是旧版本的数据。请先启动这个版本的服务，它会自动升级数据",
            )

        with failing_as(f"cannot use {where.en}", f"无法使用{where.zh}"):
            used = place_with_contents(place, describe(place))
            with disposing(open_engine(place, refuse_to_migrate)) as engine, writing(engine) as connection:
                known = issue_times(connection)
                if list_all:
                    told = _listing(known, settings)
                elif invitation:
                    told = _invitation(invitations.current(connection), settings)
                elif new_invitation:
                    told = _invitation(invitations.replace(connection, ""), settings)
                elif not revoke:
                    told = _issued(name, credentials.issue(connection, name), name in known, settings)
                elif credentials.revoke(connection, name):
                    told = _revoked(name, was_last=len(known) == 1)
                else:
                    raise CannotDo(
                        f"no operator is named {name}. The operators are: {', '.join(known) or 'none'}",
                        f"没有叫 {name} 的管理员。现有的管理员：{'、'.join(known) or '无'}",
                    )
    dialogue.say(told)
    print(Words(f"This is {used.en}.", f"用的是{used.zh}。").in_language(dialogue.language), file=sys.stderr)


def _listing(known: dict[str, int], settings: "Config") -> Words:
    if not known:
        return Words("There are no operators, so the console is off.", "还没有管理员，所以管理后台没有开。")
    issued = {name: datetime.fromtimestamp(at / 1000, settings.zone) for name, at in known.items()}
    return Words(
        "\n".join(f"{name}\tissued {at:%Y-%m-%d %H:%M}" for name, at in issued.items()),
        "\n".join(f"{name}\t密码生成于 {at:%Y-%m-%d %H:%M}" for name, at in issued.items()),
    )


def _invitation(code: str, settings: "Config") -> Words:
    from paiyou.players.invitations import link

    notes = []
    if not settings.public_url:
        notes.append(Words("Put the server's address in front of it.", "请在前面加上服务器的网址。"))
    if not settings.invite_only:
        notes.append(
            Words("Nobody needs it unless invite_only is set.", "没有设置 invite_only，不用邀请也能进来。")
        )
    shown = f"\n\n    {link(settings.public_url or '', code)}\n\n"
    return Words(
        (f"The invitation 邀请链接:{shown}" + "\n".join(f"{note.en} {note.zh}" for note in notes)).rstrip(),
        (f"邀请链接：{shown}" + "\n".join(note.zh for note in notes)).rstrip(),
    )


def _issued(name: str, credential: str, replaces: bool, settings: "Config") -> Words:
    url = settings.public_url
    page = f"{url}/console" if url else "the server's page /console"
    told = Words(
        f"The credential of {name}, shown only this once 管理密码，只显示这一次:\n\n    {credential}\n\n"
        f"Sign in at {page}.",
        f"{name} 的管理密码，只显示这一次：\n\n    {credential}\n\n"
        + (f"请打开 {page} 登录。" if url else "请在服务器的网址后面加上 /console，打开后登录。"),
    )
    return (
        told + Words("The earlier credential no longer works.", "原来的密码已经作废。") if replaces else told
    )


def _revoked(name: str, *, was_last: bool) -> Words:
    told = Words(f"{name} is no longer an operator.", f"{name} 不再是管理员了。")
    return told + Words("The console is off.", "管理后台已经关闭。") if was_last else told
