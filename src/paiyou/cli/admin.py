import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from paiyou.cli.common import fail
from paiyou.cli.options import ConfigFile, Data, Database, configured, upkeep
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
) -> None:
    """Issue a credential for the web console, in place of any that the operator had."""
    from paiyou.hosting.backups.copies import CannotDo, describe, disposing, failing_as
    from paiyou.players import invitations
    from paiyou.server.console import credentials
    from paiyou.store.engines import name_of, open_engine, writing
    from paiyou.store.operators import issue_times

    settings = configured(config, data=data, database=database)
    place = settings.place
    try:
        name = clean_text(name, credentials.MAX_NAME, "")
    except Refusal as refusal:
        fail(f"NAME: {refusal}")
    if revoke + list_all + invitation + new_invitation > 1:
        fail("--revoke, --list, --invitation and --new-invitation do not go together")

    def refuse_to_migrate(_revision: str) -> None:
        # An older server may still be running on it.
        raise CannotDo(
            f"{name_of(place)} is an older version's. Start this version's server, which upgrades it"
        )

    with upkeep(), failing_as(f"cannot use {name_of(place)}"):
        contents = describe(place)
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
                told = f"{name} is no longer an operator.{' The console is off.' if len(known) == 1 else ''}"
            else:
                fail(f"no operator is named {name}. The operators are: {', '.join(known) or 'none'}")
    print(told)
    print(f"This is {name_of(place)}, with {contents}.", file=sys.stderr)


def _listing(known: dict[str, int], settings: "Config") -> str:
    issued = {name: datetime.fromtimestamp(at / 1000, settings.zone) for name, at in known.items()}
    lines = [f"{name}\tissued {at:%Y-%m-%d %H:%M}" for name, at in issued.items()]
    return "\n".join(lines) or "There are no operators, so the console is off."


def _invitation(code: str, settings: "Config") -> str:
    from paiyou.players.invitations import link

    lines = ["The invitation 邀请链接:", "", f"    {link(settings.public_url or '', code)}", ""]
    if not settings.public_url:
        lines.append("Put the server's address in front of it. 请在前面加上服务器的网址。")
    if not settings.invite_only:
        lines.append("Nobody needs it unless invite_only is set. 没有设置 invite_only，不用邀请也能进来。")
    return "\n".join(lines).rstrip()


def _issued(name: str, credential: str, replaces: bool, settings: "Config") -> str:
    address = f"{settings.public_url}/console" if settings.public_url else "the server's page /console"
    return (
        f"The credential of {name}, shown only this once 管理密码，只显示这一次:\n\n    {credential}\n\n"
        f"Sign in at {address}.{' The earlier credential no longer works.' if replaces else ''}"
    )
