"""What a player is shown of rewards. Times are milliseconds since 1970, and days are like 2026-12-25."""

from typing import Literal

from msgspec import Struct

from paiyou.rewards.plans import EventPlan, EventState
from paiyou.rewards.prizes import Look, Prize
from paiyou.store.accounts import Looks


class Gain(Struct):
    """The answer to collecting. A second time, `prize` is empty."""

    prize: Prize
    cards: int | None
    """The balance now. None where cards are off, and every prize then has 0."""


class CheckIn(Struct):
    done: bool
    streak: int
    """Days in a row, up to today if `done` and otherwise up to yesterday."""
    cycle: list[int]
    """The cards for each day of a streak."""
    position: int
    """Today's index in `cycle`."""
    floor: int
    """A check-in brings the balance up to at least this."""


class Goal(Struct):
    """It can be collected once `progress` has reached `goal`, which it never passes."""

    id: str
    progress: int
    goal: int
    prize: Prize
    collected: bool

    @property
    def is_due(self) -> bool:
        return self.progress == self.goal and not self.collected


class ReplayLink(Struct):
    match: str
    hand: int
    at: int


class AchievementView(Goal):
    game: str | None
    rare: bool
    replay: ReplayLink | None
    """The first hand that showed a feat. Milestones have none."""


class RewardsPage(Struct):
    day: str
    day_ends_at: int
    check_in: CheckIn
    tasks: list[Goal]
    achievements: list[AchievementView]


class EventView(Struct):
    id: int
    plan: EventPlan
    state: EventState
    task: Goal | None
    paid: bool
    """A race's prizes have been paid."""
    won_place: int | None
    """The place whose prize the caller was paid."""


class Today(Struct):
    cards: int | None
    checked_in: bool
    rewards_due: int
    """Tasks and achievements to collect."""
    events_due: int
    """Events' tasks to collect."""
    events: list[EventView]
    """Those running now, announcements among them."""
    free_until: int | None
    """Rooms are free now, until then."""
    now: int
    """By the server's clock, which a phone's may not match."""


class WardrobeItem(Struct):
    look: Look
    owned: bool
    achievement: str
    """What unlocks it."""


class Wardrobe(Struct):
    worn: Looks
    items: list[WardrobeItem]


class TrendPoint(Struct):
    match: str
    at: int
    points: int
    place: int


class Career(Struct):
    game: str
    solo: bool
    """With only bots at the table."""
    hands: int
    wins: int
    self_draws: int
    fed: int
    """Hands in which another won on this player's tile."""
    points: int
    best_hand: int
    matches: int
    """Played to the end."""
    firsts: int
    trend: list[TrendPoint]
    """The last 30 matches, the oldest first."""


class PlayerProfile(Struct):
    careers: list[Career]
    """Two for each game, played or not."""
    listed: bool
    """Takes part in rankings."""
    to_strangers: bool | None
    """Named there to those who have never shared a table. None on a public server, where everyone is."""


class ChallengeView(Struct):
    game: str
    state: Literal["open", "playing", "finished", "given_up"]
    room: str | None
    """Where to go on, while `playing`."""
    match: str | None
    """For the replays, once the try is over, if a hand was finished."""
    points: int | None
    rank: int | None
    players: int
    """Ranked so far."""


class Challenges(Struct):
    day: str
    day_ends_at: int
    prize: Prize
    games: list[ChallengeView]
