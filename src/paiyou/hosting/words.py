"""What is said to a host, who may read only Chinese or only English."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["zh", "en"]


@dataclass(frozen=True)
class Words:
    en: str
    zh: str

    def in_language(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def __add__(self, other: "Words") -> "Words":
        return Words(f"{self.en} {other.en}", self.zh + other.zh)


class HostingError(Exception):
    """What went wrong and what to do about it. `detail` is a library's or the system's own English."""

    def __init__(self, words: Words, detail: str = "") -> None:
        super().__init__(words.en, detail)
        self.words = words
        self.detail = detail
