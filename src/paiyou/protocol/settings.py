"""What a host chooses for a room."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from paiyou.engine.options import OptionError, OptionValue
from paiyou.games import rules_for
from paiyou.refusal import Refusal

BotLevel: TypeAlias = Literal["casual", "steady", "expert"]
OldSeat: TypeAlias = Literal["keep", "give_up"]
"""What to do if taking a seat would cost the player another."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rules: str
    options: dict[str, OptionValue] = {}
    length: str = ""
    turn_seconds: Literal[15, 30, 60] | None = 30
    hints: Literal["none", "waits", "advice"] = "waits"
    watchable: bool = False
    practice: bool = False
    require_location: bool = False
    refuse_close: bool = False
    near_metres: Literal[100, 200, 500] = 200
    listed: bool = False
    challenge: str | None = None
    """The day whose challenge this is. Only the server sets it."""
    circle: str | None = None
    """The id of the circle whose table this is. Only the server sets it."""
    free: bool = False
    """A circle's table that costs no cards. Only the server sets it."""
    quick: bool = False
    """It seats strangers who asked for a quick match. Only the server sets it."""


def completed(settings: Settings) -> Settings:
    """Check the settings and spell out their defaults, so that a later default cannot change the room."""
    if settings.challenge is not None:
        raise Refusal("bad_request", "a challenge is not a room that a host can create")
    if settings.circle is not None or settings.free or settings.quick:
        raise Refusal("bad_request", "only the server sets `circle`, `free` and `quick`")
    try:
        rules = rules_for(settings.rules, settings.options)
        length = rules.length(settings.length or rules.default_length)
    except OptionError as error:
        raise Refusal("bad_request", str(error)) from None
    # A near pair can be refused only if both say where they are.
    needs_location = settings.require_location or settings.refuse_close
    return replace(settings, options=rules.options, length=length.id, require_location=needs_location)


def with_seats(settings: Settings, seats: int) -> Settings:
    """Raises `Refusal` if the game is not played by so many."""
    try:
        return replace(
            settings, options=rules_for(settings.rules, {**settings.options, "seats": seats}).options
        )
    except OptionError:
        raise Refusal("too_few_players", f"this game is not played by {seats}") from None


def for_quick_match(game: str) -> Settings:
    """The game's usual rules, over its fewest hands: strangers do not stay for an evening."""
    settings = completed(Settings(game))
    length = min(rules_for(game, {}).lengths, key=lambda each: (each.unit != "hands", each.count))
    return replace(settings, length=length.id, quick=True)
