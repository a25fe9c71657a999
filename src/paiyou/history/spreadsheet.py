"""A score sheet as a CSV file."""

import csv
import io
from datetime import datetime, tzinfo

from paiyou.engine.match import SheetLine
from paiyou.engine.views import WinView
from paiyou.games import GAMES
from paiyou.history.summary import players_of_hand
from paiyou.history.words import name_of, pick
from paiyou.protocol.messages import Sheet

_HAND, _TOTAL, _SELF_DRAW, _AND = ("局", "Hand"), ("合计", "Total"), ("自摸", "Self-draw"), ("、", ", ")
_DETAILS = [
    ("胡牌", "Winner"),
    ("牌型", "Pattern"),
    ("点炮", "Dealt in"),
    ("托管", "Auto-play"),
    ("开始时间", "Started"),
    ("房号", "Room"),
]


def csv_of(sheet: Sheet, game: str, language: str, zone: tzinfo) -> bytes:
    names = [name_of(column.player, language) for column in sheet.columns]
    started = f"{datetime.fromtimestamp(sheet.started_at / 1000, zone):%Y-%m-%d %H:%M}"
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        [pick(_HAND, language), *map(as_text, names), *(pick(each, language) for each in _DETAILS)]
    )
    for number, line in enumerate(sheet.lines, start=1):
        seats = [column.seats[number - 1] for column in sheet.columns]
        points = [None if seat is None else line.deltas[seat] for seat in seats]
        writer.writerow(
            [number, *points, *map(as_text, _story(sheet, game, number, language)), started, sheet.room]
        )
    totals = [column.total for column in sheet.columns]
    writer.writerow([pick(_TOTAL, language), *totals, *[None] * len(_DETAILS)])
    # Without the byte order mark, Excel garbles Chinese.
    return text.getvalue().encode("utf-8-sig")


def _story(sheet: Sheet, game: str, number: int, language: str) -> list[str]:
    """Who won, with what, who dealt in, and who was on auto-play."""
    names = [name_of(player, language) for player in players_of_hand(sheet, number)]
    line = sheet.lines[number - 1]
    wins: list[SheetLine | WinView] = [] if line.winner is None else [line, *line.later_wins]
    cells = [
        [names[win.winner] for win in wins if win.winner is not None],
        [pick(GAMES[game].pattern_names[each], language) for win in wins for each in win.patterns],
        [pick(_SELF_DRAW, language) if win.giver is None else names[win.giver] for win in wins],
        [names[seat] for seat in sheet.auto[number - 1]],
    ]
    return [pick(_AND, language).join(cell) for cell in cells]


def as_text(cell: str) -> str:
    """A spreadsheet would run a name such as =1+1 as a formula, and read 007 or 1-2 as a number or a date."""
    return cell if not cell or cell[0].isalpha() else f"'{cell}"
