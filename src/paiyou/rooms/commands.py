"""Judges what a seated player asks for, and turns it into entries for the log."""

from collections.abc import Collection

from paiyou.engine.hand import Hand
from paiyou.engine.moves import IllegalMove, tidy_move
from paiyou.protocol import messages as m
from paiyou.protocol.settings import OldSeat, with_seats
from paiyou.records.proof import digest
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.delays import NO_DELAYS, Delays
from paiyou.rooms.room import Room

MAX_ENTRIES_A_DEAL = 2000
"""Past this a room takes only what play needs, so that nobody can make its log slow to load."""
_PROPOSAL_GAP = 60_000


def entries_for(
    room: Room,
    seat: int,
    command: m.Command,
    now: int,
    delays: Delays = NO_DELAYS,
    *,
    awaiting_commitments: bool = False,
) -> list[e.Entry]:
    """Raises `Refusal`. A command that is already in effect gives no entries, so any may be sent twice."""
    sitter = room.seating[seat]
    if sitter.successor and not isinstance(command, m.Leave | m.Commit | m.Disclose):
        raise Refusal("not_seated", "your seat is yours from the next deal")
    if (
        isinstance(command, m.AddBot)
        or (isinstance(command, m.SetAuto) and command.on)
        or (isinstance(command, m.Propose) and command.motion != "dissolve")
        or (isinstance(command, m.Commit) and sitter.commitment)
    ):
        _check_log_space(room)
    match command:
        case m.Commit() if room.kind.same_for_all:
            return []
        case m.Start() | m.Rematch() if room.kind.same_for_all and room.phase == "over":
            raise Refusal("already_tried", "a challenge is played once")
        case m.Remove(other) if room.kind.same_for_all and other != seat:
            raise Refusal("not_now", "a challenge's bots cannot be changed")
        case m.Start() if room.dealing:
            return []
        case m.Start(level, fill):
            if not delays.anyone_starts:
                _check_host(room, seat)
            _check_not_started(room)
            if not all(other.ready or other is sitter for other in room.seating):
                raise Refusal("not_ready", "someone has not agreed to a rematch")
            if fill or not room.seating.empty:
                return [*[e.BotAdded(level)] * room.seating.empty, e.Fixed()]
            with_seats(room.settings, len(list(room.seating)))
            return [e.Resized(), e.Fixed()]
        case m.AddBot(level):
            _check_host(room, seat)
            _check_not_started(room)
            if not room.seating.empty:
                raise _full()
            return [e.BotAdded(level)]
        case m.Remove(other):
            # Others may remove only an absent player who holds up the start: they may be out inviting.
            is_held_up = room.phase == "over" or (room.kind.starts_when_full and not room.seating.empty)
            if not (delays.anyone_starts and is_held_up and other in delays.absent):
                _check_host(room, seat)
            _check_not_started(room)
            if other == seat:
                return leave(room, seat)
            return [e.Left(other)] if any(room.seating.places[other : other + 1]) else []
        case m.Leave(mid_match):
            return leave(room, seat, mid_match=mid_match or bool(sitter.successor))
        case m.Ready(deals) | m.Rematch(deals):
            phase = "between" if isinstance(command, m.Ready) else "over"
            is_due = room.phase == phase and deals == room.deals
            return [e.Readied(seat)] if is_due and not sitter.ready else []
        case m.Commit(deals, commitment):
            is_open = deals == room.deals and (awaiting_commitments or not room.dealing)
            return [e.Committed(seat, commitment)] if is_open and commitment != sitter.commitment else []
        case m.Disclose(value):
            is_due = room.dealing and not awaiting_commitments and sitter.value is None
            return [e.Disclosed(seat, value)] if is_due and digest(value) == sitter.commitment else []
        case m.SetAuto(on, other) if other is None or other == seat:
            return [e.AutoPlayed(seat, on)] if room.in_match and on != sitter.auto else []
        case m.SetAuto(on, other):
            return _auto_play_for(room, other, on, delays)
        case m.Propose():
            return [_proposal(room, seat, command, now, delays)]
        case m.CastVote(yes):
            return [e.Voted(seat, yes)] if room.vote and room.vote.answers[seat] is None else []
        case m.Resume():
            return [e.Resumed()] if room.paused_at is not None else []


def join(room: Room, player: str) -> list[e.Entry]:
    if player in room.seating.players:
        return []
    check_open(room)
    return [e.Joined(player)]


def check_open(room: Room) -> None:
    if not room.kind.takes_guests:
        raise Refusal("full", "a practice room seats only its host")
    if not (room.in_match and room.seating.free):
        _check_not_started(room)
    if not room.seating.free:
        raise _full()
    _check_log_space(room)


def leave(room: Room, seat: int, *, mid_match: bool = False) -> list[e.Entry]:
    if len(room.seating.players) == 1 and (mid_match or not (room.kind.takes_guests and room.in_match)):
        return [e.Closed()]
    if mid_match and (room.in_match or room.dealing):
        return [e.Vacated(seat)]
    _check_not_started(room)
    return [e.Left(seat)]


def release(room: Room, player: str, old_seat: OldSeat | None) -> list[e.Entry]:
    """Give up a seat for one elsewhere. With "keep", refuse if the player would lose anything by that."""
    if player not in room.seating.players:
        return []
    is_over, is_alone = room.phase == "over", len(room.seating.players) == 1
    if room.kind.takes_guests and (room.in_match or room.dealing):
        raise Refusal("seated_elsewhere", f"you are in a match in room {room.code}")
    if room.kind.same_for_all and not is_over and old_seat != "give_up":
        raise Refusal("in_challenge", f"your daily challenge in room {room.code} is unfinished")
    if old_seat == "keep":
        if not is_alone:
            raise Refusal("would_leave_seat", f"this would give up your seat in room {room.code}")
        if room.kind.takes_guests and not is_over:
            raise Refusal("would_close_room", f"this would close your room {room.code}")
        if room.in_match:
            raise Refusal("would_end_practice", f"this would end your practice in room {room.code}")
    return leave(room, room.seating.players[player])


def oust_banned(room: Room, players: Collection[str]) -> list[e.Entry]:
    banned = [seat for player, seat in room.seating.players.items() if player in players]
    if len(banned) == len(room.seating.players):
        return [e.Closed()]
    return [(e.Vacated if room.in_match or room.dealing else e.Left)(seat) for seat in banned]


def hand_asking(room: Room, seat: int, prompt: int) -> Hand:
    if not room.hand or prompt != room.prompt_id(seat):
        raise Refusal("lapsed", "that prompt is no longer open")
    return room.hand


def move(room: Room, seat: int, command: m.MakeMove) -> e.Moved:
    hand = hand_asking(room, seat, command.prompt)
    if room.paused_at is not None:
        raise Refusal("paused", "the table is paused")
    try:
        move = command.move if command.move in hand.asked[seat] else tidy_move(command.move)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    if move not in hand.asked[seat]:
        raise Refusal("illegal_move", "that is not one of the prompt's moves")
    return e.Moved(seat, move, "player")


def _auto_play_for(room: Room, other: int | None, on: bool, delays: Delays) -> list[e.Entry]:
    if other is None or other not in room.seating.in_play.values() or not room.in_match:
        return []
    if on == room.seating[other].auto:
        return []
    if not on or other not in (*delays.absent, *delays.overdue):
        raise _not_absent()
    return [e.AutoPlayed(other, True)]


def _proposal(room: Room, seat: int, proposal: m.Propose, now: int, delays: Delays) -> e.Proposed:
    motion, subject, turned_down_at = proposal.motion, proposal.seat, room.seating[seat].turned_down_at
    if (motion == "replace") == (subject is None):
        raise Refusal("bad_request", "a proposal names a seat if, and only if, it is to replace its player")
    if not room.in_match or room.dealing or room.vote or (motion == "pause" and room.is_held):
        raise Refusal("not_now", "no such vote can start now")
    if subject is not None and (subject == seat or subject not in delays.absent):
        raise _not_absent()
    if turned_down_at is not None and 0 <= now - turned_down_at < _PROPOSAL_GAP:
        raise Refusal("too_soon", "wait a minute after your last proposal was turned down")
    return e.Proposed(seat, motion, subject)


def _not_absent() -> Refusal:
    return Refusal("not_absent", "that player is at the table")


def _check_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise Refusal("not_host", "only the host can do that")


def _check_not_started(room: Room) -> None:
    if room.in_match or room.dealing:
        raise Refusal("started", "the match has started")


def _full() -> Refusal:
    return Refusal("full", "all the seats are taken")


def _check_log_space(room: Room) -> None:
    if room.entries_this_deal >= MAX_ENTRIES_A_DEAL:
        raise Refusal("too_fast", f"this room has had {MAX_ENTRIES_A_DEAL:,} changes since its last deal")
