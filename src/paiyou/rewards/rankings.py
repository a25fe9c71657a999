"""Rankings: a game's week, a day's challenge and a race. Equal points share a rank."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from paiyou.rewards.calendar import DAY, WEEK, monday_of
from paiyou.rewards.visit import Visit
from paiyou.store import accounts, standings
from paiyou.store.accounts import Account

PAGE = 20


class Line(NamedTuple):
    rank: int | None
    account: Account
    points: int
    hands: int


@dataclass(frozen=True)
class RankingPage:
    starts_at: int
    ends_at: int
    players: int
    lines: list[Line]
    own: Line | None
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


def of_week(visit: Visit, game: str, previous: bool, page: int) -> RankingPage:
    monday, start_of = monday_of(visit.day) - previous * WEEK, visit.scheme.calendar.start_of
    return of_board(visit, week_board(monday, game), start_of(monday), start_of(monday + WEEK), page)


def of_challenge(visit: Visit, game: str, previous: bool, page: int) -> RankingPage:
    day, start_of = visit.day - previous * DAY, visit.scheme.calendar.start_of
    return of_board(visit, challenge_board(day, game), start_of(day), start_of(day + DAY), page)


def of_board(visit: Visit, board: str, starts_at: int, ends_at: int, page: int) -> RankingPage:
    connection = visit.connection
    ranks, own = Ranks(connection, board), standings.score_of(connection, board, visit.player)
    scores = standings.page(connection, board, (page - 1) * PAGE, PAGE)
    known = accounts.by_ids(connection, {visit.player, *(score.player_id for score in scores)})

    def line(score: standings.Score, ranked: bool = True) -> Line:
        return Line(
            ranks.of(score.points) if ranked else None, known[score.player_id], score.points, score.hands
        )

    return RankingPage(
        starts_at,
        ends_at,
        ranks.players,
        [line(score) for score in scores],
        line(own, standings.is_listed(connection, visit.player)) if own else None,
        page + 1 if page * PAGE < ranks.players else None,
    )
