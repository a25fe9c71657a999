"""One record: its text, checked and turned into a deal and moves, and back."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BufferedIOBase
from typing import Any

from paiyou.engine.dealing import HAND_SIZE, Deal
from paiyou.engine.hand import Hand
from paiyou.engine.options import OptionError, quote
from paiyou.engine.ruleset import Rules
from paiyou.engine.setup import LotValue, Setup, check_lots
from paiyou.games import rules_for
from paiyou.records.scanning import FileRefused, RecordText, scan
from paiyou.tiles.kinds import COPIES, KINDS, NAME, Tile
from paiyou.tiles.notation import NotationError, format_tiles, parse_tiles

FORMAT = 1

_REQUIRED = ("format", "rules", "dealer", "hands", "wall", "moves")


class InvalidRecord(ValueError):
    """A record that describes no hand."""


@dataclass(frozen=True)
class Record:
    line: int
    rules: Rules
    deal: Deal
    moves: list[object]
    """As written. One that cannot be read is an illegal move, not an invalid record."""
    keys: Mapping[str, Any]


def read_records(source: BufferedIOBase) -> Iterator[Record | InvalidRecord]:
    """Each record of a file, or what is wrong with it. A bad one doesn't stop the later ones."""
    found = False
    try:
        for text in scan(source):
            found = True
            try:
                yield _parse(text)
            except InvalidRecord as error:
                yield error
    except FileRefused as refusal:
        yield InvalidRecord(str(refusal))
    else:
        if not found:
            yield InvalidRecord("line 1: the file holds no record")


def record_of(hand: Hand) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": hand.rules.id,
        "options": dict(hand.rules.options),
        "dealer": hand.deal.dealer,
        "hands": [format_tiles(sorted(tiles)) for tiles in hand.deal.hands],
        "wall": format_tiles(hand.deal.wall),
        **({"lots": dict(hand.deal.lots)} if hand.deal.lots else {}),
        "moves": [f"{seat} {move}" for seat, move in hand.moves],
    }


def with_all_options(keys: Mapping[str, Any]) -> dict[str, Any]:
    """A valid record as it would be written today: one from before an option existed lacks that option."""
    return {**keys, "options": dict(_rules(dict(keys)).options)}


def record_from(keys: object, line: int = 1) -> Record:
    """Check a record that is already decoded from JSON."""
    if not isinstance(keys, dict):
        raise InvalidRecord(f"a record is a JSON object, not {quote(keys)}")
    keys = _trimmed(keys)
    version = keys.get("format", FORMAT)
    if type(version) is int and version > FORMAT:
        raise InvalidRecord(f"format {quote(version)} is newer than this Paiyou reads ({FORMAT}): upgrade it")
    if type(version) is not int or version != FORMAT:
        raise InvalidRecord(f'"format" must be {FORMAT}, not {quote(version)}')
    if absent := [key for key in _REQUIRED if key not in keys]:
        raise InvalidRecord(f"the record lacks {', '.join(map(quote, absent))}")
    if not isinstance(keys["moves"], list):
        raise InvalidRecord('"moves" must be a list')
    rules = _rules(keys)
    return Record(line, rules, _deal(keys, rules.setup), keys["moves"], keys)


def _parse(text: RecordText) -> Record:
    try:
        if text.fault:
            raise InvalidRecord(text.fault)
        return record_from(json.loads(text.text, strict=False), text.line)
    except json.JSONDecodeError as error:
        cause = "it ends too soon" if error.pos >= len(text.text) else f"{error.msg.removesuffix(' at')}"
        where = f"line {text.line + error.lineno - 1}"
        raise InvalidRecord(f"{where}: not valid JSON at column {error.colno}: {cause}") from None
    except InvalidRecord as error:
        raise InvalidRecord(f"line {text.line}: {error}") from None
    except ValueError:
        raise InvalidRecord(f"line {text.line}: a number has too many digits") from None


def _trimmed(keys: dict[Any, Any]) -> dict[str, Any]:
    return {
        str(key).strip(): value.strip() if isinstance(value, str) else value for key, value in keys.items()
    }


def _rules(keys: dict[str, Any]) -> Rules:
    game, options = keys["rules"], keys.get("options", {})
    if not isinstance(game, str):
        raise InvalidRecord(f'"rules" must be the name of a game, not {quote(game)}')
    if not isinstance(options, dict):
        raise InvalidRecord(f'"options" must be an object, not {quote(options)}')
    try:
        return rules_for(game, _trimmed(options))
    except OptionError as error:
        raise InvalidRecord(str(error)) from None


def _deal(keys: dict[str, Any], setup: Setup) -> Deal:
    dealer, texts, seats = keys["dealer"], keys["hands"], setup.seats
    if type(dealer) is not int or not 0 <= dealer < seats:
        raise InvalidRecord(f'"dealer" must be a seat from 0 to {seats - 1}, not {quote(dealer)}')
    if not isinstance(texts, list) or len(texts) != seats:
        raise InvalidRecord(f'"hands" must be a list of {seats} hands, as many as the option seats')
    hands = [
        _tiles(text, f"seat {seat}'s hand", HAND_SIZE + (seat == dealer)) for seat, text in enumerate(texts)
    ]
    wall = _tiles(keys["wall"], "the wall", len(setup.tiles) - sum(map(len, hands)))
    counts, due = Counter(tile for tiles in (*hands, wall) for tile in tiles), Counter(setup.tiles)
    if wrong := [f"{counts[kind]} of {NAME[kind]}" for kind in KINDS if counts[kind] != due[kind]]:
        raise InvalidRecord(
            f"the hands and the wall need {COPIES} of each tile of the game, but have {', '.join(wrong)}"
        )
    return Deal(dealer, hands, wall, _lots(keys.get("lots", {}), setup) if setup.lots else {})


def _lots(written: object, setup: Setup) -> dict[str, LotValue]:
    if not isinstance(written, dict):
        raise InvalidRecord(f'"lots" must be an object, not {quote(written)}')
    try:
        return check_lots(setup.lots, _trimmed(written))
    except OptionError as error:
        raise InvalidRecord(str(error)) from None


def _tiles(text: object, what: str, count: int) -> list[Tile]:
    if not isinstance(text, str):
        raise InvalidRecord(f'{what} must be text such as "123m55p", not {quote(text)}')
    try:
        tiles = parse_tiles(text)
    except NotationError as error:
        raise InvalidRecord(f"in {what}, {error}") from None
    if len(tiles) != count:
        raise InvalidRecord(f"{what} has {len(tiles)} tiles instead of {count}")
    return tiles
