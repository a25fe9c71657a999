import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest
from prometheus_client import REGISTRY

from paiyou.advice.bots import BOTS, choose_move
from paiyou.advice.bots.timeout import timeout_move
from paiyou.advice.hints.adviser import advise
from paiyou.advice.review import review
from paiyou.arena.simulation import play_hand
from paiyou.engine.hand import Hand
from paiyou.games import GAMES, rules_for
from paiyou.live import bot_pool
from paiyou.refusal import Refusal
from tests.support.playing import tables_of
from tests.support.processes import children_of
from tests.support.staging import stage

STAGED = stage("koudian", "123789m45p123s117z")
RULES, VIEW = STAGED.rules, STAGED.view(0)
STEADY, PLAIN = "ready 7z", timeout_move(RULES, VIEW)


@pytest.fixture
def bots():
    pool = bot_pool.BotPool()
    yield pool
    pool.close()


def fallbacks(cause):
    return REGISTRY.get_sample_value("paiyou_bot_fallbacks_total", {"cause": cause}) or 0


async def frozen(work):
    """Stops the worker that `work` starts."""
    before = set(children_of(os.getpid()))
    await work
    [worker] = set(children_of(os.getpid())) - before
    os.kill(worker, signal.SIGSTOP)
    return worker


async def test_workers_give_the_same_answers_as_the_servers_own_process(bots):
    for game in GAMES:
        rules = rules_for(game, tables_of(game)[-1])
        played = play_hand(rules, [BOTS["casual"]] * rules.setup.seats, 0, 0).hand
        dealt = Hand(rules, played.deal)
        view = dealt.view(min(dealt.asked))
        for bot in ("expert", "steady"):
            assert await bots.move(bot, rules, view) == choose_move(bot, rules, view, None)
        assert await bots.advice(rules, view, "zh") == advise(rules, view, "zh")[0]
        assert await bots.review(played, 1, "en") == review(rules, played.deal, played.moves, 1, "en")


@pytest.mark.parametrize("job", [int, "{}".format], ids=["it fails", "its move is illegal"])
async def test_a_broken_bot_gives_a_plain_move(bots, monkeypatch, job):
    monkeypatch.setattr(bot_pool, "bot_move", job)
    before = fallbacks("fault")
    assert await bots.move("steady", RULES, VIEW) == PLAIN != STEADY
    assert fallbacks("fault") == before + 1


@pytest.mark.parametrize("broken", [divmod, lambda *_: "discard 0x"])
def test_even_a_broken_plain_move_is_legal(monkeypatch, broken):
    monkeypatch.setattr(bot_pool, "timeout_move", broken)
    assert bot_pool.plain_move(RULES, VIEW) in VIEW.legal


async def test_under_overload_bots_play_as_steady_and_advice_is_refused(bots):
    worker, before = await frozen(bots.move("expert", RULES, VIEW)), fallbacks("busy")
    first = asyncio.create_task(bots.move("expert", RULES, VIEW))
    await asyncio.sleep(0)
    move, refusal = await asyncio.gather(
        bots.move("random", RULES, VIEW), bots.advice(RULES, VIEW, "en"), return_exceptions=True
    )
    assert (move, fallbacks("busy"), refusal.code) == (STEADY, before + 1, "unavailable")
    assert "too busy" in str(refusal)
    os.kill(worker, signal.SIGKILL)
    assert await first == PLAIN


async def test_standing_in_takes_only_its_share_of_the_servers_core(bots, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nonexistent")
    # By this clock, each of `steady`'s moves takes a second.
    monkeypatch.setattr(time, "thread_time", partial(next, iter(range(100))))
    assert [await bots.move("expert", RULES, VIEW) for _ in range(3)] == [STEADY, PLAIN, PLAIN]
    with pytest.raises(Refusal, match="failed to work out a review"):
        await bots.review(STAGED, 0, "en")


async def test_a_bot_waits_for_at_most_one_of_a_matchs_reviews(bots):
    worker, finished = await frozen(bots.review(STAGED, 0, "en")), []

    async def noting(kind, work):
        await work
        finished.append(kind)

    reviews = [noting("review", bots.review(STAGED, 0, "en")) for _ in range(40)]
    everything = asyncio.gather(*reviews, noting("move", bots.move("steady", RULES, VIEW)))
    await asyncio.sleep(0)
    os.kill(worker, signal.SIGCONT)
    await everything
    assert (sorted(finished[:2]), len(finished)) == (["move", "review"], 41)


async def test_a_review_that_waits_too_long_is_refused(bots, monkeypatch):
    await frozen(bots.review(STAGED, 0, "en"))
    monkeypatch.setattr(bot_pool, "_REVIEW_SECONDS", 0.05)
    with pytest.raises(Refusal, match="too busy to give a review"):
        await bots.review(STAGED, 0, "en")
