"""Tells a player's sockets that `GET /api/me/news` has something new, on whichever server it arose."""

from paiyou.clock import now_ms
from paiyou.identity.news import news_since
from paiyou.protocol.messages import AccountNudge, encode
from paiyou.server.socket.sign_outs import SignOuts
from paiyou.store.database import Database

_LOOK_BACK = 10_000  # For another server's clock, and for a slow commit.


class Nudges:
    def __init__(self, database: Database, sockets: SignOuts) -> None:
        self._database, self._sockets = database, sockets
        self._told: set[tuple[str, str]] = set()
        self._checked_at = now_ms()

    async def send_new(self) -> None:
        now = now_ms()
        news = await self._database.read(news_since, min(self._checked_at, now) - _LOOK_BACK)
        for player in {player for player, _ in news - self._told}:
            for socket in self._sockets.sockets_of(player):
                socket.send(encode(AccountNudge()))
        self._told, self._checked_at = news, now
