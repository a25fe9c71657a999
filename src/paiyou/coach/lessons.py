"""Plays a lesson's stage through the engine, and lays it out for a client that knows no rules."""

from collections import deque
from collections.abc import Mapping
from importlib import import_module

from msgspec import Struct

from paiyou.coach.staging import staged_deal
from paiyou.engine.events import Event
from paiyou.engine.hand import Hand
from paiyou.engine.moves import PASS, IllegalMove, Move, by_verb
from paiyou.engine.views import View
from paiyou.games import rules_for
from paiyou.games.parts.lessons import LEARNER, Stage
from paiyou.records.replay import read_move
from paiyou.records.shuffle import SEED_BYTES, SeededChance


class Exercise(Struct, frozen=True):
    """One of the learner's decisions."""

    moves: dict[str, list[str]]
    """The legal ones, as in a prompt."""
    answer: Move
    events: list[Event]
    """What follows from the answer, up to the next decision."""


class PlayedLesson(Struct, frozen=True):
    view: View
    """The learner's, at the first decision."""
    exercises: list[Exercise]


def stages_of(game: str) -> Mapping[str, Stage]:
    stages: Mapping[str, Stage] = import_module(f"paiyou.games.{game}.lessons").LESSONS
    return stages


def play_lesson(game: str, stage: Stage) -> PlayedLesson:
    """Raises `IllegalMove` if the script breaks the rules, or leaves out one of the learner's decisions."""
    hand, script = _opened(game, stage), deque(map(read_move, stage.moves.split(",")))
    _play_others(hand, script)
    view, exercises = hand.view(LEARNER), []
    while script:
        seat, answer = script.popleft()
        legal, told = hand.asked.get(seat, []), len(hand.told)
        hand.apply(seat, answer)
        _play_others(hand, script)
        exercises.append(Exercise(by_verb(legal), answer, hand.events(LEARNER, told)))
    return PlayedLesson(view, exercises)


def _opened(game: str, stage: Stage) -> Hand:
    rules, chance = rules_for(game, stage.options), SeededChance(bytes(SEED_BYTES), "lessons")
    deal = staged_deal(
        rules.setup, stage.hands, stage.front, stage.back, stage.dealer, stage.lots, chance=chance
    )
    hand = Hand(rules, deal)
    while hand.ask and stage.opens_at is not None:
        if hand.ask.kind == "turn" and hand.view(None).draws_left <= stage.opens_at:
            break
        _play_idly(hand, next(iter(hand.asked)))
    return hand


def _play_others(hand: Hand, script: deque[tuple[int, Move]]) -> None:
    """Play on until the learner has something to decide, or the script's last move has had its effect."""
    while hand.asked and (script or hand.in_window):
        seat, move = script[0] if script else (LEARNER, "")
        idle = [each for each in hand.asked if each != LEARNER or hand.is_forced(each)]
        if move in hand.asked.get(seat, ()):
            if seat == LEARNER:
                return
            hand.apply(*script.popleft())
        elif idle:
            _play_idly(hand, idle[0])
        else:
            raise IllegalMove(f"the script has none of the learner's moves: {', '.join(hand.asked[LEARNER])}")


def _play_idly(hand: Hand, seat: int) -> None:
    view = hand.view(seat)
    wishes = (hand.rules.fallback(view), PASS, f"discard {view.drawn}", *view.legal)
    hand.apply(seat, next(move for move in wishes if move and move in view.legal))
