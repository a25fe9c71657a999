"""How much and how often. `docs/protocol.md` lists these limits."""

import time
from collections import OrderedDict
from dataclasses import dataclass, field

from paiyou.refusal import Refusal

MAX_BODY_BYTES = 4096
MAX_MESSAGE_BYTES = 1024
MAX_CLIP_BYTES = 15 * 8000  # 15 s of telephone sound, a byte a sample.
MAX_QUEUED_MESSAGES = 128

_MAX_KEYS = 50_000


class RateLimit:
    """A bucket for each key, which holds `burst` uses and regains one each `seconds`."""

    def __init__(self, what: str, burst: int, seconds: float) -> None:
        self._what, self._burst, self._seconds = what, burst, seconds
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, key: str = "") -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + self._seconds
        if (wait := full_at - now - self._burst * self._seconds) > 1e-6:
            raise Refusal("too_fast", f"too many {self._what}: try again in {int(wait) + 1} s")
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        if len(self._full_at) > _MAX_KEYS:
            self._full_at.popitem(last=False)

    def refund(self, key: str) -> None:
        """Give back a use. Spending first and refunding a right guess lets no parallel guesses slip past."""
        if key in self._full_at:
            self._full_at[key] -= self._seconds


def message_rate() -> RateLimit:
    return RateLimit("messages", burst=60, seconds=0.05)


@dataclass(frozen=True)
class Limits:
    new_accounts: RateLimit = field(default_factory=lambda: RateLimit("new accounts", 120, 10))
    recovery_guesses: RateLimit = field(default_factory=lambda: RateLimit("wrong recovery codes", 5, 120))
    code_guesses: RateLimit = field(default_factory=lambda: RateLimit("wrong codes", 30, 10))
    new_rooms: RateLimit = field(default_factory=lambda: RateLimit("new rooms", 30, 10))
    changes: RateLimit = field(default_factory=lambda: RateLimit("account changes", 20, 3))
    talk: RateLimit = field(default_factory=lambda: RateLimit("remarks", 5, 2))
    clips: RateLimit = field(default_factory=lambda: RateLimit("voice clips", 3, 8))
