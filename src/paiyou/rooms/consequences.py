"""What a room's state calls for with nobody asking: at once, or when an alarm rings."""

import secrets
from collections.abc import Collection

from paiyou.advice.bots.timeout import timeout_move
from paiyou.live.alarms import Alarm
from paiyou.proximity.tracker import Whereabouts
from paiyou.records.shuffle import SEED_BYTES
from paiyou.rooms import entries as e
from paiyou.rooms.challenge import secret_for
from paiyou.rooms.room import Room


def new_secret(challenge: e.Challenge | None, deals: int) -> e.Sealed:
    return e.Sealed(secret_for(challenge, deals) if challenge else secrets.token_hex(SEED_BYTES))


def consequence(room: Room, online: Collection[str], whereabouts: Whereabouts) -> e.Entry | None:
    if room.phase == "closed":
        return None
    if room.challenge and room.phase == "over" and room.session and not room.session.match.lines:
        return e.Closed()  # Given up with nothing to show.
    if not room.secret:
        return new_secret(room.challenge, room.deals)
    if room.phase == "playing" and room.hand and room.hand.result:
        return e.Scored()
    if room.vote and (passed := room.vote.outcome(len(room.seating.players), time_is_up=False)) is not None:
        return e.Counted(passed)
    if room.dealing:
        awaited = any(s.commitment and not s.value and s.who.player in online for s in room.seating)
        return None if awaited or not online else e.Dealt()
    if room.phase in ("between", "over") and not room.is_held and not room.seating.empty:
        people = [sitter for sitter in room.seating if sitter.who.player]
        agreed = any(s.ready for s in people) and all(s.ready or s.auto for s in people)
        # A new line-up waits for the host, so that a newcomer is there for the start, and someone pays.
        unchanged = not any(sitter.is_new for sitter in room.seating)
        if agreed and unchanged and (room.in_match or not whereabouts.objection(room.seating.players)):
            return e.Fixed()
    return None


def when_time_is_up(room: Room, alarm: Alarm) -> list[e.Entry]:
    match alarm.kind:
        case "time_out" if room.hand:
            return [e.Moved(alarm.seat, timeout_move(room.rules, room.hand.view(alarm.seat)), "clock")]
        case "next_hand":
            return [e.Fixed()]
        case "deal":
            return [e.Dealt()]
        case "resume":
            return [e.Resumed()]
        case "count" if room.vote:
            return [e.Counted(bool(room.vote.outcome(len(room.seating.players), time_is_up=True)))]
    return []
