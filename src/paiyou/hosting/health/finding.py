"""The result of one check."""

from dataclasses import dataclass

from paiyou.hosting.words import Words
from paiyou.protocol.health_forms import HealthLevel


@dataclass(frozen=True)
class HealthFinding:
    level: HealthLevel
    words: Words
    """What was found, and what to do about it."""
