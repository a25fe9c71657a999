"""What can be won: room cards and looks."""

from typing import Literal, TypeAlias

from msgspec import Struct

from paiyou.players.cards import Amount

LookKind: TypeAlias = Literal["title", "frame", "back", "cloth"]


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    kind: LookKind
    id: str


class Prize(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Amount = 0
    looks: tuple[Look, ...] = ()
