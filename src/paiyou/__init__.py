"""Paiyou 牌友: online mahjong under home-town rules. Only the names below are public."""

from paiyou.api import Hand, load_hand, start_hand
from paiyou.engine.moves import IllegalMove
from paiyou.engine.options import OptionError
from paiyou.engine.views import Result, View
from paiyou.records.record import InvalidRecord

__all__ = ["Hand", "IllegalMove", "InvalidRecord", "OptionError", "Result", "View", "load_hand", "start_hand"]
