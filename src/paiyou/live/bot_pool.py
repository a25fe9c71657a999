"""Runs bots, advice and reviews beside the event loop, so that no table waits for another's thinking."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from paiyou.advice.bots import choose_move
from paiyou.advice.bots.timeout import timeout_move
from paiyou.advice.hints.adviser import Advice, advise
from paiyou.advice.review import Review, review
from paiyou.advice.wording import Language
from paiyou.engine.hand import Hand
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.records.shuffle import SEED_BYTES, SeededChance

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self) -> None:
        self._for_tables = ThreadPoolExecutor(2, "bots")
        # A review takes as long as many moves, so reviews queue among themselves.
        self._for_reviews = ThreadPoolExecutor(1, "reviews")

    async def move(self, bot: str, rules: Rules, view: View) -> Move:
        """Always a legal move, since a fault in a bot must not stop a table."""
        chance = SeededChance(secrets.token_bytes(SEED_BYTES), "bots")
        try:
            move = await asyncio.wrap_future(self._for_tables.submit(choose_move, bot, rules, view, chance))
        except Exception:
            log.exception("A bot failed", extra={"bot": bot})
        else:
            if move in view.legal:
                return move
            log.error("A bot chose an illegal move", extra={"bot": bot})
        return plain_move(rules, view)

    async def advice(self, rules: Rules, view: View, language: Language) -> Advice:
        return (await asyncio.wrap_future(self._for_tables.submit(advise, rules, view, language)))[0]

    async def review(self, hand: Hand, seat: int, language: Language) -> Review:
        return await asyncio.wrap_future(
            self._for_reviews.submit(review, hand.rules, hand.deal, hand.moves, seat, language)
        )

    def close(self) -> None:
        for pool in (self._for_tables, self._for_reviews):
            pool.shutdown(cancel_futures=True)


def plain_move(rules: Rules, view: View) -> Move:
    """A time-out's move or, if even that fails, any legal one."""
    try:
        move = timeout_move(rules, view)
    except Exception:
        log.exception("No move for a time-out was found")
        move = ""
    return next(each for each in (move, "win", "pass", *view.legal) if each in view.legal)
