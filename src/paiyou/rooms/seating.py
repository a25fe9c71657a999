"""Who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from paiyou.engine.dealing import Reseating
from paiyou.protocol.settings import BotLevel

_STAND_IN: BotLevel = "steady"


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
    held_for: str | None = None
    """A bot holds the seat of this person, who left in mid-match. Anyone may take it."""
    successor: str | None = None
    """Who has taken a held seat, and plays it from the next deal."""

    @property
    def person(self) -> str | None:
        return self.who.player or self.successor


class Seating:
    __slots__ = ("arrivals", "in_play", "places", "players")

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

    @property
    def free(self) -> list[int]:
        """The seats that a person may take."""
        return [seat for seat, s in enumerate(self.places) if not s or (s.held_for and not s.successor)]

    def add_player(self, player: str, in_match: bool) -> None:
        def preference(seat: int) -> int:
            held = self.places[seat]
            return 1 if held is None else 0 if held.held_for == player else 2

        seat = min(self.free, key=preference)
        self.arrivals.append(player)
        if in_match:
            self[seat].successor = player
        else:
            self.places[seat] = Sitter(Identity(player))
        self._list_players()

    def add_bot(self, level: BotLevel) -> None:
        self.places[self.places.index(None)] = Sitter(self._new_bot(level))

    def remove(self, seat: int) -> None:
        if player := self[seat].who.player:
            self.arrivals.remove(player)
        self.places[seat] = None
        self._list_players()

    def hand_to_bot(self, seat: int) -> None:
        """The seat keeps its part in the shuffle, which a deal that has begun depends on."""
        sitter = self[seat]
        assert sitter.person
        self.arrivals.remove(sitter.person)
        if sitter.who.player:
            sitter.held_for, sitter.who = sitter.who.player, self._new_bot(_STAND_IN)
        sitter.successor, sitter.ready, sitter.auto = None, True, False
        sitter.missed_turns, sitter.turned_down_at = 0, None
        self._list_players()

    def seat_successors(self) -> None:
        for sitter in self:
            if sitter.successor:
                sitter.who, sitter.held_for, sitter.successor = Identity(sitter.successor), None, None
                self._list_players()

    def drop_empty_seats(self) -> None:
        self.places = list(self)
        self._list_players()

    def reseat(self, draw: Reseating) -> None:
        self.places = [self.places[seat] for seat in sorted(range(len(self.places)), key=draw.new_seat)]
        self._list_players()

    def _new_bot(self, level: BotLevel) -> Identity:
        taken = {sitter.who.number for sitter in self if sitter.who.bot}
        return Identity(None, level, min(set(range(len(self.places))) - taken))

    def _list_players(self) -> None:
        self.players = {s.person: seat for seat, s in enumerate(self.places) if s and s.person}
        """The seat of each person. It is replaced, never changed."""
        self.in_play = {player: seat for player, seat in self.players.items() if self[seat].who.player}
        """The same, without those who wait for the next deal."""
