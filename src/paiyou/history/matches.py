"""Past matches, for those who played them or were given a hand's code."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from paiyou.history.summary import Summary, players_of_hand
from paiyou.history.words import name_of
from paiyou.players.codes import new_code, tidy_code
from paiyou.protocol.messages import Sheet
from paiyou.refusal import Refusal
from paiyou.store import accounts, history
from paiyou.store.database import Database

PAGE = 10


@dataclass(frozen=True)
class PastMatch:
    summary: Summary
    sheet: Sheet

    def seat_of(self, player: str, number: int) -> int | None:
        seats = {who.player: seat for seat, who in enumerate(self.summary.occupants(number))}
        return seats.get(player)

    def column_of(self, player: str) -> int:
        return [who.player for who in self.summary.points].index(player)


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, player: str, before: int) -> tuple[list[PastMatch], int | None]:
        """Some of a player's matches, and the `before` of the next page if there is one."""
        found = await self._named(await self._database.read(history.summaries_of, player, before, PAGE + 1))
        return found[:PAGE], found[PAGE - 1].summary.started_at if len(found) > PAGE else None

    async def own_match(self, player: str, match_id: str) -> PastMatch:
        summary = await self._database.read(history.own_summary, player, match_id)
        if summary is None:
            raise _not_found()
        return (await self._named([summary]))[0]

    async def record(self, match: PastMatch, number: int) -> dict[str, Any]:
        record: dict[str, Any] = json.loads(
            await self._database.read(history.record_of, *_hand(match, number))
        )
        return record

    async def log(self, match: PastMatch) -> list[str]:
        return await self._database.read(history.log_of, match.summary.id)

    async def export(self, match: PastMatch, language: str) -> bytes:
        records = await self._database.read(history.records_of, match.summary.id)
        named = (
            json.loads(record)
            | {"hand": n, "players": [name_of(each, language) for each in players_of_hand(match.sheet, n)]}
            for n, record in enumerate(records, 1)
        )
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in named).encode()

    async def share(self, match: PastMatch, number: int) -> str:
        return await self._database.write(history.share, *_hand(match, number), new_code())

    async def shared(self, code: str) -> tuple[PastMatch, int, dict[str, Any]]:
        found = await self._database.read(history.shared, tidy_code(code))
        if found is None:
            raise _not_found()
        summary, number, record = found
        return (await self._named([summary]))[0], number, json.loads(record)

    async def _named(self, texts: Sequence[str]) -> list[PastMatch]:
        summaries = [msgspec.json.decode(text, type=Summary) for text in texts]
        known = await self._database.read(
            accounts.by_ids, {player for s in summaries for player in s.player_ids}
        )
        return [PastMatch(summary, summary.sheet(known)) for summary in summaries]


def _hand(match: PastMatch, number: int) -> tuple[str, int]:
    if not 1 <= number <= len(match.summary.lines):
        raise _not_found()
    return match.summary.id, number


def _not_found() -> Refusal:
    return Refusal("not_found", "there is no such finished hand or match, or it is not yours to see")
