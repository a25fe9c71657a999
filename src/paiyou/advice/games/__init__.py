"""What the adviser knows of each game beyond its rules, one module a game."""

from paiyou.advice.games.jiangchuan import JiangchuanLore
from paiyou.advice.games.koudian import KoudianLore
from paiyou.advice.games.lore import Lore
from paiyou.advice.position import Position
from paiyou.games.jiangchuan.rules import Jiangchuan
from paiyou.games.koudian.rules import Koudian

_LORE: dict[str, type[Lore]] = {Jiangchuan.id: JiangchuanLore, Koudian.id: KoudianLore}


def lore_for(position: Position) -> Lore:
    return _LORE.get(position.rules.id, Lore)(position)
