"""What is kept of a match for later, apart from its log: a summary, and each finished hand's record."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from paiyou.engine.match import SheetLine
from paiyou.history.profiles import told_apart
from paiyou.protocol.messages import Profile, Sheet, SheetColumn
from paiyou.protocol.settings import Settings
from paiyou.records.record import record_of
from paiyou.rooms.occupants import Takeover, occupants_of, points_of
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Identity
from paiyou.rooms.session import Session
from paiyou.store.accounts import Account
from paiyou.store.history import MatchUpdate


class Summary(Struct, frozen=True):
    """A stored form, so fields may only be added."""

    id: str
    started_at: int
    settings: Settings
    players: list[Identity]
    lines: list[SheetLine]
    totals: list[int]
    finished: bool
    dissolved: bool
    changes: list[Takeover] = []
    """`players` and `totals` are by seat, and the players are those of the first deal."""
    room: str | None = None
    """The room's code. The summaries of earlier releases have neither this nor `auto`."""
    auto: list[list[int]] = []

    @property
    def points(self) -> dict[Identity, int]:
        return points_of(self.players, self.changes, self.lines)

    @property
    def player_ids(self) -> list[str]:
        everyone = [*self.players, *(change.who for change in self.changes)]
        return list(dict.fromkeys(who.player for who in everyone if who.player))

    def occupants(self, number: int) -> list[Identity]:
        return occupants_of(self.players, self.changes, number)

    def sheet(self, accounts: Mapping[str, Account]) -> Sheet:
        points = self.points
        profiles = told_apart(points, accounts)
        hands = [self.occupants(number) for number in range(1, len(self.lines) + 1)]
        columns = [
            SheetColumn(profiles[who], [hand.index(who) if who in hand else None for hand in hands], total)
            for who, total in points.items()
        ]
        return Sheet(
            self.id,
            [profiles[who] for who in self.players],
            self.lines,
            self.totals,
            self.dissolved,
            self.started_at,
            self.room,
            columns,
            self.auto or [[] for _ in self.lines],
        )


def players_of_hand(sheet: Sheet, number: int) -> list[Profile]:
    """By seat."""
    by_seat = {column.seats[number - 1]: column.player for column in sheet.columns}
    return [by_seat[seat] for seat in range(len(sheet.players))]


def summary_of(room: Room, session: Session) -> Summary:
    match = session.match
    return Summary(
        session.id,
        session.started_at,
        room.settings,
        session.players,
        list(match.lines),
        match.totals,
        finished=not room.in_match,
        dissolved=session.dissolved,
        changes=[change for change in session.changes if change.hand <= len(match.lines)],
        room=room.code,
        auto=list(session.auto),
    )


def match_update(room: Room, hand_ended: bool) -> MatchUpdate | None:
    if not room.session or not room.session.match.lines:
        return None
    summary, new_hand = summary_of(room, room.session), None
    if hand_ended and room.hand and (dealt := room.dealt):
        new_hand = (
            dealt.number,
            _text(record_of(room.hand) | {"dice": dealt.opening.dice, "proof": dealt.proof}),
        )
    return MatchUpdate(summary.id, summary.started_at, summary.player_ids, _text(summary), new_hand)


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
