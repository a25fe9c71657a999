"""The `paiyou` command, one module a subcommand."""

from importlib.metadata import version
from typing import Annotated

import typer

from paiyou.cli.admin import admin
from paiyou.cli.audit import audit
from paiyou.cli.backup import backup, copy, restore
from paiyou.cli.dialogue import BilingualCommand
from paiyou.cli.doctor import doctor
from paiyou.cli.hint import hint
from paiyou.cli.loadtest import loadtest
from paiyou.cli.replay import replay
from paiyou.cli.serve import serve
from paiyou.cli.setup import setup
from paiyou.cli.simulate import simulate
from paiyou.cli.streams import standard_streams
from paiyou.cli.verify import verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command(cls=BilingualCommand)(setup)
app.command(cls=BilingualCommand)(doctor)
for command in (serve, admin, audit, backup, restore, copy, replay, verify, hint, simulate, loadtest):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"paiyou {version('paiyou')}")
        raise typer.Exit


@app.callback()
def _paiyou(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Paiyou: online mahjong for family and friends, under their home town's rules."""


def main() -> None:
    with standard_streams():
        app(prog_name="paiyou")
