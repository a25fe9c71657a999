"""Past matches, for those who played them or were given a hand's code."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from paiyou.history.summary import Summary
from paiyou.players.codes import new_code, tidy_code
from paiyou.protocol.messages import Sheet
from paiyou.refusal import Refusal
from paiyou.store import accounts, history
from paiyou.store.database import Database

PAGE = 10

_CSV_WORDS = {"en": ("Hand", "Total", "Bot", "Deleted"), "zh": ("局", "合计", "电脑", "已注销")}


@dataclass(frozen=True)
class PastMatch:
    summary: Summary
    sheet: Sheet

    def names(self, language: str) -> list[str]:
        *_, bot, deleted = _CSV_WORDS[language]
        return [
            f"{bot} {each.avatar + 1}" if each.bot else each.name or deleted for each in self.sheet.players
        ]

    def csv(self, language: str) -> bytes:
        hand, total, *_ = _CSV_WORDS[language]
        # A spreadsheet would run a name such as =1+1 as a formula, and read 007 or 1-2 as a number or a date.
        names = [name if name[0].isalpha() else f"'{name}" for name in self.names(language)]
        lines = [[number, *line.deltas] for number, line in enumerate(self.sheet.lines, start=1)]
        text = io.StringIO()
        csv.writer(text).writerows([[hand, *names], *lines, [total, *self.sheet.totals]])
        # Without the byte order mark, Excel garbles Chinese.
        return text.getvalue().encode("utf-8-sig")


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

    async def export(self, match: PastMatch, language: str) -> bytes:
        records = await self._database.read(history.records_of, match.summary.id)
        named = (
            json.loads(record) | {"hand": n, "players": match.names(language)}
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
