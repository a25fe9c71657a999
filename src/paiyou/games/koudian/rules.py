"""Shanxi Koudian 山西抠点."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from math import prod
from types import MappingProxyType

from msgspec.structs import replace

from paiyou.engine.asks import Claim, Outcome, Stalemate
from paiyou.engine.board import Board
from paiyou.engine.moves import (
    CLAIM_KONG,
    COMMON_VERBS,
    DISCARD,
    KONG,
    PASS,
    PUNG,
    WIN,
    Move,
    Verb,
    for_each_kind,
)
from paiyou.engine.options import PASSED_WIN, SEAT_COUNT, Length, Option, OptionValue
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Payment, Score, Win
from paiyou.engine.setup import Lot, LotValue, Setup, WallPlan
from paiyou.engine.views import Result
from paiyou.games.koudian import payments
from paiyou.games.koudian.values import (
    LEAST_DRAWN,
    LEAST_OTHERWISE,
    NEXT_KIND,
    VALUE,
    WILD_LOTS,
    WILD_PAIR_VALUE,
)
from paiyou.games.parts.kongs import around_kong
from paiyou.games.parts.lengths import BY_HANDS, BY_THE_CLOCK
from paiyou.games.parts.patterns import has_concealed_dragon, is_pure_suit
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, Tile

READY = for_each_kind("ready")

# Six stacks are never drawn, and one more for each kong.
_WALL = WallPlan(reserve=12, reserve_per_kong=2, least_for_kong=3)
_WINNERS_FOR_A_DRAW = 3
_FACTORS = {"pure_suit": 2, "dragon": 2, "seven_pairs": 2, "luxury_seven_pairs": 4}
_COMMON: dict[str, OptionValue] = {
    "ready_min": 6,
    "seven_pairs": True,
    "feeder_pays_kong": True,
    "passed_win": "until_turn",
}


class Koudian(Rules[None]):
    id = "koudian"
    name = ("山西抠点", "Koudian")
    version = 1
    offered_options = (
        SEAT_COUNT,
        Option("ready_min", (3, 6)),
        Option("seven_pairs", (False, True)),
        Option("pattern_doubles", (False, True)),
        Option("dealer_bonus", (0, 5)),
        Option("feeder_pays_kong", (False, True)),
        Option("liable_pays_kongs", (False, True)),
        PASSED_WIN,
        Option("wild", ("none", *WILD_LOTS)),
        Option("wild_pair_discard", (False, True)),
    )
    presets = MappingProxyType({"standard": {}, "common": _COMMON, "wild": {**_COMMON, "wild": "any"}})
    lengths = (
        Length("rounds", 1, cards=2, house=True),
        Length("rounds", 2, cards=3, house=True),
        Length("rounds", 4, cards=5),
        *(replace(length, house=True) for length in (*BY_HANDS, *BY_THE_CLOCK)),
    )
    default_length = "4-rounds"
    verbs = (*COMMON_VERBS, Verb("ready", "hand", 1, discards=True))
    declares = True
    pattern_names = MappingProxyType(
        {
            "seven_pairs": ("七对", "Seven pairs"),
            "pure_suit": ("清一色", "Pure suit"),
            "luxury_seven_pairs": ("豪华七对", "Luxury seven pairs"),
            "dragon": ("一条龙", "Dragon"),
            "wild_pair": ("耗子吊", "Lone wildcard"),
        }
    )
    phrases = MappingProxyType(
        {
            "exposed_kong": "the tile for an exposed kong",
            "bystander": "share of a win on another's tile",
            "liable": "gave the tile undeclared, so pays for all",
            "fed_kong": "fed the kong",
            "liable_kong": "liable for the kong",
            "three_winners": "three players claimed one tile",
        }
    )

    def set_up(self, seats: int) -> Setup:
        drawn_from = WILD_LOTS.get(str(self.options["wild"]))
        return Setup(
            seats=seats,
            lots=(Lot("wild", drawn_from),) if drawn_from else (),
            seven_pairs=bool(self.options["seven_pairs"]),
            wall=_WALL,
            concealed_kongs_shown="at_the_end",
        )

    def wild_kinds(self, lots: Mapping[str, LotValue]) -> tuple[Tile, ...]:
        if not self.setup.lots:
            return ()
        kind = BY_NAME[str(lots["wild"])]
        return (kind, NEXT_KIND[kind]) if self.options["wild"] == "double" else (kind,)

    def turn_moves(self, board: Board[None], player: Player) -> list[Move]:
        if not board.wall.draws_left:
            return [PASS]
        if player.declared_at is None:
            moves = player.discard_moves()
            if player.concealed.missing() <= 1:
                moves += self._declarations(player)
            kongs = player.kong_tiles() if board.stage == "drew" else []
        else:
            drawn = board.drawn
            assert drawn is not None
            moves = [DISCARD[drawn]]
            may_kong = drawn in player.kong_tiles()
            kongs = (
                [drawn] if may_kong and self._keeps_waits(player.concealed, player.melded(), drawn) else []
            )
        if kongs and board.wall.allows_kong():
            moves += [KONG[tile] for tile in kongs]
        return moves

    def claims(self, board: Board[None], player: Player, giver: int, tile: Tile) -> list[Move]:
        held = player.concealed.counts[tile]
        if held < 2:
            return []
        may_kong = held == 3 and board.wall.allows_kong()
        if player.declared:
            keeps_waits = may_kong and self._keeps_waits(player.concealed, player.melded(), tile)
            return [CLAIM_KONG] if keeps_waits else []
        return [PUNG, CLAIM_KONG] if may_kong else [PUNG]

    def play(self, board: Board[None], player: Player, verb: str, tile: Tile) -> None:
        board.declare(player, tile)

    def resolve(self, claims: Sequence[Claim]) -> Outcome:
        if sum(claim.move == WIN for claim in claims) == _WINNERS_FOR_A_DRAW:
            return Stalemate("three_winners")
        return super().resolve(claims)

    def refusal(self, win: Win) -> str | None:
        if not win.declared[win.winner] or win.tile is None:
            return "not_declared"
        value = self._face_value(win)
        if value < LEAST_DRAWN:
            return "never_wins" if value else "no_wait"
        if win.giver is not None and not self.options["wild_pair_discard"] and _is_wild_pair(win):
            return "wild_pair_draw_only"
        if value < LEAST_OTHERWISE and payments.way_of(win) != "self_draw":
            return "self_draw_only"
        return None

    def why_unreachable(self, win: Win) -> str | None:
        held, melded = win.held_before, win.melded
        if not self.worth_declaring(held.waits(melded)):
            return "cannot_declare"
        if not win.kongs_before or win.kongs_before[-1] == "added_kong":
            return None
        tile = melded[-1]
        before_kong = held.plus(tile).plus(tile).plus(tile)
        return None if self._keeps_waits(before_kong, melded[:-COPIES], tile) else "kong_changes_waits"

    def score(self, win: Win) -> Score:
        doubles = bool(self.options["pattern_doubles"]) and not self.setup.lots
        patterns = _doubling_patterns(win) if doubles else _plain_patterns(win)
        multiplier = prod(_FACTORS[pattern] for pattern in patterns) if doubles else 1
        value = WILD_PAIR_VALUE if "wild_pair" in patterns else self._face_value(win)
        paid = list(payments.for_win(win, value, multiplier))
        if bonus := int(self.options["dealer_bonus"]):
            paid += payments.for_dealer(win, bonus)
        return Score(payments.way_of(win), patterns, multiplier, paid)

    def kong_payments(self, win: Win) -> Iterator[Payment]:
        return payments.for_kongs(win, self.options)

    def next_dealer(self, dealer: int, result: Result) -> int:
        return dealer if result.winner in (dealer, None) else (dealer + 1) % self.setup.seats

    def worth_declaring(self, waits: Sequence[Tile]) -> bool:
        least = int(self.options["ready_min"])
        return any(VALUE[wait] >= least for wait in waits)

    def _face_value(self, win: Win) -> int:
        """The winning tile's value or, for a wildcard, that of the best wait."""
        assert win.tile is not None
        if win.tile not in win.concealed.wild:
            return VALUE[win.tile]
        return max((VALUE[wait] for wait in win.held_before.waits(win.melded)), default=0)

    def _declarations(self, player: Player) -> list[Move]:
        rest, melded, moves = player.concealed.without(), player.melded(), []
        for tile in compress(KINDS, player.concealed.counts):
            rest.remove(tile)
            if rest.missing() == 1 and self.worth_declaring(rest.waits(melded)):
                moves.append(READY[tile])
            rest.add(tile)
        return moves

    def _keeps_waits(self, concealed: Concealed, melded: list[Tile], tile: Tile) -> bool:
        """Whether a declared player may kong a tile just drawn or discarded."""
        before, after = around_kong(concealed, tile)
        waits = after.waits(melded + [tile] * COPIES)
        return waits == [wait for wait in before.waits(melded) if wait != tile] and self.worth_declaring(
            waits
        )


def _is_wild_pair(win: Win) -> bool:
    return bool(win.concealed.wilds) and win.held_before.has_spare_wildcard()


def _plain_patterns(win: Win) -> list[str]:
    patterns = ["seven_pairs"] if win.concealed.is_seven_pairs() else []
    return [*patterns, "wild_pair"] if _is_wild_pair(win) else patterns


def _doubling_patterns(win: Win) -> list[str]:
    patterns = ["pure_suit"] if is_pure_suit(win) else []
    if win.concealed.is_seven_pairs():
        patterns.append("luxury_seven_pairs" if COPIES in win.concealed.counts else "seven_pairs")
    elif has_concealed_dragon(win):
        patterns.append("dragon")
    return patterns
