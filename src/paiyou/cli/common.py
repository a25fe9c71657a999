"""What the commands share: failing in one line, and reading records."""

import sys
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, NoReturn, cast

import msgspec
import typer

from paiyou.records.record import InvalidRecord, Record, read_records
from paiyou.records.scanning import MAX_FILE_BYTES, too_large

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A file of records, or - for standard input.")
]


def fail(message: str) -> NoReturn:
    print(f"paiyou: {message}", file=sys.stderr)
    raise typer.Exit(1)


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value), indent=0).decode())


def records_in(file: str) -> Iterator[Record | InvalidRecord]:
    if file == "-":
        yield from read_records(cast(BufferedIOBase, sys.stdin.buffer))
        return
    path = Path(file)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            yield InvalidRecord(str(too_large()))
            return
        with path.open("rb") as source:
            yield from read_records(source)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
