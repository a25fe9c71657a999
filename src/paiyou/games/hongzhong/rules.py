"""Red Dragon mahjong 红中麻将: the four 红中 are wild, and nobody wins on a discard."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from paiyou.engine.board import Board
from paiyou.engine.moves import KONG, Move
from paiyou.engine.options import PASSED_WIN, SEAT_COUNT, Option
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Payment, Score, Win, pay
from paiyou.engine.setup import LotValue, Setup
from paiyou.games.parts.kongs import kongs_on_table, pay_by_kind
from paiyou.games.parts.lengths import BY_HANDS, BY_THE_CLOCK
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, NAME, NUMBER, SUITED, Tile

_RED = BY_NAME["7z"]
_SHARE = 2
_HITTING_NUMBERS = (1, 5, 9)
_LONE_RED_HITS = 10


class Hongzhong(Rules[None]):
    id = "hongzhong"
    name = ("红中麻将", "Red Dragon")
    version = 1
    offered_options = (
        SEAT_COUNT,
        Option("horses", (2, 4, 6, 1, 0), house=False),
        Option("seven_pairs", (True, False), house=False),
        Option("robbing", (True, False), house=False),
        PASSED_WIN,
    )
    presets = MappingProxyType({"standard": {}})
    lengths = (*BY_HANDS, *BY_THE_CLOCK)
    default_length = "8-hands"
    asks = ("shown", "late")
    pattern_names = MappingProxyType(
        {"seven_pairs": ("七对", "Seven pairs"), "four_wilds": ("四红中", "Four Red Dragons")}
    )
    phrases = MappingProxyType({"horse": "hit by the horse", "four_wilds": "all four wildcards"})

    def set_up(self, seats: int) -> Setup:
        return Setup(seats=seats, kinds=(*SUITED, _RED), seven_pairs=bool(self.options["seven_pairs"]))

    def wild_kinds(self, lots: Mapping[str, LotValue]) -> tuple[Tile, ...]:
        return (_RED,)

    def turn_moves(self, board: Board[None], player: Player) -> list[Move]:
        moves = super().turn_moves(board, player)
        return [move for move in moves if move != KONG[_RED]] if _has_four_wilds(player.concealed) else moves

    def claims(self, board: Board[None], player: Player, giver: int, tile: Tile) -> list[Move]:
        return [] if tile == _RED else super().claims(board, player, giver, tile)

    def is_complete(self, concealed: Concealed) -> bool:
        return _has_four_wilds(concealed) or super().is_complete(concealed)

    def refusal(self, win: Win) -> str | None:
        if win.by == "discard":
            return "self_draw_only"
        return "no_robbing" if win.robbed and not self.options["robbing"] else None

    def why_unreachable(self, win: Win) -> str | None:
        if any(_RED in meld.tiles for melds in win.melds for meld in melds):
            return "impossible"
        unfed = any(kong.kind == "claimed_kong" and kong.giver is None for _, kong in kongs_on_table(win))
        return "which_feeder" if unfed else None

    def score(self, win: Win) -> Score:
        fits = {"seven_pairs": win.concealed.is_seven_pairs(), "four_wilds": _has_four_wilds(win.concealed)}
        return Score(win.by, [pattern for pattern in fits if fits[pattern]], 1, _shares(win, win.by))

    def tiles_to_show(self, win: Win) -> int:
        horses = int(self.options["horses"])
        return horses + (horses > 1 and not win.concealed.wilds)

    def shown_payments(self, win: Win, shown: Sequence[Tile]) -> Iterator[Payment]:
        for horse, copies in Counter(shown).items():
            if hits := self._hits(horse):
                yield from _shares(win, "horse", hits * copies, NAME[horse])

    def kong_payments(self, win: Win) -> Iterator[Payment]:
        seats = range(self.setup.seats)
        for owner, kong in kongs_on_table(win):
            yield from pay_by_kind(kong, owner, seats, feeder_pays=len(seats) - 1)

    def _hits(self, horse: Tile) -> int:
        if self.options["horses"] == 1:
            return _LONE_RED_HITS if horse == _RED else NUMBER[horse]
        return int(horse == _RED or NUMBER[horse] in _HITTING_NUMBERS)


def _has_four_wilds(concealed: Concealed) -> bool:
    return concealed.wilds == COPIES


def _shares(win: Win, reason: str, times: int = 1, tile: str | None = None) -> list[Payment]:
    """From each of the others, or all from a player who was robbed."""
    if win.giver is not None:
        return [pay(win.giver, win.winner, reason, _SHARE, times * len(win.losers), tile)]
    return [pay(loser, win.winner, reason, _SHARE, times, tile) for loser in win.losers]
