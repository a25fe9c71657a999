"""The rooms that this server shows under Nearby. They outlast a table, but are kept in memory only."""

from msgspec import Struct

from paiyou.clock import now_ms
from paiyou.protocol.proximity import Position
from paiyou.proximity.distances import cell_of

_LASTS = 30 * 60_000


class Listing(Struct, frozen=True):
    code: str
    cell: Position
    until: int


class Listings:
    def __init__(self) -> None:
        self._by_code: dict[str, Listing] = {}

    def set(self, code: str, position: Position | None) -> None:
        """With None, the room is taken off the list."""
        if position:
            self._by_code = {each.code: each for each in self.current()}
            self._by_code[code] = Listing(code, cell_of(position), now_ms() + _LASTS)
        else:
            self._by_code.pop(code, None)

    def current(self) -> list[Listing]:
        now = now_ms()
        return [each for each in self._by_code.values() if each.until > now]
