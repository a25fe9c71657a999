"""The referee of one hand: it takes moves, checks them, and hands the answers to the hand's flow."""

from collections.abc import Callable, Sequence
from typing import Any

from paiyou.engine.asks import Answers, Ask, is_decided
from paiyou.engine.board import Board
from paiyou.engine.dealing import Deal
from paiyou.engine.events import Event, Told
from paiyou.engine.flow import Flow
from paiyou.engine.moves import IllegalMove, Move
from paiyou.engine.options import quote
from paiyou.engine.ruleset import Rules
from paiyou.engine.sight import view_of
from paiyou.engine.views import Result, View
from paiyou.tiles.kinds import Tile


class Hand:
    __slots__ = (
        "_answers",
        "_flow",
        "_sorted_moves",
        "ask",
        "asked",
        "board",
        "deal",
        "in_window",
        "moves",
        "rules",
        "times_asked",
        "told",
    )

    def __init__(self, rules: Rules, deal: Deal) -> None:
        self.rules = rules
        self.deal = deal
        self.board = Board(rules.setup, deal, rules.wild_kinds(deal.lots), rules.new_state())
        """For the engine and the game alone: it holds every secret."""
        self.told: Sequence[Told] = self.board.told
        self.moves: list[tuple[int, Move]] = []
        self.ask: Ask | None = None
        """The open question, or None once the hand is over."""
        self.asked: dict[int, list[Move]] = {}
        """The legal moves of each seat that has still to answer."""
        self.in_window = False
        self.times_asked = [0] * len(deal.hands)
        self._answers: dict[int, Move] = {}
        self._sorted_moves: dict[int | None, list[Move]] = {}
        self._flow = Flow(rules, self.board).play()
        self._go_on(None)
        self.board.told.clear()  # The view at the deal already shows whatever led to the first question.

    def __reduce__(self) -> tuple[Callable[..., "Hand"], tuple[Any, ...]]:
        """A generator can be neither copied nor pickled, so a hand is played again instead."""
        return _played_again, (self.rules, self.deal, self.moves, self.in_window)

    @property
    def result(self) -> Result | None:
        return self.board.result

    @property
    def turn(self) -> int | None:
        return self.board.turn

    def is_forced(self, seat: int) -> bool:
        return self.ask is not None and self.ask.forced and seat in self.asked

    def missing(self, seat: int) -> int:
        """How many tiles a seat lacks for a winning shape. Like `discards`, it spares building a view."""
        return self.board.players[seat].concealed.missing()

    def discards(self, seat: int) -> Sequence[Tile]:
        return self.board.players[seat].discarded

    def legal_moves(self) -> dict[int, list[Move]]:
        """A copy of `asked`, with seats and moves sorted."""
        legal = {}
        for seat in sorted(self.asked) if len(self.asked) > 1 else self.asked:
            legal[seat] = self._sorted_moves[seat][:]
        return legal

    def view(self, viewer: int | None) -> View:
        return view_of(self.board, viewer, self._sorted_moves[viewer][:] if viewer in self.asked else [])

    def events(self, viewer: int | None, start: int = 0) -> list[Event]:
        return [own if seat == viewer else public for seat, own, public in self.told[start:]]

    def apply(self, seat: int, move: Move) -> None:
        """Make a move, and play on to the next decision."""
        self.submit(seat, move)
        if self.in_window and not self.asked:
            self._go_on(self._answers)

    def submit(self, seat: int, move: Move) -> None:
        """Make a move, but stop in a claim window, even one that is decided or asks nobody.

        A live table calls `proceed` a moment later, so that its pace doesn't show who could have claimed.
        """
        ask, asked = self.ask, self.asked
        if ask is None or move not in asked.get(seat, ()):
            raise IllegalMove(self._why_illegal(seat, move))
        self.moves.append((seat, move))
        self._answers[seat] = move
        del asked[seat]
        if self.in_window:
            if asked and is_decided(ask, self._answers, self.rules.resolve):
                asked.clear()
            return
        if ask.kind == "sealed":
            self.board.seal(seat, move)
        if not asked:
            self._go_on(self._answers)

    def proceed(self) -> None:
        """Carry out the claim window's outcome, if it has one yet."""
        if self.in_window and not self.asked:
            self._go_on(self._answers)

    def _go_on(self, answers: Answers | None) -> None:
        """Play on to the next question. There are no answers before the first."""
        self._answers = {}
        try:
            self.ask = ask = next(self._flow) if answers is None else self._flow.send(answers)
        except StopIteration:
            self.ask, self.in_window = None, False
            return
        self.in_window = ask.kind == "claim"
        if ask.moves:
            self.asked = ask.moves.copy()
            for seat, moves in ask.moves.items():
                self._sorted_moves[seat] = sorted(moves)
                self.times_asked[seat] += 1
            if ask.kind == "sealed":
                self.board.begin_choice(ask.moves)

    def _why_illegal(self, seat: int, move: Move) -> str:
        if self.result:
            return "the hand is over"
        if seat not in self.asked:
            return f"seat {seat} has nothing to decide now"
        return f"seat {seat} cannot play {quote(move)}: its moves are {', '.join(sorted(self.asked[seat]))}"


def _played_again(rules: Rules, deal: Deal, moves: Sequence[tuple[int, Move]], in_window: bool) -> Hand:
    hand = Hand(rules, deal)
    for seat, move in moves:
        hand.proceed()
        hand.submit(seat, move)
    if not in_window:
        hand.proceed()
    return hand


class SeatAt:
    """One seat's window on a hand: its legal moves and its view, and nothing else."""

    __slots__ = ("_hand", "_seat")

    def __init__(self, hand: Hand, seat: int) -> None:
        self._hand = hand
        self._seat = seat

    @property
    def legal(self) -> list[Move]:
        return self._hand.asked[self._seat]

    def view(self) -> View:
        return self._hand.view(self._seat)
