"""Keeps a database and exported matches of this version, which all later ones must open.

Run `python -m scripts.keep_fixture` before releasing a new migration, and commit the folder that it names.
"""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from paiyou.games import GAMES
from tests.support.circle import found
from tests.support.client import PATIENCE, Client, everyone_plays
from tests.support.forms import stored_forms
from tests.support.server import Server

KEPT = Path(__file__).parents[1] / "tests/data/released"
LASTING_ROUTES = ("/me", "/matches", "/me/cards", "/me/looks")
EVERY_GAME = [(game, {}) for game in GAMES] + [
    ("koudian", {"wild": "any", "seats": 3}),
    ("sichuan", {"mode": "xueliu", "seats": 2}),
]


async def export_of(client):
    path = f"/api/matches/{client.room['match']}/records.jsonl"
    async with client.http.get(client.server.url + path, raise_for_status=True) as response:
        return await response.read()


def token_of(client):
    return next(iter(client.http.cookie_jar)).value


async def a_circle(server):
    """Two members finish a match of every game, with bots in the other seats."""
    owner, _ = members = Client(server), Client(server)
    for client, name in zip(members, ("圈主", "Member"), strict=True):
        await client.call("POST", "/me", {"name": name})
    circle, exported = await found(*members), {}
    for game, options in EVERY_GAME:
        table = await circle.open_table(owner, is_way=True, rules=game, options=options)
        await circle.sit(table, *members)
        await owner.ask("start")
        await everyone_plays(members, lambda client: client.room["phase"] == "over")
        exported[owner.room["match"]] = await export_of(owner)
        for client in members:
            await client.send("leave")
            await client.until(lambda client=client: client.closed)
    days = "?first=2020-01-01&last=2099-12-31"
    routes = [f"{circle.path}/totals{days}", f"{circle.path}/matches{days}"]
    routes += [f"{circle.path}/matches/{match}" for match in exported]
    answers = {}
    for route in routes:
        answers[route] = await owner.call("GET", route)
        assert owner.status == 200, answers[route]
    for client in members:
        await client.http.close()
    return {"token": token_of(owner), "answers": answers}, b"".join(exported.values())


async def an_evening(server):
    """A finished match, and one that stands in its second hand."""
    host, friend = clients = Client(server), Client(server)
    for client, name in zip(clients, ("东家", "West"), strict=True):
        await client.call("POST", "/me", {"name": name})
    await friend.join(await host.create("jiangchuan", length="4-hands"))
    await host.send("start")
    await everyone_plays(clients, lambda client: client.room["phase"] == "over")
    match, exported = host.room["match"], await export_of(host)
    await friend.join(code := await host.create("koudian", options={"seven_pairs": True}))
    await host.send("start")
    await everyone_plays(clients, lambda client: client.room["deals"] == 2 and client.hand["draws_left"] < 65)
    async with asyncio.timeout(PATIENCE):
        while not (host.prompt or friend.prompt):
            await host.settle()
            await asyncio.sleep(0.1)
    await host.connect(code)
    answers = {}
    for route in LASTING_ROUTES:
        answer = await host.call("GET", route)
        answers |= {route: answer} if host.status == 200 else {}
    tokens = list(map(token_of, clients))
    seen = {"tokens": tokens, "match": match, "room": code, "hand": host.hand, "answers": answers}
    server.kill()
    for client in clients:
        await client.http.close()
    return seen, exported


with tempfile.TemporaryDirectory() as scratch:
    running = Server(Path(scratch, "data"))
    try:
        circle, every_game = asyncio.run(a_circle(running))
        seen, exported = asyncio.run(an_evening(running))
    finally:
        running.kill()
    with closing(sqlite3.connect(running.data / "paiyou.db")) as database:
        (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
        (seen["at"],) = database.execute("SELECT max(touched_at) FROM rooms").fetchone()
    folder = KEPT / revision
    folder.mkdir(parents=True)
    (folder / "paiyou.db.gz").write_bytes(gzip.compress((running.data / "paiyou.db").read_bytes()))
    (folder / "match.jsonl").write_bytes(exported)
    (folder / "every-game.jsonl").write_bytes(every_game)
    for name, answers in (("seen", seen), ("circle", circle)):
        (folder / f"{name}.json").write_text(json.dumps(answers, ensure_ascii=False) + "\n", "utf-8")
    (folder / "forms.json").write_text(json.dumps(stored_forms()) + "\n")
    print(folder)
