import asyncio
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from paiyou.records.proof import digest
from tests.support.client import Client
from tests.support.commands import paiyou
from tests.support.fuzzing import JSON, NOTATION, TEXT, damaged
from tests.support.server import QUICK

VALUE = "ab" * 32
PLACE = {"latitude": 24.3, "longitude": 102.7, "accuracy": 20}
# The names in capitals stand for what is right at the time of sending.
RIGHT = st.sampled_from(
    [
        *[["move", "PROMPT", "LEGAL"]] * 3,
        *(["remove", seat] for seat in range(4)),
        *(["propose", motion] for motion in ("pause", "dissolve")),
        *([switch, on] for switch in ("vote", "auto") for on in (True, False)),
        *([word, "DEALS"] for word in ("ready", "rematch")),
        ["start", "casual"],
        ["add_bot", "casual"],
        ["commit", "DEALS", digest(VALUE)],
        ["disclose", VALUE],
        ["resume"],
        ["leave"],
        ["advise", "PROMPT", "zh"],
        ["say", "text", "碰"],
        ["locate", PLACE],
    ]
)
ODD = (
    damaged(RIGHT)
    | JSON
    | st.tuples(st.just("move"), st.just("PROMPT"), TEXT | NOTATION.map("discard {}".format))
    | st.tuples(st.just("say"), st.sampled_from(["text", "phrase", "emoji"]), TEXT)
)
FRAMES = st.one_of(RIGHT.map(json.dumps), ODD.map(json.dumps), st.binary(max_size=8) | st.just("[" * 1000))
STEPS = st.lists(st.tuples(st.integers(0, 2), FRAMES), min_size=15, max_size=40)
# Only a message that is too long, and having no seat any more, may end a socket.
FAIR_ENDS = (None, 1009, "not_seated", "no_room")


async def send_all(server, is_started, steps):
    clients = host, friend, watcher = [Client(server) for _ in range(3)]
    try:
        for client in (host, friend):
            await client.call("POST", "/me", {"name": "Ann"})
        code = await host.create(hints="advice", watchable=True)
        await friend.join(code)
        await watcher.connect(code)
        if is_started:
            await host.ask("start", "casual")
        for who, frame in steps:
            await send(clients[who], frame)
        assert [client.closed for client in clients if client.closed not in FAIR_ENDS] == []
    finally:
        for client in clients:
            await client.http.close()


async def send(client, frame):
    if client.closed:
        return
    try:
        if isinstance(frame, bytes):
            await client.socket.send_bytes(frame)
        else:
            prompt, move = (client.prompt[0], client.moves()[-1]) if client.prompt else (0, "pass")
            for name, value in (("PROMPT", prompt), ("LEGAL", move), ("DEALS", client.room["deals"])):
                frame = frame.replace(f'"{name}"', json.dumps(value))
            await client.socket.send_str(frame)
        await client.settle()
    except ConnectionError:
        await client.until(lambda: client.closed)


def test_no_run_of_messages_stops_a_table_or_spoils_its_log(serve):
    server = serve(flags=["--no-rate-limits"], pace=QUICK | {"bot_turn": (5, 5), "disclosure": 5})

    @settings(max_examples=60)
    @given(st.booleans(), STEPS)
    def play(is_started, steps):
        asyncio.run(send_all(server, is_started, steps))

    play()
    assert paiyou("audit", "--data", server.data).exit_code == 0
