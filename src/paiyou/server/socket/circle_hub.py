"""The sockets that are open to circles and their tables: what each is told, and whether it may stay.

Servers learn of changes only by each circle's version in the database, so one server works just as several.
"""

import asyncio
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from msgspec import Raw, json
from sqlalchemy import Connection

from paiyou.circles.founding import link
from paiyou.circles.page import CircleState, read_state
from paiyou.circles.tables import players_at
from paiyou.clock import now_ms
from paiyou.live.audience import Listener
from paiyou.live.lobby import Lobby
from paiyou.live.seats import Seats
from paiyou.live.table import Table
from paiyou.refusal import Refusal
from paiyou.store import accounts, circle_presence, circle_tables, circles

MAX_PAGES_A_MEMBER = 4

_REPORT_EVERY, _GONE_AFTER = 10_000, 30_000
_CLOCKS_DIFFER = 10_000


@dataclass(slots=True)
class _CircleViewer:
    player: str
    table: Table | None
    """None for a socket to the circle's page."""
    base_url: str
    told: dict[str, bytes] = field(default_factory=dict)


@dataclass
class _Watched:
    viewers: dict[Listener, _CircleViewer] = field(default_factory=dict)
    state: CircleState | None = None
    encoded: dict[str, bytes] = field(default_factory=dict)
    online_elsewhere: set[str] = field(default_factory=set)
    viewers_changed: bool = False
    reported: set[str] = field(default_factory=set)
    reported_at: int = 0

    @property
    def online_here(self) -> set[str]:
        return {viewer.player for viewer in self.viewers.values()}


class CircleHub:
    def __init__(self, lobby: Lobby, seats: Seats, tables_are_free: bool) -> None:
        self.tables_are_free = tables_are_free
        self._lobby, self._seats, self._database = lobby, seats, lobby.services.database
        self._server_id = secrets.token_hex(8)
        self._circles: dict[str, _Watched] = {}
        self._turn = asyncio.Lock()
        self._kept_up_at = now_ms()

    @contextmanager
    def watching(
        self,
        circle_id: str | None,
        socket: Listener,
        player: str,
        table: Table | None = None,
        base_url: str = "",
    ) -> Iterator[None]:
        """The socket of a table that is in no circle is ignored."""
        if not circle_id:
            yield
            return
        watched = self._circles.setdefault(circle_id, _Watched())
        watched.viewers[socket], watched.viewers_changed = _CircleViewer(player, table, base_url), True
        pages = [
            each for each, viewer in watched.viewers.items() if viewer.player == player and not viewer.table
        ]
        for oldest in pages[:-MAX_PAGES_A_MEMBER]:
            oldest.close("replaced")
        try:
            yield
        finally:
            del watched.viewers[socket]
            watched.viewers_changed = True

    async def refresh(self, circle_id: str) -> None:
        """At once, for a change that was made here."""
        async with self._turn:
            self._circles.setdefault(circle_id, _Watched())
            await self._update([circle_id], [])

    async def keep_up(self) -> None:
        async with self._turn:
            now = now_ms()
            if self._circles:
                since = min(self._kept_up_at, now) - _CLOCKS_DIFFER
                await self._update(
                    list(self._circles), await self._database.read(accounts.changed_since, since)
                )
            if self._database.is_shared:
                await self._report(now)
            self._kept_up_at = now
            self._circles = {
                key: each for key, each in self._circles.items() if each.viewers or each.reported
            }

    async def close_abandoned_tables(self) -> None:
        """People close WeChat when an evening ends, and tomorrow's page should not show them seated."""
        await self._lobby.note_uptime()
        idle = await self._database.read(
            circle_tables.idle_since, now_ms() - self._lobby.services.pace.abandoned
        )
        for table in idle:
            _, elsewhere = await self._database.read(self._read_news, [table.circle_id])
            here = self._circles.get(table.circle_id, _Watched()).online_here
            if table.code and here.union(*elsewhere.values()).isdisjoint(players_at(table)):
                with suppress(Refusal):
                    await self._lobby.close(table.code)

    async def close(self) -> None:
        """The server is stopping. The pages reconnect to another, or to the next start."""
        for watched in self._circles.values():
            for socket in [each for each, viewer in watched.viewers.items() if not viewer.table]:
                socket.close("unavailable")

    async def _update(self, ids: list[str], changed: list[accounts.Account]) -> None:
        # A socket that comes during the reading may be of a member who is newer than what is read.
        viewers = {key: dict(self._circles[key].viewers) for key in ids}
        versions, elsewhere = await self._database.read(self._read_news, ids)
        for circle_id in ids:
            watched, online = self._circles[circle_id], elsewhere.get(circle_id, set())
            is_stale = not _is_current(watched.state, versions.get(circle_id), changed)
            if is_stale:
                watched.state = await self._database.read(read_state, circle_id)
                watched.encoded = {}
            if is_stale or watched.viewers_changed or online != watched.online_elsewhere:
                watched.online_elsewhere = online
                watched.viewers_changed = watched.viewers != viewers[circle_id]
                self._tell(watched, viewers[circle_id])
            if is_stale and watched.state:
                await self._unseat_outsiders(watched.state)

    def _read_news(
        self, connection: Connection, ids: list[str]
    ) -> tuple[dict[str, int], dict[str, set[str]]]:
        versions = circles.versions(connection, ids)
        if not self._database.is_shared:
            return versions, {}
        return versions, circle_presence.at_other_servers(
            connection, self._server_id, ids, now_ms() - _GONE_AFTER
        )

    def _tell(self, watched: _Watched, viewers: dict[Listener, _CircleViewer]) -> None:
        state = watched.state
        members = state.members if state else {}
        online = json.encode(sorted((watched.online_here | watched.online_elsewhere) & members.keys()))
        for socket, viewer in viewers.items():
            if state and viewer.table:
                viewer.table.show_family_names(state.family_names)
            if viewer.table and viewer.player in viewer.table.players:
                continue  # A match that is under way is played to its end.
            if not state or viewer.player not in members:
                socket.close("members_only")
            elif state.accounts[viewer.player].banned:
                socket.close("banned")
            elif not viewer.table:
                watched.encoded = watched.encoded or self._encode(state)
                page = watched.encoded | _own_part(state, viewer) | {"online": online}
                if changes := {
                    name: Raw(text) for name, text in page.items() if viewer.told.get(name) != text
                }:
                    socket.send(json.encode(["circle", changes]))
                viewer.told = page

    def _encode(self, state: CircleState) -> dict[str, bytes]:
        """The fields of a `CirclePage` that are the same for everyone."""
        circle = state.circle
        return _encoded(
            id=circle.id,
            name=circle.name,
            code=circle.code,
            approval=circle.approval,
            free=self.tables_are_free,
            members=list(state.members.values()),
            tables=state.tables,
        )

    async def _unseat_outsiders(self, state: CircleState) -> None:
        for table in state.tables:
            for seat in table.seats if table.phase in ("waiting", "over") else ():
                if seat and seat.id and seat.id not in state.members:
                    with suppress(Refusal):
                        if await self._lobby.code_of(state.accounts[seat.id]) == table.code:
                            await self._seats.vacate(state.accounts[seat.id])

    async def _report(self, now: int) -> None:
        due = {
            key: online
            for key, each in self._circles.items()
            if (online := each.online_here) != each.reported
            or (online and now > each.reported_at + _REPORT_EVERY)
        }
        if due:
            await self._database.write(circle_presence.report, self._server_id, due, now, now - _GONE_AFTER)
        for key, online in due.items():
            self._circles[key].reported, self._circles[key].reported_at = online, now


def _is_current(
    state: CircleState | None, version: int | None, changed: Collection[accounts.Account]
) -> bool:
    if not state or state.circle.version != version:
        return False
    return all(state.accounts.get(account.id, account) == account for account in changed)


def _own_part(state: CircleState, viewer: _CircleViewer) -> dict[str, bytes]:
    is_manager = state.members[viewer.player].role != "member"
    return _encoded(
        you=viewer.player,
        link=link(viewer.base_url, state.circle.code),
        applicants=state.applicants if is_manager else [],
    )


def _encoded(**fields: object) -> dict[str, bytes]:
    return {name: json.encode(value) for name, value in fields.items()}
