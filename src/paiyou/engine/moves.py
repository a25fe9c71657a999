"""Moves. A move is its text, the same in records, on the wire and in Python: `discard 5p`, `pung`."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

from paiyou.tiles.kinds import NAME, RUN_STARTS, Tile
from paiyou.tiles.notation import NotationError, format_tiles, parse_tiles

Move: TypeAlias = str


class IllegalMove(ValueError):
    """A move that the rules don't allow now. The hand is unchanged."""


class Verb(Struct, frozen=True):
    """The first word of a move, and how a player gives the rest."""

    id: str
    input: Literal["button", "hand", "chooser"]
    """Nothing more; tiles picked from the hand; or one of the arguments on offer."""
    tiles: int = 0
    """How many tiles its argument names. A chooser with none takes a word."""
    discards: bool = False


COMMON_VERBS = (
    Verb("discard", "hand", 1, discards=True),
    Verb("pung", "button"),
    Verb("kong", "chooser", 1),
    Verb("win", "button"),
    Verb("pass", "button"),
)
CHOW_VERB = Verb("chow", "chooser", 3)


def for_each_kind(verb: str) -> tuple[Move, ...]:
    return tuple(f"{verb} {name}" for name in NAME)


WIN = "win"
PASS = "pass"
PUNG = "pung"
CLAIM_KONG = "kong"
DISCARD = for_each_kind("discard")
KONG = for_each_kind("kong")
CHOW = {low: f"chow {format_tiles(range(low, low + 3))}" for low in RUN_STARTS}

NO_TILE = -1


@cache
def split_move(move: Move) -> tuple[str, Tile]:
    """The verb and the first tile of a legal move."""
    verb, _, argument = move.partition(" ")
    return verb, parse_tiles(argument)[0] if argument[:1].isdigit() else NO_TILE


def by_verb(moves: Iterable[Move]) -> dict[str, list[str]]:
    """Each verb with its arguments, in the order given: `{"discard": ["1m", "5p"], "win": []}`."""
    grouped: dict[str, list[str]] = {}
    for verb, arguments in map(_words, moves):
        if verb in grouped:
            grouped[verb] += arguments
        else:
            grouped[verb] = [*arguments]
    return grouped


@cache
def _words(move: Move) -> tuple[str, list[str]]:
    verb, *arguments = move.split()
    return verb, arguments


def tidy_move(text: str) -> Move:
    """A move as a person typed it, in its one true spelling."""
    verb, *rest = text.lower().split(maxsplit=1) or [""]
    if rest and rest[0].rstrip().isalpha():
        return f"{verb} {rest[0].rstrip()}"
    try:
        return f"{verb} {format_tiles(parse_tiles(rest[0]))}" if rest else verb
    except NotationError as error:
        raise IllegalMove(f"the move {text[:40]!r} cannot be read: {error}") from None
