"""What a room's state calls for with nobody asking."""

from collections.abc import Collection
from typing import Protocol

from paiyou.rooms import entries as e
from paiyou.rooms.challenge import secret_for
from paiyou.rooms.room import Room


class Circumstances(Protocol):
    """What a live table knows that its log does not."""

    @property
    def online(self) -> Collection[str]: ...

    @property
    def awaits_commitments(self) -> bool: ...

    def may_start(self) -> bool: ...

    def random_secret(self) -> str: ...


def consequence(room: Room, now: Circumstances) -> e.Entry | None:
    if room.phase == "closed":
        return None
    if room.kind.same_for_all and room.phase == "over" and room.session and not room.session.match.lines:
        return e.Closed()  # A challenge that was given up before any hand was finished.
    if not room.secret:
        return e.Sealed(secret_for(room.challenge, room.deals) if room.challenge else now.random_secret())
    if room.phase == "playing" and room.hand and room.hand.result:
        return e.Scored()
    if room.vote and room.vote.subject is not None and room.seating[room.vote.subject].person in now.online:
        return e.Counted(False)
    if room.vote and (passed := room.vote.outcome(room.voters, time_is_up=False)) is not None:
        return e.Counted(passed)
    if room.dealing:
        awaited = any(s.commitment and not s.value and s.person in now.online for s in room.seating)
        return None if awaited or now.awaits_commitments or not now.online else e.Dealt()
    if room.kind.starts_when_full and _all_are_there(room, now.online) and now.may_start():
        return e.Fixed()
    if room.phase in ("between", "over") and not room.is_held and not room.seating.empty:
        people = [sitter for sitter in room.seating if sitter.who.player]
        agreed = any(s.ready for s in people) and all(s.ready or s.auto for s in people)
        # A new line-up waits for the host, so that a newcomer is there for the start, and someone pays.
        unchanged = not any(sitter.is_new for sitter in room.seating)
        if agreed and unchanged and (room.in_match or now.may_start()):
            return e.Fixed()
    return None


def _all_are_there(room: Room, online: Collection[str]) -> bool:
    """For a match that nobody has still to pay for."""
    if room.in_match or room.seating.empty or room.payer is not None:
        return False
    return all(sitter.who.bot or (sitter.ready and sitter.who.player in online) for sitter in room.seating)
