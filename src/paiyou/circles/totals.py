"""A circle's totals: how a hand adds to them, and how they are read."""

from collections.abc import Sequence
from datetime import date

import msgspec
from sqlalchemy import Connection

from paiyou.circles.names import accounts_in, family_names, profiles_of, renamed
from paiyou.engine.views import Result
from paiyou.history.matches import PastMatch
from paiyou.history.summary import Summary
from paiyou.protocol.circle_forms import CircleMatch, CircleMatches, CircleTotal, CircleTotals, SpanQuery
from paiyou.refusal import Refusal
from paiyou.rewards.calendar import DAY, WEEK, monday_of
from paiyou.store import accounts, circles
from paiyou.store import circle_totals as stored
from paiyou.store.circle_totals import CircleMatchRow, Span, Sums

MATCHES_A_PAGE = 20


def shares_of(players: Sequence[str | None], result: Result) -> list[tuple[str, Sums]]:
    """What a hand adds for each person. `players` is by seat, with None for a bot."""
    with_bots = [0] * len(players)
    for payment in result.payments:
        if None in (players[payment.payer], players[payment.payee]):
            with_bots[payment.payer] -= payment.points
            with_bots[payment.payee] += payment.points
    winners = [win.winner for win in result.wins]
    return [
        (player, Sums(result.deltas[seat], with_bots[seat], 1, winners.count(seat)))
        for seat, player in enumerate(players)
        if player
    ]


def count_hand(connection: Connection, match: CircleMatchRow, shares: list[tuple[str, Sums]]) -> None:
    if circles.change(connection, match.circle_id):
        stored.add_hand(connection, match, shares)


def span_of(circle_id: str, asked: SpanQuery, today: date) -> Span:
    monday = monday_of(today) - WEEK * (asked.period == "last_week")
    first, last = (today, today) if asked.period == "today" else (monday, monday + WEEK - DAY)
    if asked.first or asked.last:
        try:
            first, last = sorted(date.fromisoformat(day or "") for day in (asked.first, asked.last))
        except ValueError:
            raise Refusal(
                "bad_request", "`first` and `last` must both be dates, such as 2027-01-31"
            ) from None
    return Span(circle_id, first.isoformat(), last.isoformat(), asked.game or None)


def totals_in(connection: Connection, span: Span) -> CircleTotals:
    """One row a person, the best first. Points from bots do not count for the order."""
    everyone = circles.memberships_in(connection, span.circle_id)
    main_account = {each.player_id: each.same_as for each in everyone if each.same_as}
    people: dict[str, Sums] = {}
    for player, sums in stored.by_player(connection, span).items():
        person = main_account.get(player, player)
        people[person] = people[person].plus(sums) if person in people else sums
    profiles = profiles_of(people, renamed(accounts.by_ids(connection, people), family_names(everyone)))
    rows = [CircleTotal(person, profiles[person], *sums) for person, sums in people.items()]
    rows.sort(key=lambda row: (row.bot_points - row.points, -row.points, row.id))
    return CircleTotals(span.first, span.last, span.game, stored.games_in(connection, span), rows)


def matches_in(connection: Connection, span: Span, after: str | None) -> CircleMatches:
    found = _named(
        connection, span.circle_id, stored.summaries_in(connection, span, after, MATCHES_A_PAGE + 1)
    )
    page = [listed(match) for match in found[:MATCHES_A_PAGE]]
    return CircleMatches(page, page[-1].sheet.match if len(found) > len(page) else None)


def match_in(connection: Connection, circle_id: str, match_id: str) -> PastMatch:
    summary = stored.summary_of(connection, circle_id, match_id)
    if summary is None:
        raise Refusal("not_found", "the circle has no such match")
    return _named(connection, circle_id, [summary])[0]


def listed(match: PastMatch) -> CircleMatch:
    return CircleMatch(match.summary.started_at, match.summary.settings, match.sheet, match.summary.finished)


def _named(connection: Connection, circle_id: str, texts: Sequence[str]) -> list[PastMatch]:
    summaries = [msgspec.json.decode(text, type=Summary) for text in texts]
    known = accounts_in(connection, circle_id, (player for each in summaries for player in each.player_ids))
    return [PastMatch(summary, summary.sheet(known)) for summary in summaries]
