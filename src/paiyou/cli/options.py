"""The options of every command that uses a server's settings or data."""

import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paiyou.cli.common import fail
from paiyou.cli.dialogue import Dialogue
from paiyou.cli.language import chosen_language
from paiyou.cli.service import environment_for
from paiyou.hosting.words import Words

if TYPE_CHECKING:
    from paiyou.server.config.values import Config
    from paiyou.store.copying import Contents
    from paiyou.store.engines import Place

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder for the database.", show_default="your data folder"),
]
Database = Annotated[
    str | None, typer.Option(metavar="URL", help="A PostgreSQL database, in place of the data folder.")
]
ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        help="A TOML file of settings.",
        show_default="paiyou.toml in the data folder",
    ),
]


def configured(
    file: Path | None, environment: Mapping[str, str], language: str | None = None, /, **flags: object
) -> "Config":
    # Imported here and below, so that the other commands start without the database's libraries.
    from paiyou.server.config.keys import BadConfig
    from paiyou.server.config.reading import read_config

    try:
        return read_config(file, flags, environment)
    except BadConfig as error:
        fail(error.words.in_language(chosen_language(language)))


@contextmanager
def working_on_data(
    file: Path | None, data: Path | None, database: str | None, language: str | None
) -> Iterator[tuple["Config", Dialogue]]:
    """The settings and language, the service's if no data is named. A failure is told in one line."""
    from paiyou.hosting.backups.failures import CannotDo, chinese_cause, place_name
    from paiyou.store.engines import CannotOpen

    flags = {"data": data, "database": database}
    environment = environment_for(file, flags)
    dialogue = Dialogue(chosen_language(language or environment.get("LANGUAGE")))
    settings = configured(file, environment, dialogue.language, **flags)
    try:
        with _tidying_up_when_stopped():
            yield settings, dialogue
    except CannotDo as error:
        dialogue.fail(error.words)
    except CannotOpen as error:
        dialogue.fail(Words(str(error), f"无法使用{place_name(error.place).zh}：{chinese_cause(error)}"))


def place_with_contents(place: "Place", contents: "Contents") -> Words:
    from paiyou.hosting.backups.failures import place_name

    name = place_name(place)
    return Words(f"{name.en}, with {contents}", f"{name.zh}（{chinese_contents(contents)}）")


def chinese_contents(contents: "Contents") -> str:
    return f"{contents.players:,} 位玩家，{contents.matches:,} 场牌"


@contextmanager
def _tidying_up_when_stopped() -> Iterator[None]:
    """`kill` and a closed terminal unwind the command as Ctrl+C does, which deletes its scratch files."""
    stops = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    with ExitStack() as stack:
        for stop in stops if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(stop) == signal.SIG_DFL:
                signal.signal(stop, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, stop, signal.SIG_DFL)
        yield
