"""Has workers think for bots, advice and reviews, and decides what happens when they cannot."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from paiyou import metrics
from paiyou.advice.bots.steady import steady_move
from paiyou.advice.bots.timeout import timeout_move
from paiyou.advice.hints.adviser import Advice
from paiyou.advice.review import Review
from paiyou.advice.wording import Language
from paiyou.engine.hand import Hand
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.live.workers.jobs import best_advice, bot_move, key_of, review_of
from paiyou.live.workers.pool import Cause, NoAnswer, Patience, WorkerPool, WorkerTimes
from paiyou.refusal import Refusal

FOR_TABLES = Patience(queue=1, job=4)
FOR_REVIEWS = Patience(queue=5, job=10)
_REVIEW_SECONDS = 60
"""With its wait behind other reviews."""
STAND_IN_SHARE = 0.1
"""Of the server's core, which `steady` may take when it stands in for bots."""
_STAND_IN_BURST_SECONDS = 0.02

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, workers: int = 1) -> None:
        self._workers = WorkerPool(workers, WorkerTimes())
        # A review takes as long as many moves, so only one at a time joins the workers' queue.
        self._reviews_turn = asyncio.Lock()
        self._paid_off_at = 0.0

    async def move(self, bot: str, rules: Rules, view: View) -> Move:
        """Always a legal move, since a fault in a bot must not stop a table."""
        cause: Cause | None = None
        try:
            move = await self._workers.run(FOR_TABLES, bot_move, bot, key_of(rules), view)
            if move not in view.legal:
                log.error("A bot chose an illegal move", extra={"bot": bot})
                cause = "fault"
        except NoAnswer as failure:
            cause = failure.cause
        metrics.bot_moves.inc()
        if not cause:
            return move
        metrics.bot_fallbacks.labels(cause).inc()
        # A view on which a worker failed may do the same to `steady`, and so to the server.
        return self._stand_in(rules, view) if cause in ("busy", "down") else plain_move(rules, view)

    async def advice(self, rules: Rules, view: View, language: Language) -> Advice:
        with _or_refusing("advice"):
            return await self._workers.run(FOR_TABLES, best_advice, key_of(rules), view, language)

    async def review(self, hand: Hand, seat: int, language: Language) -> Review:
        with _or_refusing("a review"):
            try:
                async with asyncio.timeout(_REVIEW_SECONDS), self._reviews_turn:
                    return await self._workers.run(
                        FOR_REVIEWS, review_of, key_of(hand.rules), hand.deal, hand.moves, seat, language
                    )
            except TimeoutError:
                raise NoAnswer("busy") from None

    def close(self) -> None:
        self._workers.close()

    def _stand_in(self, rules: Rules, view: View) -> Move:
        """The move of `steady`, for as long as that takes no more than its share of this core."""
        now, started = time.monotonic(), time.thread_time()
        if self._paid_off_at - now > _STAND_IN_BURST_SECONDS / STAND_IN_SHARE:
            return plain_move(rules, view)
        move = _legal_move(steady_move, rules, view)
        self._paid_off_at = max(self._paid_off_at, now) + (time.thread_time() - started) / STAND_IN_SHARE
        return move


@contextmanager
def _or_refusing(what: str) -> Iterator[None]:
    try:
        yield
    except NoAnswer as failure:
        why = "is too busy to give" if failure.cause == "busy" else "failed to work out"
        raise Refusal("unavailable", f"the server {why} {what}: try again in a moment") from None


def plain_move(rules: Rules, view: View) -> Move:
    return _legal_move(timeout_move, rules, view)


def _legal_move(choose: Callable[[Rules, View], Move], rules: Rules, view: View) -> Move:
    """The chosen move or, if even that fails, any legal one."""
    try:
        move = choose(rules, view)
    except Exception:
        log.exception("No plain move was found")
        move = ""
    return next(each for each in (move, "win", "pass", *view.legal) if each in view.legal)
