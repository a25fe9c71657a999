import asyncio
import threading
import time

import pytest

from paiyou.refusal import Refusal
from paiyou.server import throttle as module
from paiyou.server.throttle import MAX_WAITING, Throttle


@pytest.fixture
def throttle():
    made = Throttle(is_on=True)
    yield made
    made.close()


def burn(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


async def nothing():
    return "done"


async def test_the_event_loop_gets_a_turn_between_any_two_of_a_callers_requests(throttle):
    order = []

    async def request():
        order.append("request")
        asyncio.get_running_loop().call_soon(order.append, "table")

    await asyncio.gather(*(throttle.run("a", request) for _ in range(20)))
    await asyncio.sleep(0)
    assert order == ["request", "table"] * 20


@pytest.mark.parametrize("where", ["after a wait", "in the thread"])
async def test_a_caller_who_has_used_up_a_share_waits_and_others_do_not(throttle, monkeypatch, where):
    # At this share, 20 ms of work is a debt of half an hour.
    monkeypatch.setattr(module, "SHARE", 1e-5)
    monkeypatch.setattr(module, "BURST_SECONDS", 0.01)

    async def heavy():
        await asyncio.sleep(0)
        return burn(0.02) if where == "after a wait" else await throttle.in_thread("a", lambda: burn(0.02))

    await throttle.run("a", heavy)
    throttle.forget_idle_callers()
    queued = [asyncio.create_task(throttle.run("a", nothing)) for _ in range(MAX_WAITING)]
    for _ in range(3):
        assert await throttle.run("b", nothing) == "done"
    assert not any(task.done() for task in queued)
    with pytest.raises(Refusal, match="too many requests"):
        await throttle.run("a", nothing)
    for task in queued:
        task.cancel()


async def test_a_request_that_only_waits_holds_up_no_other_and_can_be_cancelled(throttle):
    started, heard = asyncio.Event(), []

    async def slow():
        try:
            started.set()
            await asyncio.Future()
        finally:
            heard.append("cancelled")

    waiting = asyncio.create_task(throttle.run("a", slow))
    await started.wait()
    assert await throttle.run("a", nothing) == "done"
    waiting.cancel()
    await asyncio.wait([waiting])
    assert (waiting.cancelled(), heard) == (True, ["cancelled"])


async def test_callers_take_turns_at_the_thread(throttle):
    order, may_start = [], threading.Event()

    def work_of(caller):
        return throttle.in_thread(caller, lambda: may_start.wait() and order.append(caller))

    everything = asyncio.gather(*map(work_of, "aaab"))
    await asyncio.sleep(0)
    may_start.set()
    await everything
    assert "".join(order) == "abaa"
