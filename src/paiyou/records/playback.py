"""A record laid out for a viewer that knows no rules: each seat's view at the deal, and every event after."""

from msgspec import Struct

from paiyou.engine.events import Event
from paiyou.engine.hand import Hand
from paiyou.engine.views import View
from paiyou.records.replay import ReplayResult


class Step(Struct, frozen=True, array_like=True, omit_defaults=True):
    event: Event
    for_others: Event | None = None
    """What the other seats were told instead, if that differs."""


class Playback(Struct, frozen=True):
    views: list[View]
    steps: list[Step]
    move_steps: list[int]
    """For each move of the record, how many steps come before it."""
    error: str | None
    """Why it stops early, if a move was illegal."""


def playback_of(replayed: ReplayResult) -> Playback:
    hand = Hand(replayed.hand.rules, replayed.hand.deal)
    views, move_steps = [hand.view(seat) for seat in range(len(hand.deal.hands))], []
    for seat, move in replayed.hand.moves:
        move_steps.append(len(hand.told))
        hand.apply(seat, move)
    steps = [Step(own, None if public is own else public) for _, own, public in hand.told]
    return Playback(views, steps, move_steps, replayed.error)
