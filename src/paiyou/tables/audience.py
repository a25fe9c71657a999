"""A table's open sockets, and what each of them has been told."""

from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import asdict, replace

from paiyou.advice.outlook import Outlook, Prices
from paiyou.engine.events import Event
from paiyou.engine.hand import Hand
from paiyou.refusal import Refusal
from paiyou.tables.alarms import Alarms
from paiyou.tables.hinting import may_change, outlook_of
from paiyou.tables.messages import Hints, NewHand, Play, RoomChanged, RoomView, ServerMessage, Snapshot, State
from paiyou.tables.room import Room
from paiyou.tables.showing import prompt_for
from paiyou.tables.whereabouts import Proximity

MAX_WATCHERS = 20
MAX_SOCKETS_A_PLAYER = 4

_NOT_FOR_WATCHERS = Proximity([], [], home_network=False)


class Listener(Protocol):
    """One socket. Its methods never wait, so a slow phone cannot hold up the table."""

    def send(self, *messages: ServerMessage | bytes) -> None: ...

    def close(self, reason: str) -> object: ...


@dataclass(slots=True)
class _Viewer:
    player: str | None
    greeted: bool = False
    asked: tuple[int | None, int | None] = (None, None)
    """The id of its prompt, and the deadline that it sees."""
    outlook: Outlook | None = None
    prices: Prices = field(default_factory=dict)


class Audience:
    def __init__(self, build: str) -> None:
        self._build = build
        self._viewers: dict[Listener, _Viewer] = {}
        self._room: RoomView | None = None
        self._hand: Hand | None = None
        self._events_told = 0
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
        self._list_online()

    def remove(self, listener: Listener) -> None:
        self._viewers.pop(listener, None)
        self._list_online()

    def dismiss(self, reason: str, player: str | None = None) -> None:
        """Close a player's sockets, or all."""
        for listener, viewer in list(self._viewers.items()):
            if player in (None, viewer.player):
                self._dismiss(listener, reason)

    def relay(self, message: ServerMessage | bytes) -> None:
        """Talk goes to the seats, and not to watchers."""
        for listener, viewer in self._viewers.items():
            if viewer.player:
                listener.send(message)

    def publish(self, room: Room, view: RoomView, alarms: Alarms, now: int) -> None:
        """Tell each viewer what has changed for it. A viewer for whom nothing has is sent nothing."""
        hand, seats, changes = room.hand, room.seating.players, {}
        if self._room and view is not self._room:
            changes = {name: new for name, new in asdict(view).items() if new != getattr(self._room, name)}
            for player in self.online - seats.keys():
                self.dismiss("not_seated", player)
        is_new_hand, gives_hints = hand is not self._hand, room.settings.hints != "none"
        news = hand.board.told[self._events_told :] if hand and not is_new_hand else []
        # Everyone sees a turn's clock. In a claim window a seat sees only its own.
        turn = hand.board.turn if hand and not hand.in_window else None
        asked_seats = hand.asked if hand else ()
        for listener, viewer in self._viewers.items():
            seat = seats[viewer.player] if viewer.player else None
            prompt = prompt_for(room, seat) if seat in asked_seats else None
            deadline = alarms.time_outs.get(seat if turn is None else turn)
            asked = prompt.id if prompt else None, deadline
            clock = None if deadline is None else max(0, deadline - now)
            events: list[Event] = []
            for whose, own, public in news:
                events.append(own if whose == seat else public)
            messages: list[ServerMessage] = []
            if not viewer.greeted:
                shown = view if viewer.player else replace(view, proximity=_NOT_FOR_WATCHERS)
                seen = hand.view(seat) if hand else None
                messages.append(State(Snapshot(self._build, now, shown, seat, seen, clock, prompt)))
            else:
                if is_new_hand:
                    viewer.prices.clear()
                    messages.append(NewHand(hand.view(seat) if hand else None, seat))
                if events or asked != viewer.asked:
                    messages.append(Play(events, clock, prompt))
                if changes and (shown_changes := changes if viewer.player else _for_watchers(changes)):
                    messages.append(RoomChanged(shown_changes))
            if gives_hints and seat is not None:
                is_stale = (
                    is_new_hand or not viewer.greeted or (events and may_change(viewer.outlook, seat, events))
                )
                if (
                    is_stale
                    and (outlook := outlook_of(hand, seat, viewer.prices) if hand else None) != viewer.outlook
                ):
                    messages.append(Hints(outlook))
                    viewer.outlook = outlook
            viewer.greeted, viewer.asked = True, asked
            if messages:
                listener.send(*messages)
        self._room, self._hand, self._events_told = view, hand, len(hand.board.told) if hand else 0

    def _list_online(self) -> None:
        self.online = {viewer.player for viewer in self._viewers.values() if viewer.player}

    def _dismiss(self, listener: Listener, reason: str) -> None:
        self.remove(listener)
        listener.close(reason)


def _for_watchers(changes: dict[str, object]) -> dict[str, object]:
    return {name: new for name, new in changes.items() if name != "proximity"}
