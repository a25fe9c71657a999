"""A finished hand and its match, as plain facts that need no knowledge of the engine."""

from paiyou.engine.hand import Hand
from paiyou.rewards.facts import HandFacts, MatchFacts, SeatFacts, WinFacts
from paiyou.rooms.room import Room
from paiyou.rooms.session import Session


def match_facts(room: Room, session: Session) -> MatchFacts:
    match, settings = session.match, room.settings
    totals = [(who.player, total) for who, total in session.points.items()]
    return MatchFacts(
        session.id, settings.rules, len(match.lines), totals, settings.challenge, session.dissolved
    )


def hand_facts(session: Session, hand: Hand) -> HandFacts:
    result, number = hand.result, len(session.match.lines)
    assert result
    seats = [
        SeatFacts(who.player, gain, [meld.kind for meld in seat.melds], list(seat.marks))
        for who, gain, seat in zip(
            session.occupants(number), result.deltas, hand.view(None).seats, strict=True
        )
    ]
    wins = [WinFacts(win.winner, win.by, win.giver, win.patterns, win.after_kong) for win in result.wins]
    return HandFacts(session.id, number, hand.rules.id, seats, wins)
