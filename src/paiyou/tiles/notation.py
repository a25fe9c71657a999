"""Tiles as text: digits followed by their suit letter, such as `123m55p7z`."""

from collections.abc import Iterable
from itertools import groupby

from paiyou.tiles.kinds import BY_NAME, NUMBER, SUIT, SUIT_LETTERS, Tile

_DIGIT = tuple(map(str, NUMBER))


class NotationError(ValueError):
    """Text that names no tiles."""


def parse_tiles(text: str) -> list[Tile]:
    """Read tiles in their order. Spaces and the case of suit letters don't matter."""
    tiles: list[Tile] = []
    digits = ""
    for character in "".join(text.split()):
        suit = character.lower()
        if character in "0123456789":
            digits += character
        elif suit not in SUIT_LETTERS:
            raise NotationError(f"{character!r} is neither a digit nor a suit letter (m, p, s, z)")
        elif not digits:
            raise NotationError(f"the suit letter {character!r} has no digits before it")
        else:
            for digit in digits:
                if digit + suit not in BY_NAME:
                    raise NotationError(f"there is no tile {digit}{suit}")
                tiles.append(BY_NAME[digit + suit])
            digits = ""
    if digits:
        raise NotationError(f"the last digits, {digits[-14:]}, have no suit letter")
    return tiles


def format_tiles(tiles: Iterable[Tile]) -> str:
    return "".join(
        [
            "".join(map(_DIGIT.__getitem__, same_suit)) + SUIT_LETTERS[suit]
            for suit, same_suit in groupby(tiles, key=SUIT.__getitem__)
        ]
    )
