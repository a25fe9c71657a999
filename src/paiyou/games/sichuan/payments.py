"""Who pays whom in Sichuan: for a win, after a 杠上炮, and at an empty wall."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from paiyou.engine.board import Board
from paiyou.engine.options import OptionValue
from paiyou.engine.player import Player
from paiyou.engine.scoring import Payment, Score, Win, pay
from paiyou.games.sichuan.patterns import fan_of, patterns_of, value_of
from paiyou.tiles.kinds import Tile


@dataclass
class SeatState:
    void: tuple[Tile, ...]
    kong_income: list[Sequence[Payment]]
    """For each of its kongs in order, the payments that it still has."""

    def holds_void(self, player: Player) -> bool:
        return bool(self.void) and any(player.concealed.counts[self.void[0] : self.void[-1] + 1])


def is_fed(win: Win, options: Mapping[str, OptionValue]) -> bool:
    """Whether it came for a claimed kong, whose discarder pays for it. That kong is the last meld."""
    after_claim = bool(win.kongs_before) and win.kongs_before[-1] == "claimed_kong"
    return after_claim and options["fed_kong_flower"] == "feeder"


def for_win(win: Win, options: Mapping[str, OptionValue]) -> Score:
    patterns = patterns_of(win, options)
    by, giver = ("fed_kong", win.melds[win.winner][-1].giver) if is_fed(win, options) else (win.by, win.giver)
    bonus = options["self_draw"] if by == "self_draw" else None
    value = value_of(fan_of(patterns) + (bonus == "add_fan"), options)
    payers = win.losers if giver is None else [giver]
    payments = [pay(payer, win.winner, by, 1, value) for payer in payers]
    if bonus == "add_base":
        payments += [pay(payer, win.winner, "self_draw_bonus", 1) for payer in payers]
    return Score(by, patterns, value, payments)


def for_kong_shot(
    earned: Sequence[Payment], wins: Sequence[Win], options: Mapping[str, OptionValue]
) -> list[Payment]:
    """A player who deals in straight after a kong (杠上炮) loses what that kong earned."""
    if not earned or len(wins) > 1 or options["kong_shot"] == "refund":
        return _returned(earned, "kong_refund")
    first = earned[0]
    return [pay(first.payee, wins[0].winner, "kong_transfer", first.points, len(earned), first.tile)]


def at_empty_wall(board: Board[list[SeatState]], options: Mapping[str, OptionValue]) -> Iterator[Payment]:
    players, states = board.in_play, board.state
    clean = [player for player in players if not states[player.seat].holds_void(player)]
    ready = {player.seat: value for player in clean if (value := _best_wait(board, player, options))}
    for player in players:
        if player.seat in ready:
            continue
        if options["flower_pig"] and player not in clean:
            yield from (pay(player.seat, other.seat, "flower_pig", int(options["cap"])) for other in clean)
        else:
            yield from (pay(player.seat, seat, "not_ready", 1, value) for seat, value in ready.items())
        for earned in states[player.seat].kong_income:
            yield from _returned(earned, "tax_refund")


def _best_wait(board: Board[list[SeatState]], player: Player, options: Mapping[str, OptionValue]) -> int:
    """Its value for the tiles alone, however it might have come. With no wait it is 0."""
    melds = [each.melds for each in board.players]
    wins = (
        Win(
            winner=player.seat,
            dealer=board.dealer,
            concealed=player.concealed.plus(wait),
            tile=wait,
            melds=melds,
            declared=(),
        )
        for wait in player.concealed.waits()
    )
    return max((value_of(fan_of(patterns_of(win, options)), options) for win in wins), default=0)


def _returned(earned: Sequence[Payment], reason: str) -> list[Payment]:
    return [pay(each.payee, each.payer, reason, each.points, tile=each.tile) for each in earned]
