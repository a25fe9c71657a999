"""Judges what a seated player asks for, and turns it into entries for the log."""

from collections.abc import Collection

from paiyou.engine.hand import Hand
from paiyou.engine.moves import IllegalMove, tidy_move
from paiyou.protocol import messages as m
from paiyou.protocol.settings import OldSeat, with_seats
from paiyou.records.proof import digest
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room

MAX_ENTRIES_A_DEAL = 2000
"""Past this a room takes only what play needs, so that nobody can make its log slow to load."""
_PROPOSAL_GAP = 60_000
_REPEATABLE = (m.SetAuto(True), m.Propose("pause"))


def entries_for(
    room: Room, seat: int, command: m.Command, now: int, *, awaiting_commitments: bool = False
) -> list[e.Entry]:
    """Raises `Refusal`. A command that is already in effect gives no entries, so any may be sent twice."""
    sitter = room.seating[seat]
    if (
        isinstance(command, m.AddBot)
        or command in _REPEATABLE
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
            _check_host(room, seat)
            if not all(other.ready or other is sitter for other in room.seating):
                raise Refusal("not_ready", "someone has not agreed to a rematch")
            if fill or not room.seating.empty:
                return [*[e.BotAdded(level)] * room.seating.empty, e.Fixed()]
            with_seats(room.settings, len(list(room.seating)))
            return [e.Resized(), e.Fixed()]
        case m.AddBot(level):
            _check_host(room, seat)
            _check_space(room)
            return [e.BotAdded(level)]
        case m.Remove(other):
            _check_host(room, seat)
            if other == seat:
                return leave(room, seat)
            return [e.Left(other)] if any(room.seating.places[other : other + 1]) else []
        case m.Leave():
            return leave(room, seat)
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
        case m.SetAuto(on):
            return [e.AutoPlayed(seat, on)] if room.in_match and on != sitter.auto else []
        case m.Propose(motion):
            if not room.in_match or room.dealing or room.vote or (motion == "pause" and room.is_held):
                raise Refusal("not_now", "no such vote can start now")
            if sitter.turned_down_at is not None and 0 <= now - sitter.turned_down_at < _PROPOSAL_GAP:
                raise Refusal("too_soon", "wait a minute after your last proposal was turned down")
            return [e.Proposed(seat, motion)]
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
    _check_not_started(room)
    _check_space(room)
    _check_log_space(room)


def leave(room: Room, seat: int) -> list[e.Entry]:
    if len(room.seating.players) == 1 and not (room.kind.takes_guests and room.in_match):
        return [e.Closed()]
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
    """A banned player's seat is freed, or played for them if a match needs it."""
    banned = [seat for player, seat in room.seating.players.items() if player in players]
    if len(banned) == len(room.seating.players):
        return [e.Closed()]
    if room.in_match or room.dealing:
        return [e.AutoPlayed(seat, True) for seat in banned if not room.seating[seat].auto]
    return [e.Left(seat) for seat in banned]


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


def _check_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise Refusal("not_host", "only the host can do that")
    _check_not_started(room)


def _check_not_started(room: Room) -> None:
    if room.in_match or room.dealing:
        raise Refusal("started", "the match has started")


def _check_space(room: Room) -> None:
    if not room.seating.empty:
        raise Refusal("full", "all the seats are taken")


def _check_log_space(room: Room) -> None:
    if room.entries_this_deal >= MAX_ENTRIES_A_DEAL:
        raise Refusal("too_fast", f"this room has had {MAX_ENTRIES_A_DEAL:,} changes since its last deal")
