import asyncio
import gc
import os
import signal
import subprocess
import sys

import pytest

from paiyou.live.workers.pool import NoAnswer, Patience, WorkerPool, WorkerTimes
from tests.support.processes import children_of, is_running
from tests.support.trial import until

LONG = 60
CALM = Patience(queue=LONG, job=LONG)


@pytest.fixture
def pool_of():
    pools = []

    def make(size=1, **times):
        pools.append(WorkerPool(size, WorkerTimes(start=LONG, **times)))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()


async def cause_of(work):
    with pytest.raises(NoAnswer) as raised:
        await work
    return raised.value.cause


async def test_a_worker_starts_when_needed_and_stops_when_idle_or_closed(pool_of):
    before = set(children_of(os.getpid()))
    pool = pool_of(idle=0.3)
    assert set(children_of(os.getpid())) <= before
    first = await pool.run(CALM, os.getpid)
    await until(lambda: not is_running(first))
    second = await pool.run(CALM, os.getpid)
    pool.close()
    assert (second != first, is_running(second)) == (True, False)
    assert await cause_of(pool.run(CALM, os.getpid)) == "down"


async def test_a_second_worker_starts_only_when_the_first_is_busy(pool_of):
    pool = pool_of(size=2)
    [first] = {await pool.run(CALM, os.getpid) for _ in range(3)}
    os.kill(first, signal.SIGSTOP)
    jobs = [asyncio.create_task(pool.run(CALM, os.getpid)) for _ in range(2)]
    [second], _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
    os.kill(first, signal.SIGCONT)
    assert set(await asyncio.gather(*jobs)) - {second.result()} == {first}


async def test_a_worker_gives_way_to_the_server_and_imports_none_of_it(pool_of):
    pool = pool_of()
    assert await pool.run(CALM, os.nice, 0) == min(19, os.nice(0) + 10)
    assert await pool.run(CALM, os.getsid, 0) == os.getsid(0)
    modules = await pool.run(CALM, eval, "set(__import__('sys').modules)")
    assert "paiyou.advice.review" in modules
    assert not modules & {"asyncio", "aiohttp", "sqlalchemy", "typer", "prometheus_client", "paiyou.store"}


async def test_a_cold_start_does_not_count_as_waiting(pool_of, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(1.5)")
    monkeypatch.syspath_prepend(tmp_path)
    pool, hasty = pool_of(), Patience(queue=1, job=1.4)
    assert await asyncio.gather(*(pool.run(hasty, abs, -number) for number in range(3))) == [0, 1, 2]


async def test_a_job_that_waits_too_long_is_dropped_and_leaves_no_garbage(pool_of, tmp_path):
    pool = pool_of()
    worker = await pool.run(CALM, os.getpid)
    os.kill(worker, signal.SIGSTOP)
    slow = asyncio.create_task(pool.run(CALM, abs, -1))
    await asyncio.sleep(0.1)

    async def is_dropped():
        try:
            await pool.run(Patience(queue=0.05, job=LONG), os.mkdir, str(tmp_path / "late"))
        except NoAnswer as failure:
            return failure.cause == "busy"

    gc.collect()
    gc.disable()  # As in a server, where each collection stops every table.
    try:
        assert await asyncio.gather(*(is_dropped() for _ in range(100))) == [True] * 100
        os.kill(worker, signal.SIGCONT)
        assert await slow == 1
        assert [await pool.run(CALM, os.getpid) for _ in range(100)] == [worker] * 100
        assert gc.collect() < 100
    finally:
        gc.enable()
    assert not (tmp_path / "late").exists()


async def test_a_jobs_fault_is_logged_without_its_words_and_costs_no_worker(pool_of, caplog):
    pool = pool_of()
    worker = await pool.run(CALM, os.getpid)
    assert await cause_of(pool.run(CALM, int, "123m")) == "fault"
    assert caplog.records[-1].traceback.endswith("ValueError")
    assert await pool.run(CALM, print, "a stray line") is None
    assert await pool.run(CALM, os.getpid) == worker


@pytest.mark.parametrize(
    ("job", "said"),
    [((os._exit, 3), "exit status 3"), ((signal.raise_signal, signal.SIGSTOP), "no answer in 1.5 s")],
)
async def test_a_worker_that_dies_or_sticks_is_replaced_after_a_rest(pool_of, caplog, job, said):
    pool = pool_of(after_loss=0.5)
    worker = await pool.run(CALM, os.getpid)
    assert await asyncio.gather(
        cause_of(pool.run(Patience(queue=LONG, job=1.5), *job)), cause_of(pool.run(CALM, os.getpid))
    ) == ["lost", "down"]
    assert (caplog.records[-1].cause, is_running(worker)) == (said, False)
    await asyncio.sleep(0.5)
    assert await pool.run(CALM, os.getpid) != worker


async def test_a_worker_that_was_killed_while_idle_costs_no_job(pool_of):
    pool = pool_of()
    worker = await pool.run(CALM, os.getpid)
    os.kill(worker, signal.SIGKILL)
    await until(lambda: worker not in children_of(os.getpid()))
    assert await pool.run(CALM, abs, -1) == 1


@pytest.mark.parametrize("program", ["/nonexistent", "/bin/false"])
async def test_a_worker_that_cannot_start_is_not_tried_for_every_job(pool_of, monkeypatch, caplog, program):
    monkeypatch.setattr(sys, "executable", program)
    pool = pool_of()
    assert [await cause_of(pool.run(CALM, os.getpid)) for _ in range(3)] == ["down"] * 3
    assert caplog.messages == ["A worker could not start"]


async def test_a_stuck_worker_does_not_outlive_a_server_that_is_killed():
    script = f"""
import os, pickle
from paiyou.live.workers.worker import Worker
worker = Worker({LONG})
print(worker.ask(pickle.dumps((os.getpid, ())), {LONG})[0], flush=True)
stuck = "import os, time; os.kill(os.getppid(), 9); time.sleep({LONG})"
worker.ask(pickle.dumps((exec, (stuck,))), 2)
"""
    server = await asyncio.to_thread(subprocess.run, [sys.executable, "-c", script], stdout=subprocess.PIPE)
    assert server.returncode == -signal.SIGKILL
    await until(lambda: not is_running(int(server.stdout)))
