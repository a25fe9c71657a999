"""A lesson's stage, and the stages that several games share. The client has their words."""

from msgspec import Struct

from paiyou.engine.options import OptionValue
from paiyou.engine.setup import LotValue

LEARNER = 0


class Stage(Struct, frozen=True, kw_only=True):
    """A deal and its script. Outside the script, the other seats pass and throw what they draw."""

    hands: tuple[str, ...]
    """By seat, the learner's first. Those that are short or missing are filled with loose tiles."""
    front: str = ""
    back: str = ""
    """The tiles at each end of the wall, the outermost first."""
    moves: str
    """As in a record, apart by commas. The lesson ends with the last."""
    dealer: int = LEARNER
    options: dict[str, OptionValue] = {}
    lots: dict[str, LotValue] = {}
    opens_at: int | None = None
    """The lesson begins at the first turn with so few draws left. Until then nobody follows the script."""


TURNS = Stage(hands=("12356799m2237p29s",), front="4m1p5s8p", moves="0 discard 9s, 0 discard 2s")

WINNING = Stage(hands=("12356799m22278p5s",), front="4m1p2s9p", moves="0 discard 5s, 0 win")

PUNG_AND_KONG = Stage(
    hands=("12669m2225589p29s",),
    front="4m6m2p5p",
    back="5s",
    moves="0 discard 9s, 0 pung, 0 discard 2s, 0 kong, 0 discard 5s, 0 pass",
)
