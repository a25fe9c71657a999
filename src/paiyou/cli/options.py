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
from paiyou.cli.service import environment_for

if TYPE_CHECKING:
    from paiyou.server.config.values import Config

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
    file: Path | None, environment: Mapping[str, str] | None = None, /, **flags: object
) -> "Config":
    """With no environment given, that of any service which `setup` made is used."""
    # Imported here and below, so that the other commands start without the database's libraries.
    from paiyou.server.config.keys import BadConfig
    from paiyou.server.config.reading import read_config

    try:
        return read_config(file, flags, environment_for(file, flags) if environment is None else environment)
    except BadConfig as error:
        fail(str(error))


@contextmanager
def upkeep() -> Iterator[None]:
    """Work on a database, whose failure is told in one line."""
    from paiyou.hosting.backups.copies import CannotDo
    from paiyou.store.engines import CannotOpen

    try:
        with _tidying_up_when_stopped():
            yield
    except (CannotDo, CannotOpen) as error:
        fail(str(error))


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
