"""Counts finished hands and matches towards careers, tasks, feats and rankings."""

from sqlalchemy import Connection

from paiyou.rewards import challenges
from paiyou.rewards.catalogue import MATCH_WON, feats_of
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.plans import ScheduledEvent
from paiyou.rewards.rankings import race_board, week_board
from paiyou.rewards.scheduling import running_events
from paiyou.rewards.visit import Scheme, Visit
from paiyou.store import careers, standings
from paiyou.store.careers import Counts, Feat, Result, Scope


def count_hand(connection: Connection, scheme: Scheme, match: MatchFacts, hand: HandFacts, at: int) -> None:
    """At most four statements, as every table waits for them."""
    seats, day, running = match.seats, scheme.calendar.day_of(at), running_events(connection, at)
    gains = {player: _hand_counts(hand, seat) for player, seat in seats.items()}
    careers.add_counts(connection, gains, _scopes(match, str(day), running))
    shown = [(player, feat) for player, seat in seats.items() for feat in feats_of(match, hand, seat)]
    careers.add_feats(connection, shown, Feat(match.id, match.hands, at))
    if all(match.players):
        races = [each.id for each in running if each.plan.race and each.plan.race.game in (None, match.game)]
        scores = [standings.Score(player, hand.deltas[seat], 1) for player, seat in seats.items()]
        standings.add(connection, [week_board(day, match.game), *map(race_board, races)], scores)


def count_match(connection: Connection, scheme: Scheme, match: MatchFacts, at: int) -> None:
    totals = match.totals
    results = {
        player: Result(match.id, at, totals[seat], 1 + sum(other > totals[seat] for other in totals))
        for player, seat in match.seats.items()
    }
    careers.add_results(connection, _career(match), results)
    if not match.dissolved:
        # Where nobody scored, nobody came first.
        firsts = [player for player, result in results.items() if result.place == 1 and result.points > 0]
        gains = {
            player: Counts(matches=1, firsts=int(player in firsts), challenges=int(bool(match.challenge)))
            for player in results
        }
        scopes = _scopes(match, str(scheme.calendar.day_of(at)), running_events(connection, at))
        careers.add_counts(connection, gains, scopes)
        careers.add_feats(
            connection, [(player, MATCH_WON.id) for player in firsts], Feat(match.id, match.hands, at)
        )
    if match.challenge:
        ((player, result),) = results.items()
        challenges.end_try(Visit(connection, scheme, player, at), match, match.challenge, result.points)


def _hand_counts(hand: HandFacts, seat: int) -> Counts:
    won, gain = hand.winner == seat, hand.deltas[seat]
    return Counts(
        hands=1,
        wins=int(won),
        self_draws=int(won and hand.giver is None),
        fed=int(hand.giver == seat),
        # An added kong began as a pung.
        pungs=sum(kind in ("pung", "added_kong") for kind in hand.melds[seat]),
        kongs=hand.kongs(seat),
        points=gain,
        best_hand=max(gain, 0),
    )


def _career(match: MatchFacts) -> Scope:
    return "friends" if len(match.seats) > 1 else "solo", match.game


def _scopes(match: MatchFacts, day: str, running: list[ScheduledEvent]) -> list[Scope]:
    scopes: list[Scope] = [_career(match), ("day", day)]
    for event in running:
        task = event.plan.task
        if task and task.game in (None, match.game) and (len(match.seats) > 1 or not task.with_friends):
            scopes.append(("event", str(event.id)))
    return scopes
