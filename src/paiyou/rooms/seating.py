"""Who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from paiyou.engine.dealing import Reseating
from paiyou.protocol.settings import BotLevel


class Identity(Struct, frozen=True):
    """A person by id, or a bot by level and by a number that tells it from the other bots."""

    player: str | None = None
    bot: BotLevel | None = None
    number: int = 0


@dataclass(slots=True)
class Sitter:
    who: Identity
    ready: bool = True
    is_new: bool = True
    """Not yet dealt a hand here."""
    auto: bool = False
    missed_turns: int = 0
    commitment: str | None = None
    value: str | None = None
    turned_down_at: int | None = None
    """When a vote last went against this seat's proposal."""


class Seating:
    __slots__ = ("arrivals", "places", "players")

    def __init__(self, places: Sequence[Sitter | None], arrivals: Sequence[str] = ()) -> None:
        self.places = list(places)
        self.arrivals = list(arrivals)
        self._list_players()

    def __getitem__(self, seat: int) -> Sitter:
        sitter = self.places[seat]
        assert sitter
        return sitter

    def __iter__(self) -> Iterator[Sitter]:
        return (sitter for sitter in self.places if sitter)

    @property
    def by_arrival(self) -> list[int]:
        """The people's seats, from whoever has been here longest."""
        return [self.players[player] for player in self.arrivals]

    @property
    def empty(self) -> int:
        return self.places.count(None)

    def add_player(self, player: str) -> None:
        self.arrivals.append(player)
        self.places[self.places.index(None)] = Sitter(Identity(player))
        self._list_players()

    def add_bot(self, level: BotLevel) -> None:
        number = min(set(range(len(self.places))) - {sitter.who.number for sitter in self if sitter.who.bot})
        self.places[self.places.index(None)] = Sitter(Identity(None, level, number))

    def remove(self, seat: int) -> None:
        if player := self[seat].who.player:
            self.arrivals.remove(player)
        self.places[seat] = None
        self._list_players()

    def drop_empty_seats(self) -> None:
        self.places = list(self)
        self._list_players()

    def reseat(self, draw: Reseating) -> None:
        self.places = [self.places[seat] for seat in sorted(range(len(self.places)), key=draw.new_seat)]
        self._list_players()

    def _list_players(self) -> None:
        self.players = {s.who.player: seat for seat, s in enumerate(self.places) if s and s.who.player}
        """The seat of each person. It is replaced, never changed."""
