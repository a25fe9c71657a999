"""A game for tests alone. It uses what the engine offers and the real games may not: other tiles, sealed
choices, a secret lot, several winners, play that goes on, payments in mid-hand and tiles turned up."""

from collections import Counter
from itertools import combinations

from paiyou.engine.asks import Ask, by_priority
from paiyou.engine.moves import COMMON_VERBS, WIN, Verb
from paiyou.engine.options import PASSED_WIN, SEAT_COUNT, Option
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score, Settlement, pay
from paiyou.engine.setup import Lot, Setup, WallPlan
from paiyou.games.parts.kongs import pay_for_kong
from paiyou.games.parts.lengths import BY_HANDS
from paiyou.tiles.kinds import NAME
from paiyou.tiles.notation import format_tiles, parse_tiles


class Trial(Rules[Counter]):
    """Each seat passes two tiles on and names a lucky suit. Its state counts each seat's kongs."""

    id = "trial"
    version = 1
    offered_options = (SEAT_COUNT, Option("winners", ("leave", "stay", "end")), PASSED_WIN)
    presets = {"standard": {}}  # noqa: RUF012
    pattern_names = {"seven_pairs": ("七对", "Seven pairs"), "four_sets": ("四组", "Four sets")}  # noqa: RUF012
    lengths = BY_HANDS
    default_length = "4-hands"
    verbs = (*COMMON_VERBS, Verb("give", "hand", 2), Verb("lucky", "chooser"))

    def set_up(self, seats):
        return Setup(
            seats=seats,
            kinds=tuple(parse_tiles("123456789p123456789s567z")),
            lots=(Lot("places", tuple(range(1, seats)), secret=True),),
            seven_pairs=True,
            wall=WallPlan(kong_tiles="front"),
        )

    def new_state(self):
        return Counter()

    def opening(self, board):
        pairs = {player.seat: sorted(set(combinations(player.concealed, 2))) for player in board.players}
        given = yield Ask(
            "sealed", {s: sorted(f"give {format_tiles(two)}" for two in pairs[s]) for s in pairs}
        )
        board.exchange({s: parse_tiles(move.split()[1]) for s, move in given.items()}, board.lots["places"])
        named = yield Ask("sealed", {seat: ["lucky p", "lucky s"] for seat in pairs})
        for player in board.players:
            board.mark(player, named[player.seat])

    def fallback(self, view):
        return view.legal[0] if view.choosing else None

    def turn_moves(self, board, player):
        return [f"discard {NAME[board.drawn]}"] if player.is_fixed else super().turn_moves(board, player)

    def claims(self, board, player, giver, tile):
        return [] if player.is_fixed else super().claims(board, player, giver, tile)

    def resolve(self, claims):
        return [claim for claim in claims if claim.move == WIN] or by_priority(claims)

    def score(self, win):
        is_lucky = win.tile is not None and f"lucky {NAME[win.tile][1]}" in win.marks[win.winner]
        patterns = ["seven_pairs" if win.concealed.is_seven_pairs() else "four_sets"]
        payers = win.losers if win.giver is None else [win.giver]
        return Score(win.by, patterns, 1, [pay(payer, win.winner, win.by, 1 + is_lucky) for payer in payers])

    def on_kong(self, board, player, kong):
        board.state[player.seat] += 1
        payers = [each.seat for each in board.in_play]
        return pay_for_kong(kong, player.seat, payers, "kong", board.state[player.seat])

    def on_win(self, board, wins):
        return Settlement(then=self.options["winners"], turned_up=min(1, board.wall.draws_left))

    def on_end(self, board):
        ready = [player.seat for player in board.in_play if self.waits(player.concealed)]
        unready = [player.seat for player in board.in_play if player.seat not in ready]
        return [pay(payer, payee, "unready", 1) for payer in unready for payee in ready]
