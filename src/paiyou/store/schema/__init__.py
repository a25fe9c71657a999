"""The tables. Times are milliseconds since 1970. A change here needs a migration."""

from paiyou.store.schema import cards, circles, console, identity, play, rewards, voices
from paiyou.store.schema.base import metadata

__all__ = ["cards", "circles", "console", "identity", "metadata", "play", "rewards", "voices"]
