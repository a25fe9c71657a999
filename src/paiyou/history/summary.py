"""What is kept of a match for later, apart from its log: a summary, and each finished hand's record."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from paiyou.engine.match import SheetLine
from paiyou.protocol.messages import Profile, Sheet
from paiyou.protocol.settings import Settings
from paiyou.records.record import record_of
from paiyou.rooms.room import Room, Session
from paiyou.rooms.seating import Identity
from paiyou.store.accounts import Account, Looks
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

    @property
    def player_ids(self) -> list[str]:
        return [who.player for who in self.players if who.player]

    def sheet(self, accounts: Mapping[str, Account]) -> Sheet:
        return Sheet(
            self.id,
            [profile_of(who, accounts) for who in self.players],
            self.lines,
            self.totals,
            self.dissolved,
        )


def profile_of(who: Identity, accounts: Mapping[str, Account]) -> Profile:
    if who.player is None:
        return Profile("", who.number, who.bot)
    account = accounts[who.player]
    return Profile(account.name, account.avatar, None, None if account.looks == Looks() else account.looks)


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
