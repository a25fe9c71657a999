from typing import Annotated

import typer

from paiyou.cli.common import RecordFile, print_json, records_in
from paiyou.engine.setup import MAX_SEATS
from paiyou.records import replay as referee
from paiyou.records.record import InvalidRecord, Record
from paiyou.records.telling import tell


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a record.")] = False,
    seat: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEATS - 1, help="Show only what this seat may know.")
    ] = None,
) -> None:
    """Referee hand records, and tell who pays whom and why. Exits 1 if any is illegal or invalid."""
    show = _show_json if as_json else _show_words
    failures = sum(not show(_having_seat(record, seat), seat) for record in records_in(file))
    raise typer.Exit(1 if failures else 0)


def _having_seat(record: Record | InvalidRecord, seat: int | None) -> Record | InvalidRecord:
    if isinstance(record, Record) and seat is not None and seat >= (seats := record.rules.setup.seats):
        return InvalidRecord(f"line {record.line}: --seat is {seat}, but its seats are 0 to {seats - 1}")
    return record


def _show_json(record: Record | InvalidRecord, seat: int | None) -> bool:
    if isinstance(record, InvalidRecord):
        print_json({"status": "invalid", "error": str(record)})
        return False
    replayed = referee.replay(record)
    print_json(replayed.verdict() if replayed.error or seat is None else replayed.hand.view(seat))
    return not replayed.error


def _show_words(record: Record | InvalidRecord, seat: int | None) -> bool:
    if isinstance(record, InvalidRecord):
        print(f"Invalid record: {record}\n")
        return False
    replayed = referee.replay(record)
    ending = [f"Illegal move: {replayed.error}"] if replayed.error else []
    print(f"The record on line {record.line}", *tell(replayed.hand, seat), *ending, "", sep="\n")
    return not replayed.error
