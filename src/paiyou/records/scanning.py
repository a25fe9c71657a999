"""Splits a file, however it was saved, into the text of each record."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from itertools import chain
from typing import NamedTuple

MAX_FILE_BYTES = 64 * 2**20
MAX_RECORD_CHARACTERS = 256 * 2**10
MAX_NESTING = 16

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")
_LINE_END = re.compile(r"\r\n|\n|\r")
_GOES_ON = re.compile(r'[]["{},:\d-]|true|false|null')
_ARRAY_START = re.compile(r"[\s\ufeff]*\[\s*[]{]")
_TWO_CHARACTERS = re.compile(r"[\s\ufeff]*+\S\s*+\S")
_BETWEEN_ELEMENTS = re.compile(r"[][,\s\ufeff]*")
_TOKEN = re.compile(_STRING.pattern + "|[][{},]")
_TOO_DEEP = f"it is nested more than {MAX_NESTING} levels deep"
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
                self._fault = _TOO_DEEP

    @property
    def is_whole(self) -> bool:
        return not self._open

    def text(self) -> RecordText:
        return RecordText(self.line, "\n".join(self._lines).rstrip(), self._fault)


def scan(source: BufferedIOBase) -> Iterator[RecordText]:
    """The records of a file that has them one after another, or in a JSON array."""
    chunks, start = _decoded(source), ""
    for chunk in chunks:
        start += chunk
        if _TWO_CHARACTERS.match(start) or len(start) > MAX_RECORD_CHARACTERS:
            break
    if _ARRAY_START.match(start):
        yield from _in_array(_LINE_END.sub("\n", start + "".join(chunks)))
    else:
        yield from _in_sequence(_lines(chain([start], chunks)))


def _in_array(text: str) -> Iterator[RecordText]:
    line, start, end, unclosed = 1, 0, 0, 0
    while between := _BETWEEN_ELEMENTS.match(text, end):
        unclosed += between[0].count("[") - between[0].count("]")
        line += text.count("\n", start, between.end())
        if (start := between.end()) == len(text):
            break
        element = _element_at(text, start, line)
        end = start + len(element.text)
        yield element
    if unclosed > 0:
        raise FileRefused(f"line {line}: the array of records has no closing ], so the file is cut short")


def _element_at(text: str, start: int, line: int) -> RecordText:
    depth, fault, limit = 0, None, start + MAX_RECORD_CHARACTERS
    for token in _TOKEN.finditer(text, start, limit):
        if token[0] in (",", "]") and not depth:
            return RecordText(line, text[start : token.start()], fault)
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth > MAX_NESTING:
            fault = _TOO_DEEP
        if token[0] in ("}", "]") and depth <= 0:
            return RecordText(line, text[start : token.end()], fault)
    if limit < len(text):
        raise _too_long(line)
    return RecordText(line, text[start:], fault)


def _in_sequence(lines: Iterable[str]) -> Iterator[RecordText]:
    """Yield each record as soon as its last line has arrived."""
    record: _Gathering | None = None
    for number, line in enumerate(lines, start=1):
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


def _decoded(source: BufferedIOBase) -> Iterator[str]:
    chunk, size = source.read(4), 0
    # Bytes that fit no encoding can only be in names and notes, which play no part in the hand.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))(errors="replace")
    while chunk:
        size += len(chunk)
        if size > MAX_FILE_BYTES:
            raise too_large()
        yield decoder.decode(chunk)
        chunk = source.read1(2**16)
    yield decoder.decode(b"", final=True)


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    rest, count = "", 0
    for chunk in chunks:
        text = rest + chunk
        # A CR at the very end may be half of a CRLF.
        held_back = "\r" if text.endswith("\r") else ""
        *lines, rest = _LINE_END.split(text.removesuffix("\r"))
        rest += held_back
        count += len(lines)
        yield from map(_trim, lines)
        if len(rest) > MAX_RECORD_CHARACTERS:
            raise _too_long(count + 1)
    yield _trim(rest)


def _trim(line: str) -> str:
    # Files that were joined end to end have a byte order mark at each seam.
    return line.strip().lstrip("\ufeff").lstrip()
