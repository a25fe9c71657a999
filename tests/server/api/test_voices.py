import json

from paiyou.players.voices import MAX_RECORDING_BYTES, MAX_VOICE_BYTES
from tests.support.console import signed_in

EVERY_BYTE = bytes(range(256))


async def fetch(client, path):
    """A voice by word, or the refusal's code."""
    async with client.http.get(f"{client.server.url}/api{path}") as response:
        client.cached = response.headers["Cache-Control"]
        if not response.ok:
            return (await response.json())["error"]
        index, _, rest = (await response.read()).partition(b"\n")
    sounds = {}
    for word, length in json.loads(index):
        sounds[word], rest = rest[:length], rest[length:]
    assert rest == b""
    return sounds


async def record(speaker, listener, word, sound):
    """The id that the listener is then given for the speaker's voice."""
    before = listener.room["voices"][speaker.seat]
    await speaker.call("PUT", f"/me/voice/{word}", data=sound)
    await listener.until(lambda: listener.room["voices"][speaker.seat] != before)
    return listener.room["voices"][speaker.seat]


async def test_only_those_at_the_table_fetch_a_voice_and_each_change_has_a_new_id(server, table, guest):
    _, [speaker, friend] = await table(server, 2)
    _, [elsewhere] = await table(server, 1)
    assert friend.room["voices"] == [None] * 4
    first = await record(speaker, friend, "pung", b"first")
    await record(speaker, friend, "1m", EVERY_BYTE)
    voice = await record(speaker, friend, "pung", b"again")
    assert await fetch(friend, f"/voices/{voice}") == {"1m": EVERY_BYTE, "pung": b"again"}
    assert friend.cached.startswith("private, max-age=")
    assert await fetch(friend, f"/voices/{first}") == "not_found"
    for stranger in (elsewhere, await guest(server, "Unseated")):
        assert await fetch(stranger, f"/voices/{voice}") == "not_found"
    await speaker.call("DELETE", "/me/voice/1m")
    assert await fetch(speaker, "/me/voice") == {"pung": b"again"}
    await speaker.call("DELETE", "/me/voice")
    await friend.until(lambda: friend.room["voices"] == [None] * 4)


async def test_the_operator_removes_a_voice_from_a_live_table_and_it_is_logged_once(server, table, guest):
    _, [speaker, friend] = await table(server, 2)
    voice = await record(speaker, friend, "win", b"rude")
    operator = await signed_in(await guest(server))
    player_id = (await operator.call("GET", "/console/players?search=P0"))["rows"][0]["id"]
    path = f"/console/players/{player_id}/voice"
    assert await operator.call("GET", path) == ["win"]
    for _ in range(2):
        await operator.call("DELETE", path)
    await friend.until(lambda: friend.room["voices"] == [None] * 4)
    assert (await fetch(friend, f"/voices/{voice}"), await fetch(speaker, "/me/voice")) == ("not_found", {})
    logged = (await operator.call("GET", "/console/log"))["rows"]
    assert [row["player"] for row in logged if row["action"] == "remove_voice"] == ["P0"]


async def test_bad_and_long_recordings_are_refused_and_a_full_voice_can_still_be_redone(server, guest):
    player, longest = await guest(server, "Ann"), bytes(MAX_RECORDING_BYTES)
    assert await player.error("PUT", "/me/voice/pung", data=longest + b"x") == "too_large"
    assert await player.error("PUT", "/me/voice/pung", data=b"") == "bad_request"
    assert await player.error("PUT", "/me/voice/碰", data=b"x") == "bad_request"
    words = [f"w{number}" for number in range(MAX_VOICE_BYTES // MAX_RECORDING_BYTES)]
    for word in words:
        await player.call("PUT", f"/me/voice/{word}", data=longest)
    assert await player.error("PUT", "/me/voice/pung", data=b"x") == "too_large"
    await player.call("PUT", "/me/voice/w0", data=b"short")
    assert await fetch(player, "/me/voice") == dict.fromkeys(words, longest) | {"w0": b"short"}
