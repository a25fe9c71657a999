"""How much and how often. `docs/programmer/protocol.md` lists these limits."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from paiyou.limiting import CountLimit, NoRateLimit, RateLimit

MAX_BODY_BYTES = 4096
MAX_MESSAGE_BYTES = 1024
MAX_CLIP_BYTES = 15 * 8000  # 15 s of telephone sound, a byte a sample.
MAX_REVIEW_BYTES = 16 * 1024
MAX_PUZZLE_HANDS = 100
MAX_UPLOAD_BYTES = 2**20
MAX_UPLOAD_RECORDS = 500
MAX_UNSENT_BYTES = 2**19

_Count: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]


class LimitRules(Struct, frozen=True, forbid_unknown_fields=True):
    """The limits that an operator can set. Each server counts for itself."""

    rate_limits: bool = True
    """False lifts every limit on rates and on addresses, for a load test."""
    sockets: _Count = 15_000
    sockets_per_address: _Count = 200
    new_accounts_per_address: _Count = 120
    new_rooms_per_player: _Count = 30
    wrong_codes_per_address: _Count = 30
    bot_workers: Annotated[int, Meta(ge=1, le=64)] = 1
    """The most processes that think for bots, advice and reviews."""


class Limits:
    def __init__(self, rules: LimitRules) -> None:
        rate = RateLimit if rules.rate_limits else NoRateLimit
        self._rate = rate
        self.new_accounts = rate("new accounts", rules.new_accounts_per_address, 10)
        self.recovery_guesses = rate("wrong recovery codes", 5, 120)
        self.code_guesses = rate("wrong codes", rules.wrong_codes_per_address, 10)
        self.invitation_guesses = rate("wrong invitations", 10, 60)
        self.credential_guesses = rate("wrong credentials", 10, 60)
        self.sign_in_requests = rate("requests to be signed in", 8, 60)
        self.sign_in_requests_by_link = rate("requests to be signed in by this link", 20, 30)
        self.number_guesses = rate("wrong numbers", 5, 60)
        self.sign_in_links = rate("sign-in links", 5, 60)
        self.link_guesses = rate("dead sign-in links", 10, 60)
        self.photos = rate("photos", 5, 30)
        self.new_rooms = rate("new rooms", rules.new_rooms_per_player, 10)
        self.changes = rate("account changes", 20, 3)
        self.circle_changes = rate("changes to circles", 60, 1)
        self.circle_reads = rate("looks at circles", 60, 1)
        self.talk = rate("remarks", 5, 2)
        self.clips = rate("voice clips", 3, 8)
        self.recordings = rate("recordings", 40, 1)
        self.voice_downloads = rate("downloads of voices", 20, 5)
        self.uploads = rate("record files", 30, 1)
        self.searches = rate("searches for tables", 10, 5)
        self.advice = rate("requests for advice", 10, 1)
        self.reviews = rate("reviews", 8, 5)
        self.puzzles = rate("reviews of a match", 5, 15)
        self.sockets = CountLimit("sockets at this server", rules.sockets)
        self.sockets_of_address = CountLimit(
            "sockets from this address", rules.sockets_per_address if rules.rate_limits else rules.sockets
        )

    def messages(self) -> RateLimit:
        """One socket's."""
        return self._rate("messages", 60, 0.05)
