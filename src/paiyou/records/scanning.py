"""Splits a file, however it was saved, into the text of each record."""

import codecs
import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import NamedTuple

MAX_FILE_BYTES = 64 * 2**20
MAX_RECORD_CHARACTERS = 256 * 2**10
MAX_NESTING = 16

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_LINE_END = re.compile(r"\r\n|\n|\r")
_GOES_ON = re.compile(r'[]["{},:\d-]|true|false|null')
_WHOLE_RECORD = re.compile(r'\{.*"(?:format|rules|hands|moves)"\s*:')


class FileRefused(ValueError):
    """The rest of a file will not be read."""


class RecordText(NamedTuple):
    line: int
    text: str
    fault: str | None = None


class _Gathering:
    """The lines of one record so far."""

    def __init__(self, line: int) -> None:
        self.line = line
        self._lines: list[str] = []
        self._size = 0
        self._open: list[str] = []
        self._fault: str | None = None

    def takes(self, line: str) -> bool:
        """Whether a line continues this record. A cut-off record must not swallow the next one."""
        if not line.startswith("{"):
            return not line or bool(_GOES_ON.match(line))
        expects_value = self._open[-1] == "[" or self._lines[-1].endswith(":")
        return expects_value and not _WHOLE_RECORD.match(line)

    def add(self, line: str) -> None:
        self._size += len(line) + 1
        if self._size > MAX_RECORD_CHARACTERS:
            raise _too_long(self.line)
        self._lines.append(line)
        for bracket in _BRACKET.findall(_STRING.sub("", line)):
            if bracket in "]}":
                del self._open[-1:]
                continue
            self._open.append(bracket)
            if len(self._open) > MAX_NESTING:
                self._fault = f"it is nested more than {MAX_NESTING} levels deep"

    @property
    def is_whole(self) -> bool:
        return not self._open

    def text(self) -> RecordText:
        return RecordText(self.line, "\n".join(self._lines).rstrip(), self._fault)


def scan(source: BufferedIOBase) -> Iterator[RecordText]:
    """Yield each record as soon as its last line has arrived."""
    record: _Gathering | None = None
    for number, line in enumerate(_lines(source), start=1):
        if record and not record.takes(line):
            yield record.text()
            record = None
        if not record and not line:
            continue
        record = record or _Gathering(number)
        record.add(line)
        if record.is_whole:
            yield record.text()
            record = None
    if record:
        yield record.text()


def _too_long(line: int) -> FileRefused:
    return FileRefused(
        f"line {line}: the record is longer than the limit of {MAX_RECORD_CHARACTERS:,} characters"
    )


def too_large() -> FileRefused:
    return FileRefused(
        f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB: split it by lines"
    )


def _lines(source: BufferedIOBase) -> Iterator[str]:
    chunk = source.read(4)
    # Bytes that fit no encoding can only be in names and notes, which play no part in the hand.
    decoder = codecs.getincrementaldecoder(_encoding(chunk))(errors="replace")
    rest, size, count = "", 0, 0
    while chunk:
        size += len(chunk)
        if size > MAX_FILE_BYTES:
            raise too_large()
        text = rest + decoder.decode(chunk)
        # A CR at the very end may be half of a CRLF.
        held_back = "\r" if text.endswith("\r") else ""
        *lines, rest = _LINE_END.split(text.removesuffix("\r"))
        rest += held_back
        count += len(lines)
        yield from map(_trim, lines)
        if len(rest) > MAX_RECORD_CHARACTERS:
            raise _too_long(count + 1)
        chunk = source.read1(2**16)
    yield _trim(rest + decoder.decode(b"", final=True))


def _trim(line: str) -> str:
    # Files that were joined end to end have a byte order mark at each seam.
    return line.strip().lstrip("\ufeff").lstrip()


def _encoding(start: bytes) -> str:
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if start.startswith(codecs.BOM_UTF16_BE) or start[:1] == b"\0":
        return "utf-16-be"
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"
