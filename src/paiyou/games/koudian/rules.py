"""Shanxi Koudian 山西抠点."""

from collections.abc import Iterator, Sequence
from math import prod
from types import MappingProxyType

from paiyou.engine.board import Board
from paiyou.engine.claims import Claim, Outcome, Stalemate
from paiyou.engine.dealing import SEATS
from paiyou.engine.melds import Meld
from paiyou.engine.moves import CLAIM_KONG, DISCARD, KONG, PASS, PUNG, WIN, Move, for_each_kind
from paiyou.engine.options import BY_THE_CLOCK, PASSED_WIN, Length, Option
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Payment, Score, Win, pay
from paiyou.engine.wall import Wall
from paiyou.games.parts.patterns import has_concealed_dragon, is_pure_suit
from paiyou.tiles.kinds import COPIES, KINDS, NAME, NUMBER, Tile, is_honour

READY = for_each_kind("ready")
VALUE = tuple(10 if is_honour(kind) else NUMBER[kind] for kind in KINDS)

_LEAST_DRAWN = 3
_LEAST_OTHERWISE = 6
_FACTORS = {"pure_suit": 2, "dragon": 2, "seven_pairs": 2, "luxury_seven_pairs": 4}


class _Wall(Wall):
    """Six stacks are never drawn, and one more for each kong."""

    reserve = 12

    def draws_left(self) -> int:
        return len(self.face_down) - self.reserve

    def allows_kong(self) -> bool:
        return self.draws_left() >= 3

    def kong_tile(self) -> Tile:
        self.reserve += 2
        return self.face_down.pop()


class Koudian(Rules):
    id = "koudian"
    version = 1
    offered_options = (
        Option("ready_min", (3, 6)),
        Option("seven_pairs", (False, True)),
        Option("pattern_doubles", (False, True)),
        Option("dealer_bonus", (0, 5)),
        Option("feeder_pays_kong", (False, True)),
        Option("liable_pays_kongs", (False, True)),
        PASSED_WIN,
    )
    presets = MappingProxyType(
        {
            "standard": {},
            "common": {
                "ready_min": 6,
                "seven_pairs": True,
                "feeder_pays_kong": True,
                "passed_win": "until_turn",
            },
        }
    )
    lengths = (
        Length("rounds", 1, cards=2, house=True),
        Length("rounds", 2, cards=3, house=True),
        Length("rounds", 4, cards=5),
        *(Length(clock.unit, clock.count, clock.cards, house=True) for clock in BY_THE_CLOCK),
    )
    default_length = "4-rounds"
    declares = True

    @property
    def seven_pairs(self) -> bool:
        return bool(self.options["seven_pairs"])

    def build_wall(self, tiles: Sequence[Tile]) -> Wall:
        return _Wall(tiles)

    def turn_moves(self, board: Board, player: Player) -> list[Move]:
        if not board.wall.draws_left():
            return [PASS]
        kongs = player.kong_tiles() if board.stage == "drew" else []
        if player.declared_at is None:
            moves = player.discard_moves()
            if player.concealed.missing() <= 1:
                moves += self._declarations(player)
        else:
            drawn = board.drawn
            assert drawn is not None
            moves = [DISCARD[drawn]]
            kongs = [drawn] if drawn in kongs and self._kong_keeps_waits(player, drawn, in_hand=True) else []
        if kongs and board.wall.allows_kong():
            moves += [KONG[tile] for tile in kongs]
        return moves

    def claims(self, board: Board, player: Player, giver: int, tile: Tile) -> list[Move]:
        held = player.concealed.counts[tile]
        if held < 2:
            return []
        may_kong = held == 3 and board.wall.allows_kong()
        if player.declared:
            return [CLAIM_KONG] if may_kong and self._kong_keeps_waits(player, tile, in_hand=False) else []
        return [PUNG, CLAIM_KONG] if may_kong else [PUNG]

    def play(self, board: Board, player: Player, verb: str, tile: Tile) -> None:
        board.declare(player, tile)

    def after_kong(self, board: Board, player: Player) -> None:
        assert isinstance(board.wall, _Wall)
        board.draw(player, board.wall.kong_tile())

    def resolve(self, claims: Sequence[Claim]) -> Outcome:
        if len(claims) == SEATS - 1 and all(claim.move == WIN for claim in claims):
            return Stalemate("three_winners")
        return super().resolve(claims)

    def refusal(self, win: Win) -> str | None:
        if not win.declared[win.winner] or win.tile is None:
            return "not_declared"
        if VALUE[win.tile] < _LEAST_DRAWN:
            return "never_wins"
        if VALUE[win.tile] < _LEAST_OTHERWISE and _way(win) != "self_draw":
            return "self_draw_only"
        return None

    def score(self, win: Win) -> Score:
        patterns = self._patterns(win)
        multiplier = prod(_FACTORS[pattern] for pattern in patterns) if self.options["pattern_doubles"] else 1
        liable = win.giver if win.giver is not None and not win.declared[win.giver] else None
        payments = [*self._win_payments(win, multiplier, liable), *self._kong_payments(win, liable)]
        return Score(_way(win), patterns, multiplier, payments)

    def next_dealer(self, dealer: int, winner: int | None) -> int:
        return dealer if winner in (dealer, None) else (dealer + 1) % SEATS

    def worth_declaring(self, waits: Sequence[Tile]) -> bool:
        return any(VALUE[wait] >= int(self.options["ready_min"]) for wait in waits)

    def _declarations(self, player: Player) -> list[Move]:
        concealed, melded = player.concealed, player.melded()
        return [
            READY[tile]
            for tile, count in enumerate(concealed.counts)
            if count and self.worth_declaring(concealed.without(tile).waits(melded))
        ]

    def _kong_keeps_waits(self, player: Player, tile: Tile, in_hand: bool) -> bool:
        """Whether a declared player may kong a tile just drawn (`in_hand`) or discarded."""
        declared = player.concealed.without(tile) if in_hand else player.concealed
        melded = player.melded()
        before = declared.waits(melded)
        after = declared.without(*[tile] * declared.counts[tile]).waits(melded + [tile] * COPIES)
        return after == [wait for wait in before if wait != tile] and self.worth_declaring(after)

    def _patterns(self, win: Win) -> list[str]:
        seven_pairs = win.concealed.is_seven_pairs()
        if not self.options["pattern_doubles"]:
            return ["seven_pairs"] if seven_pairs else []
        patterns = ["pure_suit"] if is_pure_suit(win) else []
        if seven_pairs:
            patterns.append("luxury_seven_pairs" if COPIES in win.concealed.counts else "seven_pairs")
        elif has_concealed_dragon(win):
            patterns.append("dragon")
        return patterns

    def _win_payments(self, win: Win, multiplier: int, liable: int | None) -> Iterator[Payment]:
        assert win.tile is not None
        by, value = _way(win), VALUE[win.tile]
        doubling = 2 if by == "self_draw" else 1
        if liable is not None:
            yield pay(liable, win.winner, "liable", value, multiplier * len(win.losers))
        else:
            for loser in win.losers:
                reason = by if win.giver in (loser, None) else "bystander"
                yield pay(loser, win.winner, reason, value, multiplier * doubling)
        bonus = int(self.options["dealer_bonus"])
        if not bonus:
            return
        if win.winner != win.dealer:
            if win.giver in (win.dealer, None):
                yield pay(win.dealer, win.winner, "dealer_bonus", bonus, doubling)
        elif liable is not None:
            yield pay(liable, win.winner, "dealer_bonus", bonus, len(win.losers))
        else:
            yield from (pay(loser, win.winner, "dealer_bonus", bonus, doubling) for loser in win.losers)

    def _kong_payments(self, win: Win, liable: int | None) -> Iterator[Payment]:
        pays_all = liable if self.options["liable_pays_kongs"] else None
        for owner, melds in enumerate(win.melds):
            for kong in (meld for meld in melds if meld.is_kong and owner != pays_all):
                yield from self._shares_of(kong, owner, pays_all)

    def _shares_of(self, kong: Meld, owner: int, pays_all: int | None) -> list[Payment]:
        value, name = VALUE[kong.tiles[0]], NAME[kong.tiles[0]]
        reason, doubling = ("concealed_kong", 2) if kong.kind == "concealed_kong" else ("kong", 1)
        if pays_all is not None:
            return [pay(pays_all, owner, "liable_kong", value, doubling * (SEATS - 1), name)]
        fed = kong.kind == "claimed_kong" and not kong.giver_declared and self.options["feeder_pays_kong"]
        if fed and kong.giver is not None:
            return [pay(kong.giver, owner, "fed_kong", value, SEATS - 1, name)]
        return [pay(seat, owner, reason, value, doubling, name) for seat in range(SEATS) if seat != owner]


def _way(win: Win) -> str:
    if win.giver is not None:
        return "robbed_kong" if win.robbed else "discard"
    after_exposed_kong = win.kongs_before and win.kongs_before[-1] != "concealed_kong"
    return "exposed_kong" if after_exposed_kong else "self_draw"
