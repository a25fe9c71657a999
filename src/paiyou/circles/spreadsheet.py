"""A circle's totals as a CSV file."""

import csv
import io

from sqlalchemy import Connection

from paiyou.circles.totals import totals_in
from paiyou.games import GAMES
from paiyou.history.spreadsheet import as_text
from paiyou.history.words import name_of, pick
from paiyou.store.circle_totals import Span, games_in

_ALL_GAMES = ("全部玩法", "All games")
_HEADS = [
    ("开始日期", "From"),
    ("结束日期", "To"),
    ("玩法", "Game"),
    ("玩家", "Player"),
    ("亲友之间", "Among members"),
    ("和电脑", "With bots"),
    ("合计", "Total"),
    ("局数", "Hands"),
    ("胡牌", "Wins"),
]


def csv_of_totals(connection: Connection, span: Span, language: str) -> bytes:
    """The overall rows, and then each game's."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(pick(head, language) for head in _HEADS)
    games: list[str | None] = [span.game] if span.game else [None, *games_in(connection, span)]
    for game in games:
        title = pick(GAMES[game].name if game else _ALL_GAMES, language)
        for row in totals_in(connection, span._replace(game=game)).rows:
            name, points = (
                name_of(row.profile, language),
                (row.points - row.bot_points, row.bot_points, row.points),
            )
            writer.writerow([span.first, span.last, title, as_text(name), *points, row.hands, row.wins])
    return text.getvalue().encode("utf-8-sig")
