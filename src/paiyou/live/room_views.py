"""Builds what a viewer is shown of a room."""

from collections.abc import Collection, Mapping

from paiyou.engine.moves import by_verb
from paiyou.history.profiles import told_apart
from paiyou.history.summary import summary_of
from paiyou.live.alarms import Alarms
from paiyou.protocol.messages import Presence, Prompt, RoomView, VoteView
from paiyou.protocol.proximity import Proximity
from paiyou.records.proof import digest
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Identity, Sitter
from paiyou.store.accounts import Account


def room_view(
    room: Room,
    accounts: Mapping[str, Account],
    online: Collection[str],
    alarms: Alarms,
    proximity: Proximity,
    now: int,
    *,
    awaits_commitments: bool = False,
) -> RoomView:
    def presence(sitter: Sitter | None) -> Presence:
        if sitter and sitter.auto:
            return "auto"
        return "online" if sitter and (sitter.who.bot or sitter.who.player in online) else "away"

    def voice(sitter: Sitter | None) -> str | None:
        return (accounts[sitter.who.player].voice or None) if sitter and sitter.who.player else None

    places, session, dealt, vote, pace = room.seating.places, room.session, room.dealt, room.vote, alarms.pace
    points = session.points if session else {}
    coming = [Identity(sitter.successor) if sitter and sitter.successor else None for sitter in places]
    seated = [sitter.who for sitter in room.seating]
    dealt_to = session.occupants(dealt.number) if session and dealt else seated
    profiles = told_apart([*seated, *dealt_to, *filter(None, coming), *points], accounts)
    return RoomView(
        code=room.code,
        settings=room.settings,
        phase=room.phase,
        host=room.host,
        payer=room.payer,
        listed=room.is_listed,
        seats=[profiles[sitter.who] if sitter else None for sitter in places],
        dealt_to=None if dealt_to == seated else [profiles[who] for who in dealt_to],
        presence=[presence(sitter) for sitter in places],
        voices=[voice(sitter) for sitter in places],
        ready=[bool(sitter and sitter.ready) for sitter in places],
        free_seats=room.seating.free if room.kind.takes_guests else [],
        successors=[profiles[who] if who else None for who in coming],
        absent=alarms.delays.absent,
        overdue=alarms.delays.overdue,
        anyone_starts=alarms.delays.anyone_starts,
        match=session.id if session else None,
        deals=room.deals,
        hand_number=dealt.number if dealt else 0,
        round_number=dealt.round_number if dealt else 0,
        totals=[points.get(who, 0) for who in _scorers(room)] if session else [0] * len(places),
        opening=dealt.opening if dealt else None,
        bell_at=session.bell_at if session else None,
        next_hand_at=alarms.time_of("next_hand"),
        vote=VoteView(
            vote.motion,
            vote.proposer,
            list(vote.answers),
            alarms.time_of("count") or now + pace.vote,
            vote.subject,
        )
        if vote
        else None,
        paused_until=None if room.paused_at is None else alarms.time_of("resume") or now + pace.pause,
        asleep=alarms.asleep,
        sheet=summary_of(room, session).sheet(accounts) if session and not room.in_match else None,
        dealing=room.dealing,
        secret_hash=digest(room.secret),
        commitments=[sitter.commitment for sitter in room.seating]
        if room.dealing and not awaits_commitments
        else None,
        proof=dealt.proof if dealt and room.phase != "playing" else None,
        proximity=proximity,
    )


def _scorers(room: Room) -> list[Identity]:
    """Whose points are shown at the seats."""
    if room.session and not room.in_match:
        return room.session.occupants(len(room.session.match.lines))
    return [sitter.who for sitter in room.seating]


def prompt_for(room: Room, seat: int | None) -> Prompt | None:
    if seat is None or not room.hand or (prompt := room.prompt_id(seat)) is None:
        return None
    return Prompt(prompt, by_verb(room.hand.asked[seat]))
