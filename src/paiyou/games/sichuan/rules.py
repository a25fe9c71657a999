"""Sichuan mahjong 四川麻将. Points move during a hand, and play goes on after a win."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from types import MappingProxyType
from typing import TypeAlias

from paiyou.engine.asks import Ask, Asking, Claim, Outcome, by_priority
from paiyou.engine.board import Board
from paiyou.engine.melds import Meld
from paiyou.engine.moves import CLAIM_KONG, COMMON_VERBS, DISCARD, KONG, WIN, Move, Verb
from paiyou.engine.options import SEAT_COUNT, Option
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Payment, Score, Settlement, Win
from paiyou.engine.setup import Lot, Setup, WallPlan
from paiyou.engine.views import Result, View
from paiyou.games.parts.kongs import around_kong, pay_by_kind
from paiyou.games.parts.lengths import BY_HANDS, BY_THE_CLOCK
from paiyou.games.sichuan import payments
from paiyou.games.sichuan.opening import SWAPPED, SWAPPED_BY, VOID_OF, swap_moves, void_moves
from paiyou.games.sichuan.patterns import PATTERN_NAMES, fan_of
from paiyou.games.sichuan.payments import SeatState
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import SUIT, SUITS, Tile

_Board: TypeAlias = Board[list[SeatState]]

_LAST_TILES = 4
_option = partial(Option, house=False)


class Sichuan(Rules[list[SeatState]]):
    id = "sichuan"
    name = ("四川麻将", "Sichuan")
    version = 1
    offered_options = (
        SEAT_COUNT,
        _option("mode", ("xuezhan", "xueliu")),
        _option("swap", (True, False)),
        _option("suits", (3, 2)),
        _option("cap", (8, 4, 16, 32)),
        _option("self_draw", ("add_base", "add_fan")),
        _option("fed_kong_flower", ("feeder", "self_draw")),
        _option("kong_shot", ("transfer", "refund")),
        _option("last_four", (True, False)),
        _option("flower_pig", (True, False)),
        _option("outside_258", (False, True)),
        _option("concealed_simples", (False, True)),
        _option("heavenly", (False, True)),
        _option("passed_win", ("unless_higher", "free", "must_win")),
    )
    presets = MappingProxyType(
        {
            "standard": {},
            "xueliu": {"mode": "xueliu"},
            "two_suits": {"seats": 3, "suits": 2, "cap": 16},
            "competition": {
                "swap": False,
                "last_four": False,
                "flower_pig": False,
                "fed_kong_flower": "self_draw",
                "kong_shot": "refund",
            },
        }
    )
    lengths = (*BY_HANDS, *BY_THE_CLOCK)
    default_length = "8-hands"
    verbs = (*COMMON_VERBS, Verb("swap", "hand", SWAPPED), Verb("void", "chooser"))
    asks = ("after_givers_kong", "last_tile", "out")
    pattern_names = PATTERN_NAMES
    phrases = MappingProxyType(
        {
            "fed_kong": "the tile for a claimed kong",
            "self_draw_bonus": "bonus for a self-draw",
            "kong_transfer": "gave a win after a kong, so hands over what was earned by the kong",
            "kong_refund": "gave a win after a kong, so returns what was earned by the kong",
            "tax_refund": "not ready at the end, so returns what was earned by the kong",
            "flower_pig": "still holds the void suit at the end",
            "not_ready": "not ready at the end",
        }
    )

    def set_up(self, seats: int) -> Setup:
        return Setup(
            seats=seats,
            kinds=tuple(kind for suit in SUITS[-int(self.options["suits"]) :] for kind in suit),
            lots=(Lot("swap", tuple(range(1, seats)), secret=True),) if self.options["swap"] else (),
            seven_pairs=True,
            wall=WallPlan(kong_tiles="front"),
        )

    def new_state(self) -> list[SeatState]:
        return [SeatState((), []) for _ in range(self.setup.seats)]

    # Before play.

    def opening(self, board: _Board) -> Asking:
        players = board.players
        if self.options["swap"]:
            given = yield Ask("sealed", {each.seat: swap_moves(each.concealed.counts) for each in players})
            board.exchange({seat: SWAPPED_BY[move] for seat, move in given.items()}, int(board.lots["swap"]))
        if self.options["suits"] == len(SUITS):
            named = yield Ask("sealed", {each.seat: void_moves(each.concealed.counts) for each in players})
            for player in players:
                board.state[player.seat].void = VOID_OF[named[player.seat]]
                board.mark(player, named[player.seat])

    def fallback(self, view: View) -> Move | None:
        if view.seat not in view.choosing:
            return None
        moves = void_moves if view.legal[0] in VOID_OF else swap_moves
        return moves(self.held(view).counts)[0]

    def void_kinds(self, view: View) -> tuple[Tile, ...]:
        marks = () if view.seat is None else view.seats[view.seat].marks
        return next((VOID_OF[mark] for mark in marks if mark in VOID_OF), ())

    # Play.

    def turn_moves(self, board: _Board, player: Player) -> list[Move]:
        state, drawn = board.state[player.seat], board.drawn
        kongs = player.kong_tiles() if board.stage == "drew" and board.wall.allows_kong() else []
        if player.is_fixed:
            assert drawn is not None
            may_kong = drawn in kongs and _keeps_waits(player.concealed, drawn)
            return [DISCARD[drawn], KONG[drawn]] if may_kong else [DISCARD[drawn]]
        counts = player.concealed.counts
        moves = [DISCARD[kind] for kind in state.void if counts[kind]] or player.discard_moves()
        if kongs:
            moves += [KONG[kind] for kind in kongs if kind not in state.void]
        return moves

    def claims(self, board: _Board, player: Player, giver: int, tile: Tile) -> list[Move]:
        moves = [] if tile in board.state[player.seat].void else super().claims(board, player, giver, tile)
        if player.is_fixed:
            return [CLAIM_KONG] if CLAIM_KONG in moves and _keeps_waits(player.concealed, tile) else []
        return moves

    def resolve(self, claims: Sequence[Claim]) -> Outcome:
        return [claim for claim in claims if claim.move == WIN] or by_priority(claims)

    # Wins.

    def waits(self, held: Concealed, melded: Iterable[Tile] = ()) -> list[Tile]:
        """Here a kind is a wait even if the hand and its melds hold all four."""
        return super().waits(held)

    def score(self, win: Win) -> Score:
        return payments.for_win(win, self.options)

    def why_unreachable(self, win: Win) -> str | None:
        if len({SUIT[tile] for tile in win.all_tiles}) == len(SUITS):
            return "holds_void"
        if self.options["mode"] == "xueliu" and len(win.losers) + 1 < self.setup.seats:
            return "impossible"
        if payments.is_fed(win, self.options) and win.melds[win.winner][-1].giver not in win.losers:
            return "which_feeder"
        return None

    def barred(self, score: Score, passed: Sequence[Score]) -> bool:
        is_no_higher = (fan_of(score.patterns) <= fan_of(each.patterns) for each in passed)
        return self.options["passed_win"] == "unless_higher" and any(is_no_higher)

    def must_win(self, board: _Board, player: Player) -> bool:
        is_late = bool(self.options["last_four"]) and board.wall.draws_left < _LAST_TILES
        return player.is_fixed or is_late or super().must_win(board, player)

    # Payments.

    def paid_at_once(self, kong: Meld, owner: int, others: Sequence[int]) -> Sequence[Payment]:
        return pay_by_kind(kong, owner, others, feeder_pays=2)

    def on_kong(self, board: _Board, player: Player, kong: Meld) -> Sequence[Payment]:
        earned = super().on_kong(board, player, kong)
        board.state[player.seat].kong_income.append(earned)
        return earned

    def on_win(self, board: _Board, wins: Sequence[Win]) -> Settlement:
        giver, for_kong = wins[0].giver, []
        if giver is not None and wins[0].after_givers_kong:
            for_kong = payments.for_kong_shot(board.state[giver].kong_income.pop(), wins, self.options)
        return Settlement(for_kong, "leave" if self.options["mode"] == "xuezhan" else "stay")

    def on_end(self, board: _Board) -> Iterator[Payment]:
        return payments.at_empty_wall(board, self.options)

    def next_dealer(self, dealer: int, result: Result) -> int:
        if result.giver is not None and result.wins[0].shared:
            return result.giver
        return super().next_dealer(dealer, result)


def _keeps_waits(concealed: Concealed, tile: Tile) -> bool:
    """Whether a winner who plays on may kong a tile just drawn or discarded."""
    before, after = ([wait for wait in hand.waits() if wait != tile] for hand in around_kong(concealed, tile))
    return bool(after) and before == after
