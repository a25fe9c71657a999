"""The circles' bodies and socket messages. `docs/programmer/circles-api.md` describes them."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from paiyou.protocol.messages import Phase, Profile, Sheet
from paiyou.protocol.settings import Settings

MemberRole: TypeAlias = Literal["owner", "admin", "member"]
_Id: TypeAlias = Annotated[str, Meta(pattern=r"^[\w-]{0,40}\Z")]
_Day: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]


class CircleChange(Struct, forbid_unknown_fields=True):
    name: str | None = None
    approval: bool | None = None


class OwnCircle(Struct):
    id: str
    name: str
    code: str
    link: str
    seated: int
    """How many people sit at its tables."""
    owner_may_confirm: bool
    """Its owner, who is someone else, can bring the player back on a new phone."""


class CircleInvitation(Struct):
    name: str
    standing: Literal["outsider", "applicant", "member"]
    id: str | None
    """Only a member is told."""


class MemberChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. An empty text takes back a `family_name` or a `same_as`."""

    role: MemberRole | None = None
    family_name: str | None = None
    same_as: _Id | None = None
    owner_may_confirm: bool | None = None


class NewCircleTable(Struct, forbid_unknown_fields=True):
    settings: Settings
    name: str = ""
    is_way: bool = False


class CircleMember(Struct, omit_defaults=True):
    id: str
    profile: Profile
    """With the name that the family uses."""
    role: MemberRole = "member"
    family_name: str = ""
    nickname: str = ""
    """The account's own name, where the family uses another."""
    same_as: str | None = None
    owner_may_confirm: bool = True


class CircleSeat(Struct):
    id: str | None
    """None for a bot."""
    profile: Profile


class CircleTable(Struct):
    id: str
    name: str
    settings: Settings
    is_way: bool
    opened_by: str | None
    code: str | None
    """None until somebody sits down."""
    phase: Phase
    hand_number: int
    seats: list[CircleSeat | None]
    free_seats: int
    """The empty ones, and those that a bot holds for someone who left."""


class CirclePage(Struct):
    id: str
    name: str
    code: str
    link: str
    approval: bool
    free: bool
    """New tables cost no cards."""
    you: str
    members: list[CircleMember]
    applicants: list[CircleMember]
    """Empty for all but the owner and the admins."""
    tables: list[CircleTable]
    online: list[str]


class SpanQuery(Struct):
    """`first` and `last` go together, and take the place of `period`."""

    period: Literal["today", "week", "last_week"] = "week"
    first: _Day | None = None
    last: _Day | None = None
    game: _Id | None = None
    after: _Id | None = None


class CircleTotal(Struct):
    id: str
    profile: Profile
    points: int
    """All that the sheets show."""
    bot_points: int
    """The part of `points` that was won from bots or lost to them."""
    hands: int
    wins: int


class CircleTotals(Struct):
    first: str
    last: str
    game: str | None
    games: list[str]
    """All that were played in those days."""
    rows: list[CircleTotal]


class CircleMatch(Struct):
    started_at: int
    settings: Settings
    sheet: Sheet
    finished: bool


class CircleMatches(Struct):
    matches: list[CircleMatch]
    after: str | None
    """What to ask with for the next page, if there is one."""


class Created(Struct):
    id: str
