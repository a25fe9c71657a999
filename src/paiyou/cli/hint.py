from enum import StrEnum
from typing import Annotated

import typer

from paiyou.advice.hints.adviser import Advice, advise
from paiyou.cli.common import RecordFile, print_json, records_in
from paiyou.engine.setup import MAX_SEATS
from paiyou.records.record import InvalidRecord
from paiyou.records.replay import replay


class _Language(StrEnum):
    EN = "en"
    ZH = "zh"


def hint(
    file: RecordFile,
    seat: Annotated[int, typer.Option(min=0, max=MAX_SEATS - 1, help="The seat to advise.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a record.")] = False,
    language: Annotated[_Language, typer.Option(help="The language of the reasons.")] = _Language.EN,
) -> None:
    """Advise a seat at the end of each record, best move first. Exits 1 if any is illegal or invalid."""
    failed = False
    for record in records_in(file):
        if isinstance(record, InvalidRecord):
            failed = True
            _show(as_json, {"status": "invalid", "error": str(record)}, f"Invalid record: {record}")
        elif seat >= (seats := record.rules.setup.seats):
            failed = True
            error = f"line {record.line}: there is no seat {seat}, since this hand has seats 0 to {seats - 1}"
            _show(as_json, {"status": "invalid", "error": error}, f"Invalid seat: {error}")
        elif (replayed := replay(record)).error:
            failed = True
            _show(as_json, replayed.verdict(), f"Illegal move: {replayed.error}")
        else:
            moves = advise(record.rules, replayed.hand.view(seat), language.value)
            _show(as_json, {"moves": moves}, _in_words(moves, seat, record.line))
    raise typer.Exit(1 if failed else 0)


def _show(as_json: bool, value: object, words: str) -> None:
    if as_json:
        print_json(value)
    else:
        print(words, end="\n\n")


def _in_words(moves: list[Advice], seat: int, line: int) -> str:
    if not moves:
        return f"The record on line {line}: seat {seat} has nothing to decide."
    rows = (f"  {each.move:10} {each.points:+6.1f}  {each.reason}" for each in moves)
    return "\n".join([f"The record on line {line}: seat {seat}'s moves, with the points to expect", *rows])
