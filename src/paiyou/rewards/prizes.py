"""What can be won: room cards and looks."""

from msgspec import Struct

from paiyou.games.parts.achievements import LookKind
from paiyou.players.cards import Amount


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    kind: LookKind
    id: str


class Prize(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Amount = 0
    looks: tuple[Look, ...] = ()
