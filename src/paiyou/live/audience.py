"""A table's open sockets, and what each of them has been told."""

import logging
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import astuple, replace

from paiyou.engine.events import Event
from paiyou.engine.hand import Hand
from paiyou.live.alarms import Alarms
from paiyou.live.hints import SeatHints
from paiyou.live.room_views import prompt_for
from paiyou.protocol.messages import (
    Hints,
    NewHand,
    Play,
    RoomChanged,
    RoomView,
    Said,
    Snapshot,
    State,
    encode,
)
from paiyou.protocol.proximity import NOTHING_KNOWN
from paiyou.refusal import Refusal
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Seating

MAX_WATCHERS = 20
MAX_SOCKETS_A_PLAYER = 4

log = logging.getLogger(__name__)


class Listener(Protocol):
    """One socket. Its methods never wait, so a slow phone cannot hold up the table."""

    def send(self, text: bytes) -> None: ...

    def send_sound(self, clip: bytes) -> None: ...

    def close(self, reason: str) -> object: ...


@dataclass(slots=True)
class _Viewer:
    player: str | None
    seat: int | None = None
    greeted: bool = False
    prompt: int | None = None
    deadline: int | None = None
    hints: SeatHints = field(default_factory=SeatHints)


class Audience:
    __slots__ = ("_build", "_events_told", "_hand", "_has_newcomers", "_room", "_viewers", "online")

    def __init__(self, build: str) -> None:
        self._build = build
        self._viewers: dict[Listener, _Viewer] = {}
        self._room: RoomView | None = None
        self._hand: Hand | None = None
        self._events_told = 0
        self._has_newcomers = False
        self.online: set[str] = set()

    def __len__(self) -> int:
        return len(self._viewers)

    def admit(self, listener: Listener, player: str | None) -> None:
        """Add a seated player's socket, or with None a watcher's."""
        same = [other for other, viewer in self._viewers.items() if viewer.player == player]
        if player is None and len(same) >= MAX_WATCHERS:
            raise Refusal("too_many_watchers", f"a table takes {MAX_WATCHERS} watchers")
        if player and len(same) >= MAX_SOCKETS_A_PLAYER:
            # The oldest is most likely one that a suspended phone left behind.
            self._dismiss(same[0], "replaced")
        self._viewers[listener] = _Viewer(player)
        self._has_newcomers = True
        self._list_online()

    def remove(self, listener: Listener) -> None:
        self._viewers.pop(listener, None)
        self._list_online()

    def dismiss(self, reason: str, player: str | None = None) -> None:
        """Close a player's sockets, or all."""
        for listener, viewer in list(self._viewers.items()):
            if player in (None, viewer.player):
                self._dismiss(listener, reason)

    def relay(self, talk: Said | bytes) -> None:
        """A remark or a clip goes to the seats, and not to watchers."""
        for listener in (each for each, viewer in self._viewers.items() if viewer.player):
            if isinstance(talk, bytes):
                listener.send_sound(talk)
            else:
                listener.send(encode(talk))

    def publish(self, room: Room, view: RoomView, alarms: Alarms, now: int) -> None:
        """Tell each viewer what has changed for it. A viewer for whom nothing has is sent nothing."""
        hand, is_new_hand = room.hand, room.hand is not self._hand
        if view is not self._room or is_new_hand or self._has_newcomers:
            for viewer in self._find_seats(room.seating):
                if hand and not is_new_hand:
                    viewer.greeted, self._has_newcomers = False, True  # Seated as the match ended.
                else:
                    is_new_hand = True
        if is_new_hand:
            self._tell_of_deal(hand)
        news = self._tell_of_play(room, hand, alarms, now) if hand else []
        if self._room and view is not self._room:
            self._tell_of_changes(self._room, view)
        if self._has_newcomers:
            self._greet(room, view, now)
        if room.settings.hints != "none" and (news or is_new_hand or self._has_newcomers):
            try:
                self._give_hints(hand, None if is_new_hand or self._has_newcomers else news)
            except Exception:
                log.exception("A hint failed")  # It is not worth stopping the table for.
        self._room, self._has_newcomers = view, False

    def _find_seats(self, seating: Seating) -> list[_Viewer]:
        """Gives those who have moved to another seat. Whoever waits for a seat sees what a watcher does."""
        for player in self.online - seating.players.keys():
            self.dismiss("not_seated", player)
        moved = []
        for viewer in self._viewers.values():
            was, viewer.seat = viewer.seat, seating.in_play.get(viewer.player or "")
            if viewer.greeted and was != viewer.seat:
                moved.append(viewer)
        return moved

    def _tell_of_deal(self, hand: Hand | None) -> None:
        self._hand, self._events_told = hand, len(hand.told) if hand else 0
        for listener, viewer in self._viewers.items():
            if viewer.greeted:
                viewer.prompt = viewer.deadline = None
                listener.send(encode(NewHand(hand.view(viewer.seat) if hand else None, viewer.seat)))

    def _tell_of_play(self, room: Room, hand: Hand, alarms: Alarms, now: int) -> list[Event]:
        """Gives the new events, as an onlooker sees them."""
        told = self._events_told
        self._events_told = len(hand.told)
        news, involved = [], list[int | None](hand.asked)
        for whose, own, public in hand.told[told:]:
            news.append(public)
            if own is not public:
                involved.append(whose)
        # Everyone sees the clock of a turn or a sealed choice. In a claim window a seat sees only its own.
        turn_ends = None if hand.in_window else max(alarms.time_outs.values(), default=None)
        for_onlookers = encode(Play(news, _clock(turn_ends, now)))
        for listener, viewer in self._viewers.items():
            seat, text, prompt_id, deadline = viewer.seat, for_onlookers, None, turn_ends
            if seat in involved:
                prompt, deadline = prompt_for(room, seat), alarms.time_outs.get(seat, turn_ends)
                text = encode(Play(hand.events(seat, told), _clock(deadline, now), prompt))
                prompt_id = prompt.id if prompt else None
            if viewer.greeted and (news or prompt_id != viewer.prompt or deadline != viewer.deadline):
                listener.send(text)
            viewer.prompt, viewer.deadline = prompt_id, deadline
        return news

    def _tell_of_changes(self, old: RoomView, new: RoomView) -> None:
        fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
        changes = {name: value for name, before, value in fields if value != before}
        for_seats = for_watchers = encode(RoomChanged(changes)) if changes else None
        if changes.pop("proximity", None):
            for_watchers = encode(RoomChanged(changes)) if changes else None
        for listener, viewer in self._viewers.items():
            if viewer.greeted and (text := for_seats if viewer.player else for_watchers):
                listener.send(text)

    def _greet(self, room: Room, view: RoomView, now: int) -> None:
        for listener, viewer in self._viewers.items():
            if not viewer.greeted:
                viewer.greeted, seat = True, viewer.seat
                shown = view if viewer.player else replace(view, proximity=NOTHING_KNOWN)
                seen, clock = room.hand.view(seat) if room.hand else None, _clock(viewer.deadline, now)
                next_seat = room.seating.players.get(viewer.player or "") if seat is None else None
                snapshot = Snapshot(
                    self._build, now, shown, seat, seen, clock, prompt_for(room, seat), next_seat
                )
                listener.send(encode(State(snapshot)))

    def _give_hints(self, hand: Hand | None, news: list[Event] | None) -> None:
        """With None for the news, every seat's are worked out afresh."""
        for listener, viewer in self._viewers.items():
            if viewer.seat is not None and viewer.hints.update(hand, viewer.seat, news):
                listener.send(encode(Hints(viewer.hints.shown)))

    def _list_online(self) -> None:
        self.online = {viewer.player for viewer in self._viewers.values() if viewer.player}

    def _dismiss(self, listener: Listener, reason: str) -> None:
        self.remove(listener)
        listener.close(reason)


def _clock(deadline: int | None, now: int) -> int | None:
    return None if deadline is None else max(0, deadline - now)
