import asyncio
import csv
import io
import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.circle import HEAVENLY, found
from tests.support.client import everyone_plays
from tests.support.commands import paiyou


def in_beijing(*time):
    return datetime(*time, tzinfo=ZoneInfo("Asia/Shanghai")).timestamp() * 1000


def figures(totals):
    return {
        row["profile"]["name"]: (row["points"], row["bot_points"], row["hands"]) for row in totals["rows"]
    }


async def test_totals_are_the_sheets_by_day_with_bots_apart(serve, guest, monkeypatch):
    monkeypatch.setenv("PAIYOU_TIME_ZONE", "Asia/Shanghai")
    # A Sunday night. Each dealer wins at once, and the other three pay alike.
    server = serve(rig=HEAVENLY, now=in_beijing(2027, 1, 31, 23, 0))
    ann, bob, bobs_other = family = [await guest(server, name) for name in ("=Ann", "Bob", "Bob2")]
    circle = await found(*family)
    code = await circle.sit(await circle.open_table(ann), ann, bob)
    await ann.send("start")
    await ann.play("win")
    await ann.until(lambda: ann.room["phase"] == "between")
    share = ann.room["totals"][0] // 3
    totals = f"{circle.path}/totals"
    assert figures(await bobs_other.call("GET", totals)) == {
        "=Ann": (3 * share, 2 * share, 1),
        "Bob": (-share, 0, 1),
    }
    hands = f"{circle.path}/matches/{ann.room['match']}/hands"
    assert (await bobs_other.call("GET", f"{hands}/1"))["seat"] is None
    assert await bobs_other.error("GET", f"{hands}/2") == "not_found"

    # After midnight, Bob changes accounts in mid-match.
    await asyncio.to_thread(server.restart, in_beijing(2027, 2, 1, 0, 30))
    for each in (ann, bob):
        await each.connect(code)
    await bob.send("leave", True)
    await bob.until(lambda: bob.closed)
    await bobs_other.join(code)
    await everyone_plays([ann, bobs_other], lambda each: each.room["phase"] == "over")
    sheet = {
        each["player"]["name"]: each["total"]
        for each in ann.room["sheet"]["columns"]
        if not each["player"]["bot"]
    }
    last_week = figures(await ann.call("GET", f"{totals}?period=last_week"))
    assert {name: points for name, (points, *_) in last_week.items()} == sheet
    assert [hands for *_, hands in map(last_week.get, ("=Ann", "Bob", "Bob2"))] == [4, 1, 3]
    for empty in ("period=week", "period=today", "period=last_week&game=koudian"):
        assert (await ann.call("GET", f"{totals}?{empty}"))["rows"] == []
        assert (await ann.call("GET", f"{circle.path}/matches?{empty}"))["matches"] == []
    days = "first=2027-01-31&last=2027-01-31"
    [match] = (await ann.call("GET", f"{circle.path}/matches?{days}"))["matches"]
    assert match["sheet"] == ann.room["sheet"]
    assert await ann.error("GET", f"{totals}?first=2027-02-30&last=2027-03-01") == "bad_request"

    page = await circle.page(ann)
    assert await circle.change_member(ann, page.id_of("Bob2"), same_as=page.id_of("Bob")) is None
    assert await circle.change_member(ann, page.id_of("Bob"), same_as=page.id_of("Bob2")) == "same_person"
    joined = tuple(map(sum, zip(last_week["Bob"], last_week["Bob2"], strict=True)))
    assert figures(await ann.call("GET", f"{totals}?{days}")) == {"=Ann": last_week["=Ann"], "Bob": joined}

    ticket, browser = (
        (await bob.call("POST", f"{circle.path}/download-ticket"))["ticket"],
        await guest(server),
    )
    async with browser.http.get(f"{server.url}/api{totals}.csv?{days}&language=zh&ticket={ticket}") as file:
        rows = list(csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig"))))
    assert {(row["玩法"], row["玩家"]): int(row["合计"]) for row in rows} == {
        (game, name): points
        for game in ("全部玩法", "江川麻将")
        for name, points in (("'=Ann", sheet["=Ann"]), ("Bob", joined[0]))
    }

    server.kill()

    def audit_after(change):
        with closing(sqlite3.connect(server.data / "paiyou.db")) as database:
            database.executescript(change)
        return paiyou("audit", "--data", server.data).stdout

    # The rigged shuffles fail their own check.
    assert "circle" not in audit_after("")
    assert "for bot_points, but the sheets give" in audit_after("update circle_totals set bot_points = 1")
    assert "for points, but the sheets give" in audit_after("update circle_totals set points = points + 1")
    assert "its circle's totals lack it" in audit_after(
        "delete from circle_totals; delete from circle_matches"
    )
