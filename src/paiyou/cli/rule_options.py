"""How a command is told a game and its options."""

from typing import Annotated

import typer

from paiyou.cli.common import fail
from paiyou.engine.options import OptionError
from paiyou.engine.ruleset import Rules
from paiyou.games import GAMES, rules_for

GAME_HELP = f"The game: {', '.join(GAMES)}."
RuleOptions = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="A rule option. May be repeated.")
]


def chosen_rules(game: str, settings: list[str] | None) -> Rules:
    try:
        spellings = {
            str(value).lower(): value for each in rules_for(game).offered_options for value in each.values
        }
        pairs = (setting.partition("=") for setting in settings or ())
        return rules_for(game, {name: spellings.get(value.lower(), value) for name, _, value in pairs})
    except OptionError as error:
        fail(str(error))
