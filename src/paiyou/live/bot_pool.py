"""Runs bots, advice and reviews beside the event loop, so that no table waits for another's thinking."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

from paiyou.advice.bots import BOTS
from paiyou.advice.hints.adviser import Advice, advise
from paiyou.advice.review import Review, review
from paiyou.advice.wording import Language
from paiyou.engine.hand import Hand, SeatAt
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.records.shuffle import SEED_BYTES, SeededChance


class BotPool:
    def __init__(self) -> None:
        self._for_tables = ThreadPoolExecutor(2, "bots")
        # A review takes as long as many moves, so reviews queue among themselves.
        self._for_reviews = ThreadPoolExecutor(1, "reviews")

    async def move(self, bot: str, hand: Hand, seat: int) -> Move:
        if len(hand.asked[seat]) == 1:
            return hand.asked[seat][0]
        whims = SeededChance(secrets.token_bytes(SEED_BYTES), "bots")
        return await asyncio.wrap_future(
            self._for_tables.submit(BOTS[bot], hand.rules, SeatAt(hand, seat), whims)
        )

    async def advice(self, rules: Rules, view: View, language: Language) -> Advice:
        return (await asyncio.wrap_future(self._for_tables.submit(advise, rules, view, language)))[0]

    async def review(self, hand: Hand, seat: int, language: Language) -> Review:
        return await asyncio.wrap_future(
            self._for_reviews.submit(review, hand.rules, hand.deal, hand.moves, seat, language)
        )

    def close(self) -> None:
        for pool in (self._for_tables, self._for_reviews):
            pool.shutdown(cancel_futures=True)
