"""The body of the console's health route."""

from typing import Literal, TypeAlias

from msgspec import Struct

HealthLevel: TypeAlias = Literal["ok", "note", "problem"]


class HealthCheck(Struct):
    id: str
    level: HealthLevel
    title: tuple[str, str]
    """In Chinese and in English, as is `text`."""
    text: tuple[str, str]


class ConsoleHealth(Struct):
    checks: list[HealthCheck]
