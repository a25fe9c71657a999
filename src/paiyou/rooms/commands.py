"""Judges what a seated player asks for, and turns it into entries for the log."""

from collections.abc import Mapping

from paiyou.engine.hand import Hand
from paiyou.engine.moves import IllegalMove, tidy_move
from paiyou.protocol import messages as m
from paiyou.records.proof import digest
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room
from paiyou.store.accounts import Account

MAX_ENTRIES_A_DEAL = 2000
"""Past this a room takes only what play needs, so that nobody can make its log slow to load."""
_REPEATABLE = (m.SetAuto(True), m.Propose("pause"))


def entries_for(room: Room, seat: int, command: m.Command, now: int) -> list[e.Entry]:
    """Raises `Refusal`. A command that is already in effect gives no entries, so any may be sent twice."""
    sitter = room.seating[seat]
    if (
        isinstance(command, m.AddBot)
        or command in _REPEATABLE
        or (isinstance(command, m.Commit) and sitter.commitment)
    ):
        _check_log_space(room)
    match command:
        case m.Commit() if room.challenge:
            return []
        case m.Start() | m.Rematch() if room.challenge and room.phase == "over":
            raise Refusal("already_tried", "a challenge is played once")
        case m.Remove(other) if room.challenge and other != seat:
            raise Refusal("not_now", "a challenge's bots cannot be changed")
        case m.Start(level):
            _check_host(room, seat)
            if not all(other.ready or other is sitter for other in room.seating):
                raise Refusal("not_ready", "someone has not agreed to a rematch")
            return [*[e.BotAdded(level)] * room.seating.empty, e.Fixed()]
        case m.AddBot(level):
            _check_host(room, seat)
            _check_space(room)
            return [e.BotAdded(level)]
        case m.Remove(other):
            _check_host(room, seat)
            if other == seat:
                return leave(room, seat)
            return [e.Left(other)] if room.seating.places[other] else []
        case m.Leave():
            return leave(room, seat)
        case m.Ready(deals) | m.Rematch(deals):
            phase = "between" if isinstance(command, m.Ready) else "over"
            is_due = room.phase == phase and deals == room.deals
            return [e.Readied(seat)] if is_due and not sitter.ready else []
        case m.Commit(deals, commitment):
            is_open = deals == room.deals and not room.dealing
            return [e.Committed(seat, commitment)] if is_open and commitment != sitter.commitment else []
        case m.Disclose(value):
            is_awaited = room.dealing and sitter.value is None and digest(value) == sitter.commitment
            return [e.Disclosed(seat, value)] if is_awaited else []
        case m.SetAuto(on):
            return [e.AutoPlayed(seat, on)] if room.in_match and on != sitter.auto else []
        case m.Propose(motion):
            if not room.in_match or room.dealing or room.vote or (motion == "pause" and room.is_held):
                raise Refusal("not_now", "no such vote can start now")
            if now < sitter.may_propose_at:
                raise Refusal("too_soon", "wait a minute after your last proposal was turned down")
            return [e.Proposed(seat, motion)]
        case m.CastVote(yes):
            return [e.Voted(seat, yes)] if room.vote and room.vote.answers[seat] is None else []
        case m.Resume():
            return [e.Resumed()] if room.paused_at is not None else []


def pays_for_rematch(room: Room, seat: int, command: m.Command) -> bool:
    """Whether a command, once accepted, is the host's word for another match."""
    is_word = isinstance(command, m.Start) or (
        isinstance(command, m.Rematch) and seat == room.seating.by_arrival[0]
    )
    return is_word and room.phase == "over"


def join(room: Room, player: str) -> list[e.Entry]:
    if player in room.seating.players:
        return []
    if room.settings.practice:
        raise Refusal("full", "a practice room seats only its host")
    _check_not_started(room)
    _check_space(room)
    _check_log_space(room)
    return [e.Joined(player)]


def leave(room: Room, seat: int) -> list[e.Entry]:
    if len(room.seating.players) == 1 and (room.settings.practice or not room.in_match):
        return [e.Closed()]
    _check_not_started(room)
    return [e.Left(seat)]


def release(room: Room, player: str) -> list[e.Entry]:
    """Give up a seat for one elsewhere. Only the player's own `leave` gives up a challenge."""
    if player not in room.seating.players:
        return []
    if room.challenge and room.phase != "over":
        raise Refusal("started", "the challenge has started")
    return leave(room, room.seating.players[player])


def oust_banned(room: Room, accounts: Mapping[str, Account]) -> list[e.Entry]:
    """A banned player's seat is freed, or played for them if a match needs it."""
    banned = [seat for player, seat in room.seating.players.items() if accounts[player].banned]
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
        raise Refusal("full", "all four seats are taken")


def _check_log_space(room: Room) -> None:
    if room.entries_this_deal >= MAX_ENTRIES_A_DEAL:
        raise Refusal("too_fast", f"this room has had {MAX_ENTRIES_A_DEAL:,} changes since its last deal")
