"""What a rule set lets a table choose, as data from which forms are drawn."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

OptionValue: TypeAlias = bool | int | str


class OptionError(ValueError):
    """An unknown game, option, value or match length."""


class Option(Struct, frozen=True):
    id: str
    values: tuple[OptionValue, ...]
    """The default first."""
    house: bool = True
    """A house addition, not part of the game's published description."""


class Length(Struct, frozen=True):
    unit: Literal["hands", "rounds", "hours"]
    count: int
    cards: int
    house: bool = False

    @property
    def id(self) -> str:
        return f"{self.count}-{self.unit}"


SEAT_COUNT = Option("seats", (4, 3, 2))
PASSED_WIN = Option("passed_win", ("free", "until_turn", "must_win"))


def quote(value: object) -> str:
    """A user's value as JSON, short and with no control characters, for a message."""
    text = json.dumps(value, default=repr, skipkeys=True)
    return text if len(text) <= 40 else text[:37] + "..."


def fill_options(declared: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, OptionValue]:
    """Check the chosen options, and add the defaults."""
    values_of = {option.id: option.values for option in declared}
    filled = {name: values[0] for name, values in values_of.items()}
    for name, value in chosen.items():
        if name not in values_of:
            raise OptionError(f"unknown option {quote(name)}: the options are {', '.join(values_of)}")
        # Compared by type too, since Python holds that 1 == True.
        matching = [each for each in values_of[name] if type(each) is type(value) and each == value]
        if not matching:
            allowed = ", ".join(map(quote, values_of[name]))
            raise OptionError(f"the option {name} cannot be {quote(value)}: its values are {allowed}")
        filled[name] = matching[0]
    return filled
