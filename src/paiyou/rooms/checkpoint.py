"""A room's state just before a deal, so that loading it replays one hand and not a whole evening."""

import msgspec
from msgspec import Struct

from paiyou.engine.match import SheetLine
from paiyou.protocol.messages import Phase
from paiyou.rooms import entries as e
from paiyou.rooms.occupants import Takeover
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Identity, Seating, Sitter
from paiyou.rooms.session import Session
from paiyou.rooms.votes import Vote


class _Session(Struct, forbid_unknown_fields=True):
    id: str
    players: list[Identity]
    started_at: int
    paused_for: int
    first_dealer: int
    dealer: int
    lines: list[SheetLine]
    totals: list[int]
    rounds_done: int
    changes: list[Takeover]
    auto: list[list[int]]


class _Checkpoint(Struct, forbid_unknown_fields=True):
    """Free to change: one that doesn't decode is passed over for the whole log."""

    opened: e.Opened
    phase: Phase
    places: list[Sitter | None]
    arrivals: list[str]
    session: _Session
    deals: int
    secret: str
    vote: Vote | None
    paused_at: int | None
    lost: int


def checkpoint_of(room: Room, session: Session) -> str:
    match = session.match
    kept = _Session(
        session.id,
        session.players,
        session.started_at,
        session.paused_for,
        match.first_dealer,
        match.dealer,
        match.lines,
        match.totals,
        match.rounds_done,
        session.changes,
        session.auto,
    )
    seating = room.seating
    state = _Checkpoint(
        room.opened,
        room.phase,
        seating.places,
        seating.arrivals,
        kept,
        room.deals,
        room.secret,
        room.vote,
        room.paused_at,
        room.lost,
    )
    return msgspec.json.encode(state).decode()


def room_at(checkpoint: str) -> Room:
    """Its next entry must be the deal."""
    state = msgspec.json.decode(checkpoint, type=_Checkpoint)
    room, kept = Room(state.opened), state.session
    match = room.new_match(kept.first_dealer)
    match.dealer, match.rounds_done = kept.dealer, kept.rounds_done
    match.lines, match.totals = kept.lines, kept.totals
    room.session = Session(
        kept.id, match, kept.players, kept.started_at, kept.paused_for, changes=kept.changes, auto=kept.auto
    )
    room.seating = Seating(state.places, state.arrivals)
    room.phase, room.deals, room.secret = state.phase, state.deals, state.secret
    room.vote, room.paused_at, room.lost = state.vote, state.paused_at, state.lost
    return room
