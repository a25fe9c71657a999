"""Reads a TOML file, however it was saved."""

import math
import re
import tomllib
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from paiyou.server.config.keys import PATH_KEYS, BadConfig

FILE_NAME = "paiyou.toml"

_MAX_BYTES = 64 * 1024
# Unrestricted, the guess takes short GBK files for Big5 or Korean. GB 18030 includes GBK.
_ENCODINGS = ["utf_8", "utf_16", "gb18030"]
_PATH_NAMES = "|".join(rf"(?:\w+\.)?{key.rpartition('.')[2]}" for key in PATH_KEYS)
_PATH_LINE = re.compile(rf"""^([ \t]*(?:{_PATH_NAMES})[ \t]*=[ \t]*)"([^"\n]*)\"""", re.MULTILINE)
_HINTS = {
    "[“”‘’＂＝［］＃，　]": "Type its quotes, spaces and signs with an English keyboard",
    r'"[^"]*\\': "Put text that has backslashes in 'single quotes'",
    r"=\s*(True|False|TRUE|FALSE|yes|no|on|off)\b": "Write true or false",
    r"""=\s*[^\s"'\[{]*[^\s"'\[{\d]""": 'Put text in "quotes", and write a number with digits alone',
}


def file_in(folder: Path) -> Path | None:
    """The data folder's own file, if it has one."""
    file = folder / FILE_NAME
    try:
        if file.exists():
            return file
        if (folder / f"{FILE_NAME}.txt").exists():
            raise BadConfig(f"{file}.txt is not read: take the .txt off its name")
    except OSError as error:
        raise BadConfig(f"cannot read {file}: {error.strerror}") from None
    return None


def read_toml(file: Path) -> dict[str, Any]:
    # Text that is copied from a web page has no-break spaces.
    text = re.sub(r"\r+\n?", "\n", _text_of(file)).replace("\xa0", " ")
    text = _PATH_LINE.sub(_with_backslashes_kept, text)
    try:
        return tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a value is too long or too deep"
        # The line itself isn't shown, since it may hold a password.
        number = re.search(r"at line (\d+)", str(cause))
        line = text.split("\n")[int(number[1]) - 1 if number else -1]
        hint = next((f". {words}" for pattern, words in _HINTS.items() if re.search(pattern, line)), "")
        raise BadConfig(
            f"{file} is not valid TOML: {cause}{'' if 'overwrite' in str(cause) else hint}"
        ) from None


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as source:
            data = source.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadConfig(f"cannot read {file}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise BadConfig(f"{file} is larger than the limit of {_MAX_BYTES:,} bytes")
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Not its `best()`, which takes UTF-8 with a few emoji in it for GB 18030.
    decoded = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if decoded is None or "\0" in str(decoded):
        raise BadConfig(f"{file} is not text in UTF-8, UTF-16 or GBK. Save it as UTF-8")
    return str(decoded)


def _with_backslashes_kept(line: re.Match[str]) -> str:
    """TOML would read the path "D:\\new" as having a line break in it."""
    key, path = line.groups()
    doubled = path.replace("\\", "\\\\")
    return f'{key}"{doubled}"' if "\\" in path.replace("\\\\", "") else line[0]
