"""Jiangchuan mahjong 江川麻将, from Yunnan."""

from collections.abc import Iterator, Sequence
from math import prod
from types import MappingProxyType

from paiyou.engine.board import Board
from paiyou.engine.moves import CHOW_VERB, COMMON_VERBS, DISCARD, Move, Verb, for_each_kind, split_move
from paiyou.engine.options import PASSED_WIN, SEAT_COUNT, Option
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Feat, Rules
from paiyou.engine.scoring import Payment, Score, Win, pay
from paiyou.engine.setup import Setup, WallPlan
from paiyou.engine.views import View
from paiyou.games.parts.kongs import kongs_on_table, pay_for_kong
from paiyou.games.parts.lengths import BY_HANDS, BY_THE_CLOCK
from paiyou.games.parts.patterns import is_all_pungs, is_pure_suit
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, Tile, is_honour, is_terminal_or_honour

TAKE = for_each_kind("take")

_WALL = WallPlan(reserve=20, kong_tiles="face_up", face_up=2)
_PLUM_BLOSSOM = BY_NAME["5p"]
_PLUM_MULTIPLIER = 5
_KONG_FLOWERS = ("kong_flower", "double_kong_flower", "triple_kong_flower")
_FACTORS = {
    "seven_pairs": 2,
    "all_pungs": 2,
    "pure_suit": 2,
    "kong_flower": 2,
    "double_kong_flower": 4,
    "triple_kong_flower": 16,
    "heavenly": 4,
    "earthly": 4,
}
_FEATS = (Feat("ten_honours", 10, is_honour), Feat("thirteen_terminals", 13, is_terminal_or_honour))


class Jiangchuan(Rules[None]):
    id = "jiangchuan"
    name = ("江川麻将", "Jiangchuan")
    version = 1
    offered_options = (
        SEAT_COUNT,
        Option("payment", ("daizai", "baopao"), house=False),
        Option("cap", (4, 8, 16)),
        Option("kong_points", (0, 1, 2)),
        PASSED_WIN,
    )
    presets = MappingProxyType({"standard": {}})
    lengths = (*BY_HANDS, *BY_THE_CLOCK)
    default_length = "8-hands"
    verbs = (*COMMON_VERBS, CHOW_VERB, Verb("take", "chooser", 1))
    feats = _FEATS
    chows = True
    pattern_names = MappingProxyType(
        {
            "seven_pairs": ("七对", "Seven pairs"),
            "pure_suit": ("清一色", "Pure suit"),
            "all_pungs": ("碰碰胡", "All pungs"),
            "kong_flower": ("杠上开花", "Kong flower"),
            "double_kong_flower": ("双杠花", "Double kong flower"),
            "triple_kong_flower": ("三杠花", "Triple kong flower"),
            "plum_blossom": ("杠上五梅花", "Plum blossom"),
            "heavenly": ("天胡", "Heavenly hand"),
            "earthly": ("地胡", "Earthly hand"),
            "ten_honours": ("十老头", "Ten honours"),
            "thirteen_terminals": ("十三幺", "Thirteen terminals"),
        }
    )
    phrases = MappingProxyType({"bystander": "share of a win on another's tile"})

    def set_up(self, seats: int) -> Setup:
        return Setup(seats=seats, seven_pairs=True, wall=_WALL, concealed_kongs_shown="at_next_draw")

    def kong_tile_moves(self, board: Board[None]) -> list[Move]:
        return [TAKE[BY_NAME[name]] for name in dict.fromkeys(board.wall.face_up)]

    def play(self, board: Board[None], player: Player, verb: str, tile: Tile) -> None:
        board.take_face_up(player, tile)

    def score(self, win: Win) -> Score:
        patterns = [win.feat] if win.feat else _patterns(win)
        multiplier = min(prod(_FACTORS.get(pattern, 1) for pattern in patterns), int(self.options["cap"]))
        if "plum_blossom" in patterns:
            multiplier = max(multiplier, _PLUM_MULTIPLIER)
        return Score(win.by, patterns, multiplier, list(self._win_payments(win, multiplier)))

    def kong_payments(self, win: Win) -> Iterator[Payment]:
        points = int(self.options["kong_points"])
        for owner, kong in kongs_on_table(win):
            if points and owner == win.winner:
                yield from pay_for_kong(kong, owner, win.losers, "kong", points)

    def winning_move(self, view: View) -> Move | None:
        return super().winning_move(view) or _winning_take(view) or _winning_discard(view)

    def _win_payments(self, win: Win, multiplier: int) -> Iterator[Payment]:
        giver_stake, other_stake = self._stakes(win)
        for loser in win.losers:
            if win.giver in (loser, None):
                yield pay(loser, win.winner, win.by, giver_stake, multiplier)
            elif other_stake:
                yield pay(loser, win.winner, "bystander", other_stake, multiplier)

    def _stakes(self, win: Win) -> tuple[int, int]:
        """What the giver pays, and what each other loser does. On a self-draw all pay as givers."""
        if self.options["payment"] == "daizai":
            return (2, 1) if win.by == "discard" else (3, 3)
        return len(win.losers) if win.robbed else 1, 0


def _patterns(win: Win) -> list[str]:
    patterns = []
    if win.concealed.is_seven_pairs():
        patterns.append("seven_pairs")
    elif is_all_pungs(win):
        patterns.append("all_pungs")
    if is_pure_suit(win):
        patterns.append("pure_suit")
    if win.kongs_before:
        patterns.append(_KONG_FLOWERS[min(len(win.kongs_before), len(_KONG_FLOWERS)) - 1])
        if win.tile == _PLUM_BLOSSOM:
            patterns.append("plum_blossom")
    if win.before_first_discard:
        patterns.append("heavenly" if win.winner == win.dealer else "earthly")
    return patterns


def _feat_of(discards: Sequence[Tile]) -> str | None:
    for feat in _FEATS:
        if len(discards) == feat.discards and all(map(feat.qualifies, discards)):
            return feat.id
    return None


def _winning_take(view: View) -> Move | None:
    if not any(move.startswith("take") for move in view.legal):
        return None
    concealed = Concealed((BY_NAME[name] for name in view.tiles), seven_pairs=False)
    winning = [move for move in view.legal if concealed.completed_by(split_move(move)[1])]
    return max(winning, key=lambda move: move == TAKE[_PLUM_BLOSSOM], default=None)


def _winning_discard(view: View) -> Move | None:
    if view.seat is None or view.turn != view.seat or view.seats[view.seat].melds:
        return None
    claimed = [meld.claimed for seat in view.seats for meld in seat.melds if meld.giver == view.seat]
    so_far = [BY_NAME[name] for name in view.seats[view.seat].discards + claimed if name]
    return next((DISCARD[BY_NAME[name]] for name in view.tiles if _feat_of([*so_far, BY_NAME[name]])), None)
