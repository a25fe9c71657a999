"""What a table is waiting for, and until when. The alarms follow from the room's state.

None is stored, so a table that is loaded anew gives every player the whole of their time again.
"""

from collections.abc import Collection
from dataclasses import dataclass
from random import SystemRandom
from typing import Literal, TypeAlias

from msgspec import Struct

from paiyou.engine.events import Choosing, Drew, Exchanged, Marked, SetAside
from paiyou.engine.hand import Hand
from paiyou.live.bot_pool import plain_move
from paiyou.rooms import entries as e
from paiyou.rooms.commands import leave
from paiyou.rooms.delays import NO_DELAYS, Delays
from paiyou.rooms.room import Room

_Span: TypeAlias = tuple[int, int]

_random = SystemRandom()
_GRAIN = 1000
_NEVER = 2**62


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
    """Added to a turn for each ceremony shown before it: the deal, an exchange, a win in mid-hand."""
    result: int = 30_000
    result_unattended: int = 6000
    disclosure: int = 10_000
    """The longest wait for a phone's part in the shuffle. A deal goes ahead as soon as all are in."""
    vote: int = 60_000
    pause: int = 30 * 60_000
    absence: int = 30_000
    """A player who has been offline for so long is absent."""
    overdue: int = 60_000
    """How long a table with no turn clock waits, before the others may put a seat on auto-play."""
    gathering: int = 20_000
    """How long a quick match waits for people, before it may start with bots."""
    eviction: int = 30_000
    """How long a quick match that has yet to start keeps the seat of someone who is offline."""
    sleep: int = 15_000
    unload: int = 60_000
    close: int = 24 * 3_600_000
    abandoned: int = 3_600_000
    """When a circle's table that is not in a match, and whose players are all offline, is closed."""
    heartbeat: int = 30_000
    """How often the server notes that it is up."""


class Alarm(Struct, frozen=True, gc=False):
    kind: (
        Literal["beat", "auto", "time_out", "next_hand", "promise", "deal", "count", "resume"]
        | Literal["absence", "overdue", "gathering", "eviction", "sleep", "unload"]
    )
    seat: int = 0
    occasion: int = 0
    """Tells an alarm from the last one of its kind."""


class Alarms:
    __slots__ = ("_due", "_earlier", "asleep", "delays", "pace", "time_outs", "upcoming")

    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self.asleep = True
        self.delays = NO_DELAYS
        self.upcoming: tuple[int, Alarm] | None = None
        self.time_outs: dict[int | None, int] = {}
        """By seat."""
        self._due: dict[Alarm, int] = {}
        self._earlier: dict[Alarm, int] = {}

    def update(
        self, room: Room, now: int, online: Collection[str], watched: bool, promised: int | None
    ) -> None:
        """Keep the alarms that still apply, with their times, and set the new ones.

        `promised` is the time until which a newcomer's commitment is awaited.
        """
        attended = bool(online)
        self.asleep = self.asleep and not attended
        self._earlier, self._due, self.time_outs, self.upcoming = self._due, {}, {}, None
        if not watched:
            self._set(Alarm("unload"), now + self.pace.unload)
        if not self.asleep:
            if not attended:
                self._set(Alarm("sleep"), now + self.pace.sleep)
            elif room.vote:
                self._set(Alarm("count", occasion=room.vote.opened_at), now + self.pace.vote)
            self._for_room(room, now, promised)
        if not room.kind.has_host and room.phase == "waiting" and not room.dealing:
            for player in room.seating.players.keys() - online:
                self._set(
                    Alarm("eviction", room.seating.players[player], hash(player)), now + self.pace.eviction
                )
        if room.kind.takes_guests:
            self.delays = self._delays(room, now, online)

    def due(self, now: int) -> Alarm | None:
        return self.upcoming[1] if self.upcoming and self.upcoming[0] <= now else None

    def silence(self, alarm: Alarm) -> None:
        """It stays set for as long as it applies, but rings no more."""
        self._due[alarm] = _NEVER

    def is_set(self, alarm: Alarm) -> bool:
        return alarm in self._due

    def time_of(self, kind: str) -> int | None:
        return min((time for alarm, time in self._due.items() if alarm.kind == kind), default=None)

    def _set(self, alarm: Alarm, time: int, *, rings: bool = True) -> int:
        self._due[alarm] = time = self._earlier.get(alarm, time)
        if rings and time != _NEVER and (not self.upcoming or time < self.upcoming[0]):
            self.upcoming = time, alarm
        return time

    def _has_lasted(self, alarm: Alarm, span: int, now: int) -> bool:
        """Whether the alarm has applied for so long. It rings once, then."""
        time = self._earlier.get(alarm, now + span)
        return self._set(alarm, time, rings=time > now) <= now

    def _delays(self, room: Room, now: int, online: Collection[str]) -> Delays:
        pace, people = self.pace, room.seating.in_play
        absent = tuple(
            seat
            for player, seat in people.items()
            if player not in online
            and self._has_lasted(Alarm("absence", seat, hash(player)), pace.absence, now)
        )
        if not room.in_match:
            if room.kind.has_host:
                return Delays(absent, anyone_starts=room.host in absent)
            return Delays(absent, anyone_starts=self._has_lasted(Alarm("gathering"), pace.gathering, now))
        hand = room.hand
        if room.settings.turn_seconds or room.is_held or room.dealing or not hand:
            return Delays(absent)
        if not self._has_lasted(Alarm("overdue", room.deals, len(hand.told)), pace.overdue, now):
            return Delays(absent)
        if room.phase == "between":
            return Delays(absent, tuple(seat for seat in people.values() if not room.seating[seat].ready))
        # In a claim window it names everyone, or it would show who can claim.
        return Delays(absent, tuple(seat for seat in people.values() if hand.in_window or seat in hand.asked))

    def _for_room(self, room: Room, now: int, promised: int | None) -> None:
        pace = self.pace
        if room.paused_at is not None:
            self._set(Alarm("resume"), now + pace.pause)
        if room.is_held:
            return
        if room.dealing and promised is not None:
            self._set(Alarm("promise", occasion=promised), promised)
        elif room.dealing:
            self._set(Alarm("deal", occasion=room.deals), now + pace.disclosure)
        elif room.phase == "between":
            if all(sitter.ready or sitter.auto for sitter in room.seating):
                self._set(Alarm("next_hand", occasion=1), now + pace.result_unattended)
            if room.settings.turn_seconds:
                self._set(Alarm("next_hand"), now + pace.result)
        elif room.phase == "playing" and room.hand:
            self._for_hand(room, room.hand, now)

    def _for_hand(self, room: Room, hand: Hand, now: int) -> None:
        pace = self.pace
        if hand.in_window:
            self._set(Alarm("beat", 0, len(hand.told)), now + self._beat(), rings=not hand.asked)
        if not hand.moves and room.dealt:
            now += pace.opening * (2 if room.dealt.number == 1 else 1)
        elif _has_just_announced(hand):
            now += pace.opening
        for seat in hand.asked:
            sitter, prompt = room.seating[seat], room.prompt_id(seat) or 0
            if sitter.who.bot or sitter.auto or hand.is_forced(seat):
                thinking = _random.randint(*(pace.bot_claim if hand.in_window else pace.bot_turn))
                self._set(Alarm("auto", seat, prompt), now + thinking)
            if seconds := room.settings.turn_seconds:
                self.time_outs[seat] = self._set(Alarm("time_out", seat, prompt), now + seconds * pace.second)

    def _beat(self) -> int:
        """The pause after a discard. Some are long at random, so a long one gives no claim away."""
        kind, length = divmod(_random.random() * _GRAIN, 1)
        least, most = self.pace.long_beat if kind < self.pace.long_beat_share * _GRAIN else self.pace.beat
        return least + int(length * (most - least))


def _has_just_announced(hand: Hand) -> bool:
    for _, event, _ in reversed(hand.told):
        if not isinstance(event, Drew | Marked | Choosing):
            return isinstance(event, Exchanged | SetAside)
    return False


def entries_when_rung(alarm: Alarm, room: Room) -> list[e.Entry]:
    match alarm.kind:
        case "time_out" if room.hand:
            return [e.Moved(alarm.seat, plain_move(room.rules, room.hand.view(alarm.seat)), "clock")]
        case "next_hand":
            return [e.Fixed()]
        case "deal":
            return [e.Dealt()]
        case "resume":
            return [e.Resumed()]
        case "count" if room.vote:
            return [e.Counted(bool(room.vote.outcome(room.voters, time_is_up=True)))]
        case "eviction":
            return leave(room, alarm.seat)
    return []
