"""The bodies of the HTTP routes."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from paiyou.advice.wording import Language
from paiyou.engine.moves import Verb
from paiyou.engine.options import Option, OptionValue
from paiyou.engine.ruleset import Detail
from paiyou.engine.scoring import Payment
from paiyou.engine.setup import MAX_SEATS, LotValue
from paiyou.players.accounts import AVATARS
from paiyou.protocol.messages import Phase, Profile, Sheet
from paiyou.protocol.proximity import Position
from paiyou.protocol.settings import OldSeat, Settings
from paiyou.records.playback import Playback
from paiyou.store.accounts import Looks


class Problem(Struct):
    error: str
    message: str


class LengthForm(Struct):
    id: str
    house: bool
    cards: int


class LotForm(Struct):
    """A lot that is drawn for all to see where an option has this value."""

    id: str
    values: tuple[LotValue, ...]
    option: str
    value: OptionValue


class Game(Struct):
    id: str
    options: list[Option]
    presets: dict[str, dict[str, OptionValue]]
    lengths: list[LengthForm]
    default_length: str
    chows: bool
    declares: bool
    feats: list[str]
    verbs: list[Verb]
    lots: list[LotForm]
    asks: list[Detail]


class Tallied(Struct):
    by: str
    patterns: list[str]
    multiplier: int
    payments: list[Payment]
    deltas: list[int]


class AccountChange(Struct):
    name: str | None = None
    avatar: Annotated[int, Meta(ge=0, lt=AVATARS)] | None = None


class Me(Struct):
    name: str
    avatar: int
    has_recovery_code: bool
    room: str | None
    cards: int | None
    """None where the server has turned cards off."""
    looks: Looks
    banned: bool
    photo: str | None


class Code(Struct):
    code: str


class Invitation(Struct):
    code: str
    link: str
    settings: Settings
    phase: Phase
    seats: list[Profile | None]
    seated: bool
    listed: bool
    free_seats: list[int]


class Joining(Struct):
    position: Position | None = None
    will_commit: bool = False


class SeatQuery(Struct):
    old_seat: OldSeat | None = None
    max_cards: int | None = None


class NearbyTable(Struct):
    within_km: int
    invitation: Invitation


class PageQuery(Struct):
    before: Annotated[int, Meta(ge=0, le=2**53)] = 2**53


class LanguageQuery(Struct):
    language: Language = "en"


class HandQuery(Struct):
    hand: Annotated[int, Meta(ge=1)] = 1


class ListedMatch(Struct):
    started_at: int
    settings: Settings
    sheet: Sheet
    finished: bool
    seat: int
    """The first that the caller had."""
    column: int


class MatchPage(Struct):
    matches: list[ListedMatch]
    before: int | None


class Shared(Struct):
    code: str
    link: str


class Replay(Struct):
    rules: str
    options: dict[str, OptionValue]
    players: list[Profile] | None
    seat: int | None
    number: int
    hands: int
    playback: Playback
    record: dict[str, Any]


class ReviewRequest(Struct):
    record: dict[str, Any]
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
    language: Language = "en"


class AboutServer(Struct):
    name: str
    contact: str
    time_zone: str
    invite_only: bool
    public: bool
    shared_database: bool
    """Other servers may use it too, so a listed table's coarse place is kept there."""
