"""A room's log: every input that it ever had. These forms are stored, so fields may only be added."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from paiyou.protocol.messages import Motion
from paiyou.protocol.settings import BotLevel, Settings

Mover: TypeAlias = Literal["player", "clock", "auto"]


class _Entry(Struct, frozen=True, array_like=True):
    """Stored as an array that starts with its tag."""


class Challenge(Struct, frozen=True):
    seed: str
    match: str


class Opened(_Entry, frozen=True, tag="opened"):
    code: str
    settings: Settings
    rules_version: int
    challenge: Challenge | None = None


class Joined(_Entry, frozen=True, tag="joined"):
    player: str


class BotAdded(_Entry, frozen=True, tag="botadded"):
    level: BotLevel


class Left(_Entry, frozen=True, tag="left"):
    seat: int


class Vacated(_Entry, frozen=True, tag="vacated"):
    """A person leaves in mid-match, and a bot holds the seat."""

    seat: int


class Resized(_Entry, frozen=True, tag="resized"):
    """The empty seats are taken away."""


class Readied(_Entry, frozen=True, tag="readied"):
    seat: int


class Sealed(_Entry, frozen=True, tag="sealed"):
    """The server's secret for the next deal."""

    secret: str


class Committed(_Entry, frozen=True, tag="committed"):
    seat: int
    commitment: str


class Fixed(_Entry, frozen=True, tag="fixed"):
    """The deal has begun, and takes no more commitments."""


class Disclosed(_Entry, frozen=True, tag="disclosed"):
    seat: int
    value: str


class Dealt(_Entry, frozen=True, tag="dealt"):
    pass


class Moved(_Entry, frozen=True, tag="moved"):
    seat: int
    move: str
    by: Mover


class Scored(_Entry, frozen=True, tag="scored"):
    pass


class AutoPlayed(_Entry, frozen=True, tag="autoplayed"):
    seat: int
    on: bool


class Proposed(_Entry, frozen=True, tag="proposed"):
    seat: int
    motion: Motion
    subject: int | None = None
    """The seat whose player is to be replaced."""


class Voted(_Entry, frozen=True, tag="voted"):
    seat: int
    yes: bool


class Counted(_Entry, frozen=True, tag="counted"):
    passed: bool


class Resumed(_Entry, frozen=True, tag="resumed"):
    pass


class Interrupted(_Entry, frozen=True, tag="interrupted"):
    """The server was down, or its clock was set."""

    lost_in_all: int
    """The milliseconds lost in these ways since the room was opened."""


class Closed(_Entry, frozen=True, tag="closed"):
    by_operator: bool = False


Entry: TypeAlias = (
    (Opened | Joined | BotAdded | Left | Vacated | Resized | Readied | Closed)
    | (Sealed | Committed | Fixed | Disclosed | Dealt)
    | (Moved | Scored | AutoPlayed)
    | (Proposed | Voted | Counted | Resumed | Interrupted)
)

_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def decode(body: str) -> Entry:
    return _decoder.decode(body)
