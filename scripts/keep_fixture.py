"""Keeps a database and an exported match of this version, which all later ones must open.

Run `python -m scripts.keep_fixture` before releasing a new migration, and commit the folder that it names.
"""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.client import PATIENCE, Client, everyone_plays
from tests.support.forms import stored_forms
from tests.support.server import Server

KEPT = Path(__file__).parents[1] / "tests/data/released"
LASTING_ROUTES = ("/me", "/matches", "/me/cards", "/me/looks")


async def an_evening(server):
    """A finished match, and one that stands in its second hand."""
    host, friend = clients = Client(server), Client(server)
    for client, name in zip(clients, ("东家", "West"), strict=True):
        await client.call("POST", "/me", {"name": name})
    await friend.join(await host.create("jiangchuan", length="4-hands"))
    await host.send("start")
    await everyone_plays(clients, lambda client: client.room["phase"] == "over")
    async with host.http.get(f"{server.url}/api/matches/{host.room['match']}/records.jsonl") as response:
        match, exported = host.room["match"], await response.read()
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
    tokens = [next(iter(client.http.cookie_jar)).value for client in clients]
    seen = {"tokens": tokens, "match": match, "room": code, "hand": host.hand, "answers": answers}
    server.kill()
    for client in clients:
        await client.http.close()
    return seen, exported


with tempfile.TemporaryDirectory() as scratch:
    running = Server(Path(scratch, "data"))
    try:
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
    (folder / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", "utf-8")
    (folder / "forms.json").write_text(json.dumps(stored_forms()) + "\n")
    print(folder)
