"""The bodies of the console's routes."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from paiyou.protocol.messages import Phase, Presence, Profile
from paiyou.protocol.settings import Settings
from paiyou.rewards.plans import ScheduledEvent
from paiyou.rewards.prizes import Look
from paiyou.store.operators import LoggedAction
from paiyou.store.overview import Among, ListedPlayer

MAX_NOTE = 60

_NEWEST = 2**31 - 1
_Before: TypeAlias = Annotated[int, Meta(ge=0, le=_NEWEST)]
_Words: TypeAlias = Annotated[str, Meta(max_length=40, pattern=r"\A[^\x00-\x1f]*\Z")]


class ConsoleSignIn(Struct):
    credential: str


class ConsoleSession(Struct):
    operator: str
    now: int
    time_zone: str
    cards_enabled: bool
    looks: list[Look]
    """Those that an event can give."""


class ConsoleServer(Struct):
    id: str
    tables: int
    sockets: int
    online: int


class ConsoleOverview(Struct):
    open_rooms: int
    players: int
    servers: list[ConsoleServer]


class ConsoleInvitation(Struct):
    code: str
    link: str
    invite_only: bool


class ConsoleNewInvitation(Struct, forbid_unknown_fields=True):
    replaces: str | None = None
    """The code that is to stop working. If it already has, nothing changes."""


class ConsolePaging(Struct):
    before: _Before = _NEWEST


class ConsoleTableSearch(ConsolePaging):
    search: _Words = ""


class ConsoleTableState(Struct):
    """Chosen field by field, so that nothing secret comes along when a room's view grows."""

    settings: Settings
    phase: Phase
    hand_number: int
    seats: list[Profile | None]
    totals: list[int]
    presence: list[Presence] | None
    """None where the table may be on another server."""


class ConsoleTable(Struct):
    id: int
    code: str
    touched_at: int
    state: ConsoleTableState | None
    """None if the room's log does not replay."""


class ConsoleTables(Struct):
    rows: list[ConsoleTable]
    before: int | None


class ConsolePlayerSearch(Struct):
    search: _Words = ""
    among: Among = "all"
    before: _Words = ""


class ConsolePlayers(Struct):
    rows: list[ListedPlayer]
    before: str | None


class ConsoleBan(Struct, forbid_unknown_fields=True):
    banned: bool
    note: str = ""


class ConsoleGrant(Struct, forbid_unknown_fields=True):
    amount: Annotated[int, Meta(ge=1, le=10_000)]
    occasion: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z-]{8,64}\Z")]
    """Made up by the client. The same one grants only once."""
    note: str = ""


class ConsoleEvents(Struct):
    rows: list[ScheduledEvent]
    before: int | None


class ConsoleLog(Struct):
    rows: list[LoggedAction]
    before: int | None
