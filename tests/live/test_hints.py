"""The hints that a table keeps up to date, against what the referee then does."""

from collections import Counter

import pytest

from paiyou.advice.hints.outlook import Refused
from paiyou.games import GAMES
from paiyou.live.hints import SeatHints
from tests.support.playing import choose, random_hand, wins_on_discards
from tests.support.staging import stage
from tests.support.trial_game import Trial


class Followed:
    """A hand whose seats get hints after every step, as at a live table."""

    def __init__(self, hand):
        self.hand, self._told = hand, 0
        self.hints = [SeatHints() for _ in hand.deal.hands]
        self._tell()

    def step(self, *move):
        self.hand.submit(*move) if move else self.hand.proceed()
        self._tell()

    def play(self, moves):
        for written in moves.split(", "):
            seat, move = written.split(" ", 1)
            while self.hand.in_window and move not in self.hand.asked.get(int(seat), ()):
                self.step(next(iter(self.hand.asked)), "pass") if self.hand.asked else self.step()
            self.step(int(seat), move)

    def _tell(self):
        news, self._told = self.hand.events(None, self._told), len(self.hand.told)
        for seat, hints in enumerate(self.hints):
            hints.update(self.hand, seat, news)


@pytest.mark.parametrize("game", [*GAMES, Trial.id])
def test_a_seat_is_offered_a_win_on_a_discard_just_when_its_hints_said_so(game, monkeypatch):
    monkeypatch.setitem(GAMES, Trial.id, Trial)
    met = Counter()
    for seed in range(40):
        hand, random = random_hand(game, seed, any_table=True)
        table = Followed(hand)
        while not hand.result:
            before = [hints.shown for hints in table.hints]
            was_open = hand.in_window
            table.step(*choose(hand, random)) if hand.asked else table.step()
            if (
                was_open
                or not (offer := hand.view(None).offer)
                or (offer.kong and not wins_on_discards(game))
            ):
                continue
            for seat in set(range(len(before))) - {offer.seat}:
                waits, now = before[seat].waits if before[seat] else (), table.hints[seat].shown
                promised = any(wait.tile == offer.tile and wait.by_discard for wait in waits)
                excused = now and now.refused in (
                    Refused(offer.tile, "passed_win"),
                    Refused(offer.tile, "not_declared"),
                )
                offered = "win" in hand.asked.get(seat, ())
                assert offered == (promised and not excused), (seed, seat)
                met[offered] += 1
    assert (met[True] > 10) == wins_on_discards(game)


def test_a_win_before_the_first_discard_is_no_longer_promised_after_it():
    table = Followed(stage("jiangchuan", "1z", "123789m45p123s11z", "2z", "3z", front="5z5z5z6z"))

    def share():
        return table.hints[1].shown.waits[0].by_self_draw

    assert share() == 12
    table.play("0 discard 1z, 1 discard 5z")
    assert share() == 3


@pytest.mark.parametrize(("suit", "share"), [("s", 1), ("p", 2)])
def test_hints_wait_for_a_sealed_choice_and_are_priced_by_its_mark(monkeypatch, suit, share):
    monkeypatch.setitem(GAMES, Trial.id, Trial)
    table = Followed(stage(Trial.id, "12p", "456789p789s55z67z", lots={"places": 1}, seats=2))
    table.play("0 give 12p, 1 give 67z")
    assert table.hints[1].shown is None
    table.play(f"0 lucky s, 1 lucky {suit}")
    assert table.hints[1].shown.waits[0].by_self_draw == share


def test_an_answered_window_is_not_taken_for_a_barred_win():
    table = Followed(stage("koudian", "123789m45p123s117z", "6p", "6p", passed_win="until_turn"))
    table.play("0 ready 7z, 1 discard 6p, 0 pass")
    assert table.hints[0].shown.refused is None
    table.play("2 discard 6p")
    assert table.hints[0].shown.refused == Refused("6p", "passed_win")
