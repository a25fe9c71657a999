"""The messages of a room's socket. `docs/programmer/protocol.md` describes them."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, json

from paiyou.advice.hints.outlook import Outlook
from paiyou.advice.wording import Language
from paiyou.engine.dealing import Dice, Reseating, Roll
from paiyou.engine.events import Event
from paiyou.engine.match import SheetLine
from paiyou.engine.setup import MAX_SEATS
from paiyou.engine.views import View
from paiyou.protocol.proximity import Position, Proximity
from paiyou.protocol.settings import BotLevel, Settings
from paiyou.records.proof import Hex32, Proof
from paiyou.store.accounts import Looks

Phase: TypeAlias = Literal["waiting", "playing", "between", "over", "closed"]
Motion: TypeAlias = Literal["pause", "dissolve", "replace"]
TalkKind: TypeAlias = Literal["phrase", "emoji", "text"]
Presence: TypeAlias = Literal["online", "away", "auto"]
Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class _Message(Struct, frozen=True, array_like=True, omit_defaults=True):
    """On the wire, an array: the tag, then the fields in order."""


class Ping(_Message, frozen=True, tag="ping"):
    pass


class MakeMove(_Message, frozen=True, tag="move"):
    prompt: int
    move: str


class Start(_Message, frozen=True, tag="start"):
    level: BotLevel = "steady"
    fill: bool = True
    max_cards: int | None = None


class AddBot(_Message, frozen=True, tag="add_bot"):
    level: BotLevel


class Remove(_Message, frozen=True, tag="remove"):
    seat: Seat


class Leave(_Message, frozen=True, tag="leave"):
    mid_match: bool = False


class Ready(_Message, frozen=True, tag="ready"):
    deals: int


class Rematch(_Message, frozen=True, tag="rematch"):
    deals: int
    max_cards: int | None = None


class Commit(_Message, frozen=True, tag="commit"):
    deals: int
    commitment: Hex32


class Disclose(_Message, frozen=True, tag="disclose"):
    value: Hex32


class SetAuto(_Message, frozen=True, tag="auto"):
    on: bool
    seat: Seat | None = None


class Propose(_Message, frozen=True, tag="propose"):
    motion: Motion
    seat: Seat | None = None


class CastVote(_Message, frozen=True, tag="vote"):
    yes: bool


class Resume(_Message, frozen=True, tag="resume"):
    pass


class Say(_Message, frozen=True, tag="say"):
    kind: TalkKind
    content: str


class Advise(_Message, frozen=True, tag="advise"):
    prompt: int
    language: Language = "en"


class Locate(_Message, frozen=True, tag="locate"):
    position: Position | None


Command: TypeAlias = (
    Start
    | AddBot
    | Remove
    | Leave
    | Ready
    | Rematch
    | Commit
    | Disclose
    | SetAuto
    | Propose
    | CastVote
    | Resume
)
ClientMessage: TypeAlias = MakeMove | Command | Ping | Say | Advise | Locate


class Profile(Struct, frozen=True, omit_defaults=True):
    name: str
    """Empty for a bot and for a deleted account."""
    avatar: int
    bot: BotLevel | None
    looks: Looks | None = None
    photo: str | None = None
    """A hash. The picture is at `/api/photos/{hash}`."""


class SheetColumn(Struct, frozen=True):
    """A person or a bot, with the points of their own hands."""

    player: Profile
    seats: list[int | None]
    """For each hand the seat that they had, if any."""
    total: int


class Sheet(Struct, frozen=True):
    """`players` and `totals` are by seat. If a seat changed hands, only `columns` tells who won what."""

    match: str
    players: list[Profile]
    lines: list[SheetLine]
    totals: list[int]
    dissolved: bool
    started_at: int
    room: str | None
    columns: list[SheetColumn]
    auto: list[list[int]]
    """For each hand, the seats whose people were on auto-play."""


class Opening(Struct, frozen=True):
    """The chance that began a hand. A match's first also has rolls for the dealer, or a draw for seats."""

    dice: Dice
    dealer_rolls: list[list[Roll | None]] | None
    reseating: Reseating | None


class VoteView(Struct, frozen=True):
    motion: Motion
    proposer: int
    answers: list[bool | None]
    ends_at: int
    subject: int | None


class RoomView(Struct, frozen=True, kw_only=True):
    """The same for every viewer, except that watchers get an empty `proximity`."""

    code: str
    settings: Settings
    phase: Phase
    host: int | None
    payer: int | None
    listed: bool
    seats: list[Profile | None]
    dealt_to: list[Profile] | None
    presence: list[Presence]
    voices: list[str | None]
    ready: list[bool]
    free_seats: list[int]
    successors: list[Profile | None]
    absent: tuple[int, ...]
    overdue: tuple[int, ...]
    anyone_starts: bool
    match: str | None
    deals: int
    hand_number: int
    round_number: int
    totals: list[int]
    opening: Opening | None
    bell_at: int | None
    next_hand_at: int | None
    vote: VoteView | None
    paused_until: int | None
    asleep: bool
    sheet: Sheet | None
    dealing: bool
    secret_hash: str
    commitments: list[str | None] | None
    proof: Proof | None
    proximity: Proximity


class Prompt(Struct, frozen=True, array_like=True):
    id: int
    moves: dict[str, list[str]]
    """The legal moves by verb: `{"discard": ["1m", "5p"], "win": []}`."""


class Snapshot(Struct, frozen=True):
    build: str
    now: int
    room: RoomView
    seat: int | None
    hand: View | None
    clock: int | None
    prompt: Prompt | None
    next_seat: int | None


class State(_Message, frozen=True, tag="state"):
    snapshot: Snapshot


class RoomChanged(_Message, frozen=True, tag="room"):
    changes: dict[str, Any]


class NewHand(_Message, frozen=True, tag="hand"):
    hand: View | None
    seat: int | None


class Play(_Message, frozen=True, tag="play"):
    events: list[Event]
    clock: int | None = None
    prompt: Prompt | None = None


class Hints(_Message, frozen=True, tag="hints"):
    outlook: Outlook | None


class Advised(_Message, frozen=True, tag="advice"):
    prompt: int
    move: str
    reason: str


class Said(_Message, frozen=True, tag="said"):
    seat: int
    kind: TalkKind
    content: str


class Declined(_Message, frozen=True, tag="refused"):
    code: str
    message: str


class Pong(_Message, frozen=True, tag="pong"):
    pass


class AccountNudge(_Message, frozen=True, tag="account"):
    """`GET /api/me/news` has something new."""


ServerMessage: TypeAlias = (
    State | RoomChanged | NewHand | Play | Hints | Advised | Said | Declined | Pong | AccountNudge
)

encode: Callable[[ServerMessage], bytes] = json.Encoder().encode
