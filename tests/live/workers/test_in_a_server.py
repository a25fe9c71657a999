"""Workers, as the children of a real server."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.processes import children_of, is_running
from tests.support.trial import until

HAND = {"hands": ["123789m45p123s117z"]}


async def get_advice(player):
    await player.ask("advise", player.prompt[0], "en")
    await player.until(lambda: any(frame[0] == "advice" for frame in player.frames))


def open_files(pid):
    return sorted(str(link.readlink()).partition(":")[0] for link in Path(f"/proc/{pid}/fd").iterdir())


async def test_a_worker_holds_nothing_of_the_servers_and_dies_with_it(serve, table):
    server = serve(rig=HAND)
    _, (dealer,) = await table(server, people=1, hints="advice")
    assert children_of(server.process.pid) == []
    await get_advice(dealer)
    [worker] = children_of(server.process.pid)
    assert open_files(worker) == ["/dev/null", "pipe", "pipe"]
    server.kill()
    await until(lambda: not is_running(worker))


async def test_a_frozen_worker_holds_up_neither_a_person_nor_the_table(serve, table):
    server = serve(rig=HAND)
    _, (dealer,) = await table(server, people=1, hints="advice")
    await get_advice(dealer)
    [worker] = children_of(server.process.pid)
    os.kill(worker, signal.SIGSTOP)
    assert await dealer.ask("advise", dealer.prompt[0], "en") is None
    await dealer.play("discard 7z")
    assert is_running(worker)
    await dealer.until(lambda: dealer.prompt or dealer.hand["result"])
    await dealer.until(lambda: dealer.refusals == ["unavailable"])
    assert "A worker was lost" in server.log


@pytest.mark.parametrize(
    "command",
    [[Path(sys.executable).with_name("paiyou")], [sys.executable, "-I", "-m", "paiyou"]],
    ids=["the script", "as the archive does"],
)
async def test_ctrl_c_ends_server_and_worker_in_silence(table, tmp_path, command):
    (tmp_path / "numpy.py").write_text("raise SystemExit('the working folder is on the path')")
    process = await asyncio.create_subprocess_exec(
        *(*command, "serve", "--host", "127.0.0.1", "--port", "0", "--data", "data"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        cwd=tmp_path,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    )
    try:
        url = (await process.stdout.readline()).decode().split()[-1]
        _, players = await table(SimpleNamespace(url=url), hints="advice")
        await until(lambda: any(player.prompt for player in players))
        await get_advice(next(player for player in players if player.prompt))
        [worker] = children_of(process.pid)
    finally:
        os.killpg(process.pid, signal.SIGINT)
        _, errors = await process.communicate()
    assert not is_running(worker)
    assert not re.search(rb"Traceback|KeyboardInterrupt|worker", errors)
