"""The routes for lessons, and for a match's puzzles."""

from collections.abc import AsyncIterator
from functools import cache, partial
from typing import Any, NamedTuple

from aiohttp import hdrs, web

from paiyou.advice.review import MOST_SHOWN
from paiyou.coach.lessons import PlayedLesson, play_lesson, stages_of
from paiyou.coach.puzzles import puzzle_of
from paiyou.engine.hand import Hand
from paiyou.games import GAMES
from paiyou.history.matches import PastMatch
from paiyou.history.movers import movers_in
from paiyou.history.summary import players_of_hand
from paiyou.protocol.coach_forms import MatchPuzzle, MatchPuzzles
from paiyou.protocol.forms import LanguageQuery
from paiyou.records.record import record_from
from paiyou.records.replay import replay
from paiyou.refusal import Refusal
from paiyou.server.api.replays import own_match
from paiyou.server.context import caller_network, query, reply, services
from paiyou.server.limits import MAX_PUZZLE_HANDS

routes = web.RouteTableDef()


@routes.get("/api/games/{game}/lessons/{lesson}")
async def lesson(request: web.Request) -> web.Response:
    response = reply(_played(request.match_info["game"], request.match_info["lesson"]))
    # Not for long, since the client's words for it change with each release.
    response.headers[hdrs.CACHE_CONTROL] = "public, max-age=300"
    return response


@cache
def _played(game: str, lesson: str) -> PlayedLesson:
    if game not in GAMES or lesson not in stages_of(game):
        raise Refusal("not_found", "there is no such lesson")
    return play_lesson(game, stages_of(game)[lesson])


class _OwnHand(NamedTuple):
    number: int
    hand: Hand
    seat: int
    own_moves: set[int]
    """The places of the moves that the player chose, and not auto-play or a time-out."""


@routes.get("/api/matches/{match}/puzzles")
async def puzzles(request: web.Request) -> web.Response:
    (match, player), language = await own_match(request), query(request, LanguageQuery).language
    services(request).limits.puzzles.spend(player)
    costly, reviewed = [], 0
    # One at a time, so that other people's reviews get their turns in between.
    async for own in _own_hands(request, match, player):
        review = await services(request).bots.review(own.hand, own.seat, language)
        costly += [(own, decision) for decision in review.costly if decision.index in own.own_moves]
        reviewed += 1
    found = [
        MatchPuzzle(own.number, players_of_hand(match.sheet, own.number), puzzle_of(own.hand, decision))
        for own, decision in sorted(costly, key=lambda each: -each[1].cost)[:MOST_SHOWN]
    ]
    return reply(MatchPuzzles(match.summary.settings.rules, reviewed, found))


async def _own_hands(request: web.Request, match: PastMatch, player: str) -> AsyncIterator[_OwnHand]:
    """The latest finished hands in which the player made a move."""
    history, in_thread = services(request).history, services(request).throttle.in_thread
    movers = await in_thread(caller_network(request), partial(movers_in, await history.log(match)))
    for number in range(1, len(match.summary.lines) + 1)[-MAX_PUZZLE_HANDS:]:
        if (seat := match.seat_of(player, number)) is None:
            continue
        record = await history.record(match, number)
        hand = await in_thread(caller_network(request), partial(_hand_of, record))
        made_by = enumerate(movers.get(tuple(hand.moves), ()))
        if own := {place for place, by in made_by if by == "player" and hand.moves[place][0] == seat}:
            yield _OwnHand(number, hand, seat, own)


def _hand_of(record: dict[str, Any]) -> Hand:
    return replay(record_from(record)).hand
