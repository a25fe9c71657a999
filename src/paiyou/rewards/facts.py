"""What a table reports. Lists are by seat, and a bot's place in `players` is None."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MatchFacts:
    id: str
    game: str
    players: list[str | None]
    practice: bool
    challenge: str | None
    """The day whose challenge this is."""
    hands: int
    """Finished so far, so also the number of the one just finished."""
    totals: list[int]
    dissolved: bool

    @property
    def seats(self) -> dict[str, int]:
        """Each person's seat."""
        return {player: seat for seat, player in enumerate(self.players) if player}


@dataclass(frozen=True)
class HandFacts:
    by: str
    winner: int | None
    giver: int | None
    patterns: list[str]
    multiplier: int
    deltas: list[int]
    melds: list[list[str]]
    """The kinds of each seat's melds, such as `pung` and `concealed_kong`."""
    declared: list[bool]
    on_kong_tile: bool = False
    """Won on the tile taken for a kong."""

    def kongs(self, seat: int) -> int:
        return sum(kind.endswith("_kong") for kind in self.melds[seat])
