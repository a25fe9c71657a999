"""A room's log: every input that it ever had. These forms are stored, so fields may only be added."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from paiyou.protocol.settings import BotLevel, Settings

Motion: TypeAlias = Literal["pause", "dissolve"]
Mover: TypeAlias = Literal["player", "clock", "auto"]


class _Entry(Struct, frozen=True, array_like=True, tag=str.lower):
    pass


class Challenge(Struct, frozen=True):
    seed: str
    match: str


class Opened(_Entry, frozen=True):
    code: str
    settings: Settings
    rules_version: int
    challenge: Challenge | None = None


class Joined(_Entry, frozen=True):
    player: str


class BotAdded(_Entry, frozen=True):
    level: BotLevel


class Left(_Entry, frozen=True):
    seat: int


class Readied(_Entry, frozen=True):
    seat: int


class Sealed(_Entry, frozen=True):
    """The server's secret for the next deal."""

    secret: str


class Committed(_Entry, frozen=True):
    seat: int
    commitment: str


class Fixed(_Entry, frozen=True):
    """The deal has begun, and takes no more commitments."""


class Disclosed(_Entry, frozen=True):
    seat: int
    value: str


class Dealt(_Entry, frozen=True):
    pass


class Moved(_Entry, frozen=True):
    seat: int
    move: str
    by: Mover


class Scored(_Entry, frozen=True):
    pass


class AutoPlayed(_Entry, frozen=True):
    seat: int
    on: bool


class Proposed(_Entry, frozen=True):
    seat: int
    motion: Motion


class Voted(_Entry, frozen=True):
    seat: int
    yes: bool


class Counted(_Entry, frozen=True):
    passed: bool


class Resumed(_Entry, frozen=True):
    pass


class Closed(_Entry, frozen=True):
    pass


Entry: TypeAlias = (
    (Opened | Joined | BotAdded | Left | Readied | Closed)
    | (Sealed | Committed | Fixed | Disclosed | Dealt)
    | (Moved | Scored | AutoPlayed)
    | (Proposed | Voted | Counted | Resumed)
)

_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def decode(body: str) -> Entry:
    return _decoder.decode(body)
