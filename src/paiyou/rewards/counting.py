"""Counts finished hands and matches towards careers, tasks, feats and rankings."""

from sqlalchemy import Connection

from paiyou.rewards import challenges
from paiyou.rewards.catalogue import MATCH_WON, feats_of
from paiyou.rewards.context import PlayerContext, RewardRules
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.plans import ScheduledEvent
from paiyou.rewards.rankings import race_board, week_board
from paiyou.rewards.scheduling import running_events
from paiyou.store import accounts, careers, standings
from paiyou.store.careers import Counts, HandShown, MatchResult, Scope


def count_hand(connection: Connection, rules: RewardRules, hand: HandFacts, at: int) -> None:
    """At most five statements, as every table waits for them."""
    people, day, running = hand.people, rules.calendar.day_of(at), running_events(connection, at)
    seats = {player: people[player] for player in accounts.lock_those_existing(connection, people)}
    gains = {player: _hand_counts(hand, seat) for player, seat in seats.items()}
    careers.add_counts(connection, gains, _scopes(_career(hand.game, len(people)), str(day), running))
    shown = [(player, feat) for player, seat in seats.items() for feat in feats_of(hand, seat)]
    careers.add_feats(connection, shown, HandShown(hand.match, hand.number, at))
    if len(people) == len(hand.seats):
        races = [each.id for each in running if each.plan.race and each.plan.race.game in (None, hand.game)]
        scores = [standings.BoardScore(player, gain.points, 1) for player, gain in gains.items()]
        standings.add(connection, [week_board(day, hand.game), *map(race_board, races)], scores)


def count_match(connection: Connection, rules: RewardRules, match: MatchFacts, at: int) -> None:
    people = {player: points for player, points in match.totals if player}
    career = _career(match.game, len(people))
    results = {
        player: MatchResult(
            match.id, at, people[player], 1 + sum(other > people[player] for _, other in match.totals)
        )
        for player in accounts.lock_those_existing(connection, people)
    }
    careers.add_results(connection, career, results)
    if not match.dissolved:
        # Where nobody scored, nobody came first.
        firsts = [player for player, result in results.items() if result.place == 1 and result.points > 0]
        gains = {
            player: Counts(matches=1, firsts=int(player in firsts), challenges=int(bool(match.challenge)))
            for player in results
        }
        scopes = _scopes(career, str(rules.calendar.day_of(at)), running_events(connection, at))
        careers.add_counts(connection, gains, scopes)
        careers.add_feats(
            connection, [(player, MATCH_WON.id) for player in firsts], HandShown(match.id, match.hands, at)
        )
    if match.challenge:
        for player, result in results.items():
            context = PlayerContext(connection, rules, player, at)
            challenges.end_try(context, match, match.challenge, result.points)


def _hand_counts(hand: HandFacts, seat: int) -> Counts:
    """A hand counts once as won, self-drawn or fed, however many wins it had."""
    own, wins = hand.seats[seat], hand.wins_of(seat)
    return Counts(
        hands=1,
        wins=int(bool(wins)),
        self_draws=int(any(win.giver is None for win in wins)),
        fed=int(any(win.giver == seat for win in hand.wins)),
        # An added kong began as a pung.
        pungs=sum(kind in ("pung", "added_kong") for kind in own.melds),
        kongs=own.kongs,
        points=own.gain,
        best_hand=own.gain,
    )


def _career(game: str, people: int) -> Scope:
    return "friends" if people > 1 else "solo", game


def _scopes(career: Scope, day: str, running: list[ScheduledEvent]) -> list[Scope]:
    (company, game), scopes = career, [career, ("day", day)]
    for event in running:
        task = event.plan.task
        if task and task.game in (None, game) and (company == "friends" or not task.with_friends):
            scopes.append(("event", str(event.id)))
    return scopes
