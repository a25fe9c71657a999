"""Reads a TOML file, however it was saved."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from paiyou.server.config.keys import PATH_KEYS, BadConfig

FILE_NAME = "paiyou.toml"

_MAX_BYTES = 64 * 1024
_LONE_HIGH_BYTE = re.compile(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])")
_PATH_LINE = re.compile(rf"""^([ \t]*(?:{"|".join(PATH_KEYS)})[ \t]*=[ \t]*)"([^"\n]*)\"""", re.MULTILINE)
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
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        # GBK is what Chinese Windows calls ANSI. It would misread a Western file's é as half a character.
        encodings = ["utf-8-sig"] if _LONE_HIGH_BYTE.search(data) else ["utf-8-sig", "gbk"]
    for encoding in encodings:
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except UnicodeError:
            continue
    raise BadConfig(f"{file} is not text in UTF-8, UTF-16 or GBK. Save it as UTF-8")


def _with_backslashes_kept(line: re.Match[str]) -> str:
    """TOML would read the path "D:\\new" as having a line break in it."""
    key, path = line.groups()
    doubled = path.replace("\\", "\\\\")
    return f'{key}"{doubled}"' if "\\" in path.replace("\\\\", "") else line[0]
