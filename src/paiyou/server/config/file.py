"""Reads a TOML file, however it was saved."""

import math
import re
import tomllib
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from paiyou.hosting.backups.failures import chinese_cause
from paiyou.hosting.words import Words
from paiyou.server.config.keys import PATH_KEYS, BadConfig

FILE_NAME = "paiyou.toml"

_MAX_BYTES = 64 * 1024
# Unrestricted, the guess takes short GBK files for Big5 or Korean. GB 18030 includes GBK.
_ENCODINGS = ["utf_8", "utf_16", "gb18030"]
_PATH_NAMES = "|".join(rf"(?:\w+\.)?{key.rpartition('.')[2]}" for key in PATH_KEYS)
_PATH_LINE = re.compile(rf"""^([ \t]*(?:{_PATH_NAMES})[ \t]*=[ \t]*)"([^"\n]*)\"""", re.MULTILINE)
_HINTS = {
    "[“”‘’＂＝［］＃，　]": Words(
        "Type its quotes, spaces and signs with an English keyboard", "引号、空格和符号要用英文输入法来打"
    ),
    r'"[^"]*\\': Words(
        "Put text that has backslashes in 'single quotes'", "带反斜杠的文字要写在 '单引号' 里"
    ),
    r"=\s*(True|False|TRUE|FALSE|yes|no|on|off)\b": Words("Write true or false", "请写小写的 true 或 false"),
    r"""=\s*[^\s"'\[{]*[^\s"'\[{\d]""": Words(
        'Put text in "quotes", and write a number with digits alone', '文字要写在 "引号" 里，数目只写数字'
    ),
}


def file_in(folder: Path) -> Path | None:
    """The data folder's own file, if it has one."""
    file = folder / FILE_NAME
    try:
        if file.exists():
            return file
        if (folder / f"{FILE_NAME}.txt").exists():
            raise BadConfig(
                f"{file}.txt is not read: take the .txt off its name",
                f"{file}.txt 不会被读取：请去掉文件名末尾的 .txt",
            )
    except OSError as error:
        raise _unreadable(file, error) from None
    return None


def read_toml(file: Path) -> dict[str, Any]:
    # Text that is copied from a web page has no-break spaces.
    text = re.sub(r"\r+\n?", "\n", _text_of(file)).replace("\xa0", " ")
    text = _PATH_LINE.sub(_with_backslashes_kept, text)
    try:
        return tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a value is too long or too deep"
        raise _not_toml(file, text, str(cause)) from None


def _not_toml(file: Path, text: str, cause: str) -> BadConfig:
    # The line itself isn't shown, since it may hold a password.
    number = re.search(r"at line (\d+)", cause)
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    en = f"{file} is not valid TOML: {cause}"
    zh = f"{file} 第 {number[1]} 行的格式不对" if number else f"{file} 的格式不对"
    if "overwrite" in cause:
        return BadConfig(en, f"{zh}：同一项写了两次，请删掉一个")
    if hint := next((words for pattern, words in _HINTS.items() if re.search(pattern, line)), None):
        return BadConfig(f"{en}. {hint.en}", f"{zh}：{hint.zh}")
    return BadConfig(en, f"{zh}：原始信息是 {cause}")


def _unreadable(file: Path, error: OSError) -> BadConfig:
    return BadConfig(f"cannot read {file}: {error.strerror}", f"无法读取 {file}：{chinese_cause(error)}")


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as source:
            data = source.read(_MAX_BYTES + 1)
    except OSError as error:
        raise _unreadable(file, error) from None
    if len(data) > _MAX_BYTES:
        raise BadConfig(
            f"{file} is larger than the limit of {_MAX_BYTES:,} bytes",
            f"{file} 太大了，最多 {_MAX_BYTES:,} 字节",
        )
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Not its `best()`, which takes UTF-8 with a few emoji in it for GB 18030.
    decoded = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if decoded is None or "\0" in str(decoded):
        raise BadConfig(
            f"{file} is not text in UTF-8, UTF-16 or GBK. Save it as UTF-8",
            f"{file} 的编码不是 UTF-8、UTF-16 或 GBK。请另存为 UTF-8",
        )
    return str(decoded)


def _with_backslashes_kept(line: re.Match[str]) -> str:
    """TOML would read the path "D:\\new" as having a line break in it."""
    key, path = line.groups()
    doubled = path.replace("\\", "\\\\")
    return f'{key}"{doubled}"' if "\\" in path.replace("\\\\", "") else line[0]
