"""How much and how often. `docs/protocol.md` lists these limits."""

from dataclasses import dataclass, field

from paiyou.limiting import RateLimit

MAX_BODY_BYTES = 4096
MAX_MESSAGE_BYTES = 1024
MAX_CLIP_BYTES = 15 * 8000  # 15 s of telephone sound, a byte a sample.
MAX_REVIEW_BYTES = 16 * 1024
MAX_UPLOAD_BYTES = 2**20
MAX_UPLOAD_RECORDS = 500
MAX_QUEUED_MESSAGES = 128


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
    uploads: RateLimit = field(default_factory=lambda: RateLimit("record files", 30, 1))
    searches: RateLimit = field(default_factory=lambda: RateLimit("searches for tables", 10, 5))
    advice: RateLimit = field(default_factory=lambda: RateLimit("requests for advice", 10, 1))
    reviews: RateLimit = field(default_factory=lambda: RateLimit("reviews", 8, 5))
