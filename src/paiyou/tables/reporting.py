"""Tells rewards of finished hands and matches."""

from functools import partial

from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.service import Rewards
from paiyou.store.logs import Sequel
from paiyou.tables.room import Room


def reports(rewards: Rewards, room: Room, hand_ended: bool, at: int) -> list[Sequel]:
    """For a room whose hand or match has just ended."""
    session, settings, hand = room.session, room.settings, room.hand
    if not session or not session.match.lines:
        return []
    match = MatchFacts(
        session.id,
        settings.rules,
        [who.player for who in session.players],
        settings.practice,
        settings.challenge,
        len(session.match.lines),
        session.match.totals,
        session.dissolved,
    )
    found: list[Sequel] = []
    if hand_ended and hand and (result := hand.result):
        facts = HandFacts(
            result.by,
            result.winner,
            result.giver,
            result.patterns,
            result.multiplier,
            result.deltas,
            [[meld.kind for meld in player.melds] for player in hand.board.players],
            [player.declared for player in hand.board.players],
            on_kong_tile=result.giver is None and bool(hand.board.kongs_in_a_row),
        )
        found.append(partial(rewards.hand_ended, match=match, hand=facts, at=at))
    if not room.in_match:
        found.append(partial(rewards.match_ended, match=match, at=at))
    return found
