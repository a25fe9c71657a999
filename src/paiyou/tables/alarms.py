"""What a table is waiting for, and until when. The alarms follow from the room's state."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import SystemRandom
from typing import Literal, NamedTuple, TypeAlias

from paiyou.engine.hand import Hand
from paiyou.tables.room import Room

_Span: TypeAlias = tuple[int, int]

_random = SystemRandom()


@dataclass(frozen=True)
class Pace:
    """In milliseconds. A pair is a range to pick from."""

    second: int = 1000
    """The unit of the turn clock."""
    beat: _Span = (450, 600)
    long_beat: _Span = (600, 2600)
    long_beat_share: float = 0.15
    bot_turn: _Span = (500, 1100)
    bot_claim: _Span = (150, 400)
    """Within the shortest beat, so that a bot's pass never shows."""
    opening: int = 2600
    """Added to a hand's first turn for each ceremony shown before it."""
    result: int = 30_000
    result_unattended: int = 6000
    disclosure: int = 2500
    vote: int = 60_000
    pause: int = 30 * 60_000
    sleep: int = 15_000
    unload: int = 60_000
    close: int = 24 * 3_600_000


class Alarm(NamedTuple):
    kind: Literal["beat", "auto", "time_out", "next_hand", "deal", "count", "resume", "sleep", "unload"]
    seat: int = 0
    occasion: int = 0
    """Tells an alarm from the last one of its kind."""


class Alarms:
    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self.asleep = True
        self._due: dict[Alarm, int] = {}
        self._silent: set[Alarm] = set()

    def update(self, room: Room, now: int, attended: bool, watched: bool) -> None:
        """Keep the alarms that still apply, with their times, and set the new ones."""
        self.asleep = self.asleep and not attended
        self._silent.clear()
        wanted = [] if watched else [(Alarm("unload"), now + self.pace.unload)]
        if not self.asleep:
            wanted += [] if attended else [(Alarm("sleep"), now + self.pace.sleep)]
            wanted += self._for_room(room, now)
        self._due = {alarm: self._due.get(alarm, time) for alarm, time in wanted}

    def next(self) -> tuple[int, Alarm] | None:
        return min(
            ((time, alarm) for alarm, time in self._due.items() if alarm not in self._silent), default=None
        )

    def time_out_at(self, room: Room, seat: int) -> int | None:
        return self._due.get(Alarm("time_out", seat, room.prompt_id(seat) or 0))

    def next_hand_at(self) -> int | None:
        return min((time for alarm, time in self._due.items() if alarm.kind == "next_hand"), default=None)

    def _for_room(self, room: Room, now: int) -> Iterator[tuple[Alarm, int]]:
        pace = self.pace
        if room.vote:
            yield Alarm("count", occasion=room.vote.opened_at), room.vote.opened_at + pace.vote
        if room.paused_at is not None:
            yield Alarm("resume"), room.paused_at + pace.pause
        if room.is_held:
            return
        if room.dealing:
            yield Alarm("deal", occasion=room.deals), now + pace.disclosure
        elif room.phase == "between":
            if all(sitter.ready or sitter.auto for sitter in room.seating):
                yield Alarm("next_hand", occasion=1), now + pace.result_unattended
            if room.settings.turn_seconds:
                yield Alarm("next_hand"), now + pace.result
        elif room.phase == "playing" and room.hand:
            yield from self._for_hand(room, room.hand, now)

    def _for_hand(self, room: Room, hand: Hand, now: int) -> Iterator[tuple[Alarm, int]]:
        pace = self.pace
        if hand.in_window:
            # Some beats are long for no reason, so that a long one doesn't show that a player could claim.
            beat = Alarm("beat", occasion=len(hand.board.told))
            yield (
                beat,
                now
                + _random.randint(
                    *(pace.long_beat if _random.random() < pace.long_beat_share else pace.beat)
                ),
            )
            if hand.asked:
                self._silent.add(beat)
        if not hand.moves and room.dealt:
            now += pace.opening * (2 if room.dealt.number == 1 else 1)
        for seat, moves in hand.asked.items():
            sitter, prompt = room.seating[seat], room.prompt_id(seat) or 0
            no_choice = (
                hand.board.players[seat].declared and len(moves) == 1 and moves[0].startswith("discard")
            )
            if sitter.who.bot or sitter.auto or no_choice:
                thinking = _random.randint(*(pace.bot_claim if hand.in_window else pace.bot_turn))
                yield Alarm("auto", seat, prompt), now + thinking
            if room.settings.turn_seconds:
                yield Alarm("time_out", seat, prompt), now + room.settings.turn_seconds * pace.second
