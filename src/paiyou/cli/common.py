"""What the commands share: failing in one line, showing progress, and reading records."""

import re
import sys
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import Annotated, NoReturn, TypeVar, cast

import msgspec
import typer

from paiyou.paths import with_home
from paiyou.records.record import InvalidRecord, Record, read_records
from paiyou.records.scanning import MAX_FILE_BYTES, too_large

T = TypeVar("T")

_URL_PASSWORD = re.compile(r"(postgres\w*:[/\\]+[^:@\s]*:)\S*@")

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A file of records, or - for standard input.")
]


def fail(message: str) -> NoReturn:
    # A database's address may have been typed in the place of a file's name.
    print("paiyou:", _URL_PASSWORD.sub(r"\1***@", message), file=sys.stderr)
    raise typer.Exit(1)


def with_progress(items: Iterable[T], doing: str, total: int) -> Iterable[T]:
    """The items, with a bar if there is a terminal to show it."""
    # Imported here, so that the server doesn't carry it.
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=sys.stdout.isatty()
    )
    with bar:
        yield from bar.track(items, total, description=doing)


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value), indent=0).decode())


def records_in(file: str) -> Iterator[Record | InvalidRecord]:
    try:
        if file == "-":
            yield from read_records(cast(BufferedIOBase, sys.stdin.buffer))
        elif with_home(file).stat().st_size > MAX_FILE_BYTES:
            yield InvalidRecord(str(too_large()))
        else:
            with with_home(file).open("rb") as source:
                yield from read_records(source)
    except OSError as error:
        fail(f"cannot read {'standard input' if file == '-' else file}: {error.strerror}")
