"""What earlier versions stored opens whole. `scripts/keep_fixture.py` adds a version."""

import gzip
import json

import pytest

from paiyou.store.upgrading import REVISION
from tests.support.client import everyone_plays
from tests.support.commands import ROOT, paiyou
from tests.support.forms import stored_forms

KEPT = sorted((ROOT / "tests/data/released").iterdir())


def each_with(pattern):
    files = [file for kept in KEPT for file in sorted(kept.glob(pattern))]
    return pytest.mark.parametrize("file", files, ids=lambda file: f"{file.parent.name}/{file.name}")


@pytest.fixture
def serve_kept(serve, tmp_path):
    def start(kept):
        (tmp_path / "data0").mkdir()
        (tmp_path / "data0/paiyou.db").write_bytes(gzip.decompress((kept / "paiyou.db.gz").read_bytes()))
        return serve(now=json.loads((kept / "seen.json").read_text("utf-8"))["at"])

    return start


def only_what_was_in(old, new):
    """Answers may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only_what_was_in(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list):
        return [only_what_was_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_the_present_schema_has_its_fixture():
    assert KEPT[-1].name == REVISION


def test_no_stored_form_changes_without_a_migration():
    assert json.loads((KEPT[-1] / "forms.json").read_text()) == stored_forms()


@each_with("*.jsonl")
def test_exported_matches_still_verify(file):
    assert paiyou("verify", file).exit_code == 0


@each_with("circle.json")
async def test_a_circle_keeps_its_totals_and_its_matches_of_every_game(file, serve_kept, guest):
    seen = json.loads(file.read_text("utf-8"))
    owner = await guest(serve_kept(file.parent), headers={"Cookie": f"paiyou={seen['token']}"})
    for route, answer in seen["answers"].items():
        assert only_what_was_in(answer, await owner.call("GET", route)) == answer


@each_with("seen.json")
async def test_a_database_opens_whole_and_its_match_goes_on(file, serve_kept, guest):
    kept, seen = file.parent, json.loads(file.read_text("utf-8"))
    server = serve_kept(kept)
    clients = [await guest(server, headers={"Cookie": f"paiyou={token}"}) for token in seen["tokens"]]
    host = clients[0]
    for route, answer in seen["answers"].items():
        now = await host.call("GET", route)
        if route == "/me/looks":
            # New games bring new things to earn.
            earlier = [item["look"] for item in answer["items"]]
            now["items"] = [item for item in now["items"] if item["look"] in earlier]
        assert only_what_was_in(answer, now) == answer
    async with host.http.get(f"{server.url}/api/matches/{seen['match']}/records.jsonl") as response:
        exported = (kept / "match.jsonl").read_bytes()
        # Bots were numbered then, and now have the names that the screen shows.
        assert await response.read() == exported.replace(b'"Bot 1", "Bot 2"', b'"Bot Plum", "Bot Orchid"')
    assert (await host.call("GET", "/me"))["cards"] > 0
    assert sum(career["hands"] for career in (await host.call("GET", "/me/profile"))["careers"]) == 5
    for client in clients:
        await client.connect(seen["room"])
    assert only_what_was_in(seen["hand"], host.hand) == seen["hand"]
    await everyone_plays(clients, lambda client: client.room["deals"] == 3)
    audit = paiyou("audit", "--data", server.data)
    assert audit.exit_code == 0, audit.stdout
