"""Closes the sockets of a device that has been signed out, on whichever server that was done."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from paiyou.clock import now_ms
from paiyou.live.audience import Listener
from paiyou.players.codes import hashed
from paiyou.store import accounts
from paiyou.store.database import Database

# For another server's clock, and for a socket that was let in just before its device was signed out.
_LOOK_BACK = 10_000


class SignOuts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._token_hashes: dict[str, dict[Listener, str]] = {}
        self._checked_at = now_ms()

    @contextmanager
    def watching(self, socket: Listener, player: str, token: str) -> Iterator[None]:
        sockets = self._token_hashes.setdefault(player, {})
        sockets[socket] = hashed(token)
        try:
            yield
        finally:
            del sockets[socket]
            if not sockets:
                del self._token_hashes[player]

    def sockets_of(self, player: str) -> list[Listener]:
        return list(self._token_hashes.get(player, ()))

    async def check(self, players: Iterable[str]) -> None:
        """Close those of the players' sockets whose tokens no longer work."""
        sockets = {
            socket: token_hash
            for player in players
            for socket, token_hash in self._token_hashes.get(player, {}).items()
        }
        if sockets:
            found = await self._database.read(accounts.by_tokens, list(sockets.values()))
            for socket, account in zip(sockets, found, strict=True):
                if account is None:
                    socket.close("no_account")

    async def check_changed_players(self) -> None:
        now = now_ms()
        changed = await self._database.read(accounts.changed_since, min(self._checked_at, now) - _LOOK_BACK)
        await self.check(account.id for account in changed)
        self._checked_at = now
