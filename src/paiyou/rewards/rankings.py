"""Rankings: a game's week, a day's challenge and a race. Equal points share a rank.

Ranks count every ranked player, but a viewer is shown only the lines of those whose names they may see.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from paiyou.rewards.calendar import DAY, WEEK, monday_of
from paiyou.rewards.context import PlayerContext
from paiyou.store import accounts, standings
from paiyou.store.accounts import Account

PAGE = 20


class RankedPlayer(NamedTuple):
    rank: int | None
    account: Account
    points: int
    hands: int


@dataclass(frozen=True)
class RankingPage:
    starts_at: int
    ends_at: int
    players: int
    lines: list[RankedPlayer]
    own: RankedPlayer | None
    next_page: int | None


class Ranks:
    """One pass over a board, from which any rank follows."""

    def __init__(self, connection: Connection, board: str) -> None:
        self._spread = standings.spread(connection, board)
        self.players = sum(self._spread.values())

    def of(self, points: int) -> int:
        return 1 + sum(count for better, count in self._spread.items() if better > points)


def week_board(day: date, game: str) -> str:
    return f"week:{monday_of(day)}:{game}"


def challenge_board(day: date, game: str) -> str:
    return f"challenge:{day}:{game}"


def race_board(event_id: int) -> str:
    return f"race:{event_id}"


def of_week(context: PlayerContext, game: str, previous: bool, page: int) -> RankingPage:
    monday, start_of = monday_of(context.day) - previous * WEEK, context.rules.calendar.start_of
    return of_board(context, week_board(monday, game), start_of(monday), start_of(monday + WEEK), page)


def of_challenge(context: PlayerContext, game: str, previous: bool, page: int) -> RankingPage:
    day, start_of = context.day - previous * DAY, context.rules.calendar.start_of
    return of_board(context, challenge_board(day, game), start_of(day), start_of(day + DAY), page)


def of_board(
    context: PlayerContext, board: str, starts_at: int, ends_at: int, page: int, *, settled: bool = False
) -> RankingPage:
    """A `settled` board keeps the places for which its prizes were paid."""
    connection, player = context.connection, context.player
    viewer = None if context.rules.is_public else player
    scores = standings.page(connection, board, viewer, (page - 1) * PAGE, PAGE + 1, settled=settled)
    own = standings.score_of(connection, board, player)
    known = accounts.by_ids(connection, {player, *(score.player_id for score in scores)})
    ranks = None if settled else Ranks(connection, board)

    def line(score: standings.BoardScore) -> RankedPlayer:
        rank = ranks.of(score.points) if ranks else score.place
        return RankedPlayer(rank, known[score.player_id], score.points, score.hands)

    own_line = line(own) if own else None
    if own_line and ranks and not standings.is_listed(connection, player):
        own_line = own_line._replace(rank=None)
    return RankingPage(
        starts_at,
        ends_at,
        ranks.players if ranks else standings.count_settled(connection, board),
        [line(score) for score in scores[:PAGE]],
        own_line,
        page + 1 if len(scores) > PAGE else None,
    )
