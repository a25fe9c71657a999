"""`backup`, `restore` and `copy`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paiyou.cli.language import LanguageFlag
from paiyou.cli.options import (
    ConfigFile,
    Data,
    Database,
    chinese_contents,
    place_with_contents,
    working_on_data,
)
from paiyou.hosting.words import Words
from paiyou.paths import with_home

if TYPE_CHECKING:
    from paiyou.hosting.backups.restoring import Restored

_ReplaceData = Annotated[bool, typer.Option("--force", help="Replace the data that is there.")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    language: LanguageFlag = None,
) -> None:
    """Copy all data into one file, even while matches run. 把全部数据备份成一个文件，不影响打牌。"""
    from paiyou.hosting.backups import copies, saving
    from paiyou.hosting.backups.failures import place_name

    with working_on_data(config, data, database, language) as (settings, dialogue):
        place = settings.place
        if not copies.describe(place).players:
            name, flag = place_name(place), "--data" if isinstance(place, Path) else "--database"
            dialogue.fail(
                Words(
                    f"{name.en} holds no players, so nothing was saved. Name your server's with {flag}",
                    f"{name.zh}里还没有玩家，所以没有备份。请用 {flag} 指明服务器的数据在哪里",
                )
            )
        saved = place_with_contents(place, saving.back_up(place, with_home(file), force=force))
    dialogue.say(Words(f"Backed up {saved.en}, to {file}.", f"已把{saved.zh}备份到“{file}”。"))
    dialogue.say(
        Words(
            "Keep it private: it holds the deals of hands in play.",
            "请不要把它发给别人：里面有正在打的牌局的所有牌。",
        )
    )


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `paiyou backup` wrote.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
    language: LanguageFlag = None,
) -> None:
    """Bring a backup back. No server may be running there. 从备份恢复数据，要先停掉服务。"""
    from paiyou.hosting.backups import restoring
    from paiyou.hosting.backups.failures import place_name

    with working_on_data(config, data, database, language) as (settings, dialogue):
        restored = restoring.restore(with_home(file), settings.place, force=force)
    name, contents = place_name(settings.place), restored.contents
    dialogue.say(
        Words(
            f"Restored {file}, with {contents}, to {name.en}.",
            f"已把“{file}”（{chinese_contents(contents)}）恢复到{name.zh}。",
        )
    )
    dialogue.say(_removals(restored))
    if kept := restored.kept:
        dialogue.say(
            Words(
                f"What was there is kept as {kept}, until you delete it.",
                f"原来的数据留在“{kept}”，用不着了可以删掉。",
            )
        )


def copy(
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="The PostgreSQL database to fill.")
    ] = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
    language: LanguageFlag = None,
) -> None:
    """Copy a data folder's SQLite database into PostgreSQL. No server may be running on either."""
    from paiyou.hosting.backups import restoring

    with working_on_data(config, data, database, language) as (settings, dialogue):
        if isinstance(settings.place, Path) or not settings.folder:
            flag = "--database postgresql://user:password@host/name"
            dialogue.fail(
                Words(
                    f"name the PostgreSQL database to fill, with {flag}",
                    f"请用 {flag} 指明要复制到哪个数据库",
                )
            )
        copied = restoring.copy_to_postgres(settings.folder, settings.place, force=force)
    source = place_with_contents(settings.folder, copied.contents)
    dialogue.say(Words(f"Copied {source.en}, into PostgreSQL.", f"已把{source.zh}复制到 PostgreSQL。"))
    if copied.carried_over:
        dialogue.say(_removals(copied))
    dialogue.say(Words("Start each server with this database.", "请让每台服务器都改用这个数据库启动。"))


def _removals(restored: "Restored") -> Words:
    if carried := restored.carried_over:
        return Words(
            f"Removed again, as in the data that was there: deleted accounts {carried.accounts:,}, "
            f"revoked or replaced console credentials {carried.credentials:,}.",
            f"备份之后注销的账号（{carried.accounts:,} 个）和作废的管理密码（{carried.credentials:,} 个）"
            "不会跟着恢复。",
        )
    return Words(
        "There was no readable data there to compare with, so any account deleted and any console credential "
        "revoked since the backup is back. Check the operators with `paiyou admin --list`.",
        "这里原先没有可以对照的数据，所以备份之后注销的账号和作废的管理密码也恢复了。"
        "请用 paiyou admin --list 核对一下管理员。",
    )
