"""The games, one folder each, and their registry."""

from collections.abc import Mapping

from paiyou.engine.options import OptionError, quote
from paiyou.engine.ruleset import Rules
from paiyou.games.hongzhong.rules import Hongzhong
from paiyou.games.jiangchuan.rules import Jiangchuan
from paiyou.games.koudian.rules import Koudian
from paiyou.games.sichuan.rules import Sichuan

GAMES: dict[str, type[Rules]] = {game.id: game for game in (Jiangchuan, Koudian, Sichuan, Hongzhong)}


def rules_for(game: str, options: Mapping[str, object] | None = None) -> Rules:
    if game not in GAMES:
        raise OptionError(f"unknown rules {quote(game)}: the games are {', '.join(GAMES)}")
    return GAMES[game](options)
