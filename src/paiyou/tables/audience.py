"""A table's open sockets, and what each of them has been told."""

from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import asdict, replace

from paiyou.advice.outlook import Outlook
from paiyou.engine.hand import Hand
from paiyou.refusal import Refusal
from paiyou.tables.alarms import Alarms
from paiyou.tables.messages import Hints, NewHand, Play, RoomChanged, RoomView, ServerMessage, Snapshot, State
from paiyou.tables.room import Room
from paiyou.tables.showing import deadline_for, outlook_for, prompt_for
from paiyou.tables.whereabouts import Proximity

MAX_WATCHERS = 20
MAX_SOCKETS_A_PLAYER = 4

_NOT_FOR_WATCHERS = Proximity([], [], home_network=False)


class Listener(Protocol):
    """One socket. Its methods never wait, so a slow phone cannot hold up the table."""

    def send(self, message: ServerMessage | bytes) -> None: ...

    def close(self, reason: str) -> None: ...


@dataclass
class _Viewer:
    player: str | None
    greeted: bool = False
    asked: tuple[int | None, int | None] = (None, None)
    """The id of its prompt, and the deadline that it sees."""
    outlook: Outlook | None = None


class Audience:
    def __init__(self, build: str) -> None:
        self._build = build
        self._viewers: dict[Listener, _Viewer] = {}
        self._room: RoomView | None = None
        self._hand: Hand | None = None
        self._events_told = 0

    def __bool__(self) -> bool:
        return bool(self._viewers)

    @property
    def online(self) -> set[str]:
        return {viewer.player for viewer in self._viewers.values() if viewer.player}

    def admit(self, listener: Listener, player: str | None) -> None:
        """Add a seated player's socket, or with None a watcher's."""
        same = [other for other, viewer in self._viewers.items() if viewer.player == player]
        if player is None and len(same) >= MAX_WATCHERS:
            raise Refusal("too_many_watchers", f"a table takes {MAX_WATCHERS} watchers")
        if player and len(same) >= MAX_SOCKETS_A_PLAYER:
            # The oldest is most likely one that a suspended phone left behind.
            self._dismiss(same[0], "replaced")
        self._viewers[listener] = _Viewer(player)

    def remove(self, listener: Listener) -> None:
        self._viewers.pop(listener, None)

    def dismiss_all(self, reason: str) -> None:
        for listener in list(self._viewers):
            self._dismiss(listener, reason)

    def relay(self, message: ServerMessage | bytes) -> None:
        """Talk goes to the seats, and not to watchers."""
        for listener, viewer in self._viewers.items():
            if viewer.player:
                listener.send(message)

    def publish(self, room: Room, view: RoomView, alarms: Alarms, now: int) -> None:
        """Tell each viewer what has changed for it. A viewer for whom nothing has is sent nothing."""
        changes = {}
        if self._room and view != self._room:
            changes = {name: new for name, new in asdict(view).items() if new != getattr(self._room, name)}
        hand, seats = room.hand, room.seating.players
        told = len(hand.board.told) if hand else 0
        for listener, viewer in list(self._viewers.items()):
            if viewer.player and viewer.player not in seats:
                self._dismiss(listener, "not_seated")
                continue
            seat = seats[viewer.player] if viewer.player else None
            prompt, deadline = prompt_for(room, seat), deadline_for(room, seat, alarms)
            asked = prompt.id if prompt else None, deadline
            clock = None if deadline is None else max(0, deadline - now)
            if not viewer.greeted:
                shown = view if viewer.player else replace(view, proximity=_NOT_FOR_WATCHERS)
                seen = hand.view(seat) if hand else None
                listener.send(State(Snapshot(self._build, now, shown, seat, seen, clock, prompt)))
            else:
                events = hand.events(seat, self._events_told) if hand and hand is self._hand else []
                if hand is not self._hand:
                    listener.send(NewHand(hand.view(seat) if hand else None, seat))
                if events or asked != viewer.asked:
                    listener.send(Play(events, clock, prompt))
                if own := {
                    name: new for name, new in changes.items() if viewer.player or name != "proximity"
                }:
                    listener.send(RoomChanged(own))
            tiles_moved = not viewer.greeted or hand is not self._hand or told != self._events_told
            if tiles_moved and (outlook := outlook_for(room, seat)) != viewer.outlook:
                listener.send(Hints(outlook))
                viewer.outlook = outlook
            viewer.greeted, viewer.asked = True, asked
        self._room, self._hand, self._events_told = view, hand, told

    def _dismiss(self, listener: Listener, reason: str) -> None:
        self.remove(listener)
        listener.close(reason)
