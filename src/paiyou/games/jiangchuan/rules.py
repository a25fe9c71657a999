"""Jiangchuan mahjong 江川麻将, from Yunnan."""

from collections.abc import Sequence
from math import prod
from types import MappingProxyType

from paiyou.engine.board import Board
from paiyou.engine.dealing import SEATS
from paiyou.engine.moves import CLAIM_KONG, DISCARD, KONG, PUNG, Move, for_each_kind, split_move
from paiyou.engine.options import BY_THE_CLOCK, PASSED_WIN, Length, Option
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Feat, Rules
from paiyou.engine.scoring import Payment, Score, Win, pay
from paiyou.engine.views import View
from paiyou.engine.wall import Wall
from paiyou.games.parts.patterns import is_all_pungs, is_pure_suit
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, NAME, Tile, is_honour, is_terminal_or_honour

TAKE = for_each_kind("take")

_RESERVE = 20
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
# What the giver pays, and what each other loser does.
_STAKES = {
    "daizai": {"discard": (2, 1), "self_draw": (3, 3), "robbed_kong": (3, 3)},
    "baopao": {"discard": (1, 0), "self_draw": (1, 1), "robbed_kong": (3, 0)},
}
_FEATS = (Feat("ten_honours", 10, is_honour), Feat("thirteen_terminals", 13, is_terminal_or_honour))


class _Wall(Wall):
    """Its last two tiles lie face up, for kongs."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        super().__init__(tiles)
        self.face_up = [self.face_down.pop(), self.face_down.pop()]

    def draws_left(self) -> int:
        return len(self.face_down) - _RESERVE

    def allows_kong(self) -> bool:
        return len(self.face_down) > _RESERVE


class Jiangchuan(Rules):
    id = "jiangchuan"
    version = 1
    offered_options = (
        Option("payment", ("daizai", "baopao"), house=False),
        Option("cap", (4, 8, 16)),
        Option("kong_points", (0, 1, 2)),
        PASSED_WIN,
    )
    presets = MappingProxyType({"standard": {}})
    lengths = (
        Length("hands", 4, cards=2),
        Length("hands", 8, cards=3),
        Length("hands", 16, cards=5),
        *BY_THE_CLOCK,
    )
    default_length = "8-hands"
    feats = _FEATS
    chows = True

    @property
    def seven_pairs(self) -> bool:
        return True

    def build_wall(self, tiles: Sequence[Tile]) -> Wall:
        return _Wall(tiles)

    def turn_moves(self, board: Board, player: Player) -> list[Move]:
        if board.stage == "konged":
            return [TAKE[tile] for tile in dict.fromkeys(board.wall.face_up)]
        moves = player.discard_moves()
        if board.stage == "drew" and (kongs := player.kong_tiles()) and board.wall.allows_kong():
            moves += [KONG[tile] for tile in kongs]
        return moves

    def claims(self, board: Board, player: Player, giver: int, tile: Tile) -> list[Move]:
        moves = player.chow_moves(tile) if player.seat == (giver + 1) % SEATS else []
        held = player.concealed.counts[tile]
        if held >= 2:
            moves.append(PUNG)
            if held == 3 and board.wall.allows_kong():
                moves.append(CLAIM_KONG)
        return moves

    def play(self, board: Board, player: Player, verb: str, tile: Tile) -> None:
        wall = board.wall
        wall.face_up[wall.face_up.index(tile)] = wall.face_down.pop()
        board.take_face_up(player, tile)

    def before_draw(self, board: Board, player: Player) -> None:
        board.reveal_kongs(player)

    def feat(self, player: Player) -> str | None:
        return None if player.melds else _feat_of(player.discarded)

    def score(self, win: Win) -> Score:
        patterns = [win.feat] if win.feat else _patterns(win)
        multiplier = min(prod(_FACTORS.get(pattern, 1) for pattern in patterns), int(self.options["cap"]))
        if "plum_blossom" in patterns:
            multiplier = max(multiplier, _PLUM_MULTIPLIER)
        by = "self_draw" if win.giver is None else "robbed_kong" if win.robbed else "discard"
        return Score(
            by, patterns, multiplier, self._win_payments(win, by, multiplier) + self._kong_payments(win)
        )

    def next_dealer(self, dealer: int, winner: int | None) -> int:
        return dealer if winner is None else winner

    def winning_move(self, view: View) -> Move | None:
        return super().winning_move(view) or _winning_take(view) or _winning_discard(view)

    def _win_payments(self, win: Win, by: str, multiplier: int) -> list[Payment]:
        giver_stake, other_stake = _STAKES[str(self.options["payment"])][by]
        payments = []
        for loser in win.losers:
            if win.giver in (loser, None):
                payments.append(pay(loser, win.winner, by, giver_stake, multiplier))
            elif other_stake:
                payments.append(pay(loser, win.winner, "bystander", other_stake, multiplier))
        return payments

    def _kong_payments(self, win: Win) -> list[Payment]:
        points = int(self.options["kong_points"])
        return [
            pay(loser, win.winner, "kong", points, tile=NAME[meld.tiles[0]])
            for meld in win.melds[win.winner]
            if meld.is_kong and points
            for loser in win.losers
        ]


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
