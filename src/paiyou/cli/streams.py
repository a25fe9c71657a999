"""Standard input and output that are closed, full or short of characters, for every command."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class CannotPrint(BaseException):
    """Not an `OSError`, which a command would take for a fault of the file that it is working on."""


class _Output(io.TextIOWrapper):
    def write(self, text: str) -> int:
        with _failing_to_print():
            return super().write(text)

    def flush(self) -> None:
        with _failing_to_print():
            super().flush()


@contextmanager
def _failing_to_print() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise CannotPrint from None  # The reader has all that it wants, as `head` does.
    except OSError as error:
        raise CannotPrint(f"paiyou: cannot write to standard output: {error.strerror}") from None


@contextmanager
def standard_streams() -> Iterator[None]:
    # Python gives None for a closed one. Opening the null device also keeps its number from a database.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, errors="replace"))  # noqa: PTH123, SIM115
    plain = sys.stdout
    # A console that lacks Chinese or block characters should show less, not fail.
    sys.stdout = _Output(plain.buffer, plain.encoding, errors="replace", line_buffering=True)
    try:
        yield
    except CannotPrint as error:
        # Or else Python would try again as it exits, and report that too.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(str(error) or 1)
