"""Where a table's players are, on the ground and on the network. It is kept in memory only."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from paiyou.limiting import RateLimit
from paiyou.protocol.proximity import Nearness, Network, Pair, Position, Proximity
from paiyou.protocol.settings import Settings
from paiyou.proximity.distances import band_km, metres_between, nearness
from paiyou.proximity.networks import Address, is_private
from paiyou.refusal import Refusal

_POSITION_LASTS = 10 * 60_000
_SAME_PLACE_METRES = 50

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Arrival:
    address: Address | None
    position: Position | None = None
    will_commit: bool = False
    """The client promises a value for the shuffle."""


class ProximityTracker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._addresses: dict[str, Address | None] = {}
        self._positions: dict[str, tuple[Position, int]] = {}
        # Someone who could try any number of made-up places would find the one that is near another player.
        self._own_places = RateLimit("new positions", burst=6, seconds=180)
        self._all_places = RateLimit("new positions at this table", burst=24, seconds=60)
        self._shown: tuple[Mapping[str, int], Proximity] | None = None

    def position_of(self, player: str) -> Position | None:
        return self._positions[player][0] if player in self._positions else None

    def set_address(self, player: str, address: Address | None) -> None:
        self._addresses[player] = address
        self._shown = None

    def set_position(self, player: str, position: Position | None, now: int) -> None:
        """Raises `Refusal` for a new place too many, and the player's position is then unknown."""
        known, self._shown = self.position_of(player), None
        self._positions.pop(player, None)
        if position is None:
            return
        if (
            known
            and metres_between(known, position) < _SAME_PLACE_METRES
            and known.accuracy <= position.accuracy * 2
        ):
            position = known
        else:
            self._own_places.spend(player)
            self._all_places.spend()
        self._positions[player] = position, now

    def admit(self, player: str, arrival: Arrival, seated: Mapping[str, int], now: int) -> None:
        """Note where a newcomer is, or raise `Refusal` if the room's options bar them."""
        self._addresses = {other: self._addresses.get(other) for other in seated}
        self.set_address(player, arrival.address)
        self.set_position(player, arrival.position, now)
        if self._settings.require_location and not arrival.position:
            raise Refusal("needs_location", "this room needs every player's location")
        if any(self._is_barred(player, other) for other in seated):
            raise Refusal(
                "too_close", "this room refuses players who are near each other or share an address"
            )

    def objection(self, seated: Mapping[str, int]) -> Refusal | None:
        """Why a match cannot start with these players, if it cannot."""
        if self._settings.require_location and not all(map(self.position_of, seated)):
            return Refusal("needs_location", "this room needs every player's location")
        if any(self._is_barred(*pair) for pair in combinations(seated, 2)):
            return Refusal("too_close", "two players are near each other or share an address")
        return None

    def show(self, seated: Mapping[str, int], now: int) -> Proximity:
        for player, (_, at) in list(self._positions.items()):
            if now - at > _POSITION_LASTS:
                self.set_position(player, None, now)
        if not self._shown or self._shown[0] != seated:
            self._addresses = {player: self._addresses.get(player) for player in seated}
            pairs = [self._pair(one, other, seated) for one, other in combinations(seated, 2)]
            located = [seat for player, seat in seated.items() if self.position_of(player)]
            self._shown = seated, Proximity(pairs, located, self._all_on_one_network())
        return self._shown[1]

    def _address_of(self, player: str) -> Address | None:
        address = self._addresses.get(player)
        # Each phone in a home has a private address of its own, so one that two share is a proxy's.
        if address and is_private(address) and list(self._addresses.values()).count(address) > 1:
            _warn_of_proxy()
            return None
        return address

    def _all_on_one_network(self) -> bool:
        # After a restart, addresses come back one by one. Those still unknown must not raise an alarm.
        known = {player: address for player in self._addresses if (address := self._address_of(player))}
        private = all(map(is_private, known.values()))
        return len(known) > 1 and (
            private or all(self._network(*pair) == "same" for pair in combinations(known, 2))
        )

    def _pair(self, one: str, other: str, seated: Mapping[str, int]) -> Pair:
        here, there, verdict = self.position_of(one), self.position_of(other), self._nearness(one, other)
        within = band_km(here, there) if here and there and verdict == "far" else None
        return Pair(seated[one], seated[other], verdict, within, self._network(one, other))

    def _is_barred(self, one: str, other: str) -> bool:
        is_close = self._nearness(one, other) == "near" or self._network(one, other) == "same"
        return self._settings.refuse_close and is_close

    def _nearness(self, one: str, other: str) -> Nearness:
        here, there = self.position_of(one), self.position_of(other)
        return nearness(here, there, self._settings.near_metres) if here and there else "unknown"

    def _network(self, one: str, other: str) -> Network:
        here, there = self._address_of(one), self._address_of(other)
        if not here or not there or here.version != there.version:
            return "unknown"
        if here.packed[:8] == there.packed[:8]:  # A whole IPv4 address, or an IPv6 /64.
            return "same"
        return "subnet" if here.version == 4 and here.packed[:3] == there.packed[:3] else "apart"


@cache
def _warn_of_proxy() -> None:
    log.warning(
        "Players share a private address. If a proxy is in front, have it send X-Forwarded-For, "
        "and name it with --trusted-proxy"
    )
