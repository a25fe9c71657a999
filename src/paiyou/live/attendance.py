"""Who is at a table just now, and where they are. None of it is in the room's log."""

import secrets
from collections.abc import Collection

from paiyou.live.audience import Audience
from paiyou.proximity.tracker import ProximityTracker
from paiyou.records.shuffle import SEED_BYTES
from paiyou.rooms.room import Room


def random_secret() -> str:
    return secrets.token_hex(SEED_BYTES)


class Attendance:
    __slots__ = ("_audience", "_room", "promised_until", "proximity")

    random_secret = staticmethod(random_secret)

    def __init__(self, room: Room, audience: Audience) -> None:
        self._room, self._audience = room, audience
        self.proximity = ProximityTracker(room.settings)
        self.promised_until: dict[str, int] = {}
        """Newcomers whose commitment to the shuffle is on its way, and how long a deal waits for it."""

    @property
    def online(self) -> Collection[str]:
        return self._audience.online

    @property
    def awaits_commitments(self) -> bool:
        return bool(self.promised_until)

    def may_start(self) -> bool:
        return not self.proximity.objection(self._room.seating.players)

    def settle_promises(self, now: int) -> None:
        """Forget those that are kept or overdue, or whose players have left."""
        owing = {sitter.person for sitter in self._room.seating if not sitter.commitment}
        self.promised_until = {
            player: until for player, until in self.promised_until.items() if player in owing and until > now
        }
