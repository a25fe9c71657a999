"""The games, one module each, and their registry."""

from collections.abc import Mapping

from paiyou.engine.options import OptionError, quote
from paiyou.engine.ruleset import Rules
from paiyou.games.jiangchuan.rules import Jiangchuan
from paiyou.games.koudian.rules import Koudian

GAMES: dict[str, type[Rules]] = {Jiangchuan.id: Jiangchuan, Koudian.id: Koudian}


def rules_for(game: str, options: Mapping[str, object] | None = None) -> Rules:
    if game not in GAMES:
        raise OptionError(f"unknown rules {quote(game)}: the games are {', '.join(GAMES)}")
    return GAMES[game](options)
