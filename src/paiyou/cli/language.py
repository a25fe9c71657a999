"""Chooses Chinese or English for a command's messages."""

import locale
import os
from enum import StrEnum
from typing import Annotated

import typer

from paiyou.hosting.words import Language, Words

# In gettext's order. `setup` keeps the host's choice in the first, as rented servers come set to English.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class LanguageChoice(StrEnum):
    zh = "zh"
    en = "en"


LanguageFlag = Annotated[
    LanguageChoice | None, typer.Option("--lang", help="zh 中文, en English.", show_default="the locale's")
]


def chosen_language(flag: str | None = None) -> Language:
    # Windows sets none of the variables, and has names such as "Chinese (Simplified)_China".
    name = (
        flag or next(filter(None, map(os.environ.get, _VARIABLES)), None) or locale.setlocale(locale.LC_CTYPE)
    )
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def in_locale(words: Words) -> str:
    return words.in_language(chosen_language())
