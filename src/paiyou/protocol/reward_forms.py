"""The bodies of the routes for room cards, rewards, rankings and events."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from paiyou.protocol.messages import Profile
from paiyou.rewards.views import Challenges, EventView, Gain, PlayerProfile, RewardsPage, Today, Wardrobe
from paiyou.store.cards import Reason

# Named here so that the client gets their types.
__all__ = ["Challenges", "EventView", "Gain", "PlayerProfile", "RewardsPage", "Today", "Wardrobe"]

_Page: TypeAlias = Annotated[int, Meta(ge=1, le=100_000)]


class LedgerLine(Struct):
    id: int
    at: int
    amount: int
    balance: int
    reason: Reason
    detail: str


class LedgerPage(Struct):
    cards: int | None
    held: int
    lines: list[LedgerLine]
    before: int | None


class LooksChange(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What is left out stays. Empty is the plain look."""

    title: str | None = None
    frame: str | None = None
    back: str | None = None
    cloth: str | None = None


class RankingChoice(Struct, forbid_unknown_fields=True, omit_defaults=True):
    listed: bool
    """Takes part in rankings."""
    to_strangers: bool | None = None
    """Named there to those who have never shared a table too. Left out, it follows `listed`."""


class RankingQuery(Struct):
    period: Literal["current", "previous"] = "current"
    page: _Page = 1


class Standing(Struct):
    rank: int | None
    """Equal points share a rank. None only in `own`, for a player who has opted out."""
    player: Profile
    points: int
    hands: int
    is_you: bool


class Ranking(Struct):
    starts_at: int
    ends_at: int
    players: int
    standings: list[Standing]
    own: Standing | None
    next_page: int | None
