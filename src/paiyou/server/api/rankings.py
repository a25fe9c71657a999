"""The routes for leaderboards, races and the daily challenge."""

from collections.abc import Callable
from functools import partial

from aiohttp import web

from paiyou.games import GAMES
from paiyou.history.profiles import profile_of
from paiyou.protocol import reward_forms as forms
from paiyou.protocol.forms import Code, SeatQuery
from paiyou.refusal import Refusal
from paiyou.rewards import challenges, events, rankings
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.rankings import RankedPlayer, RankingPage
from paiyou.rooms.challenge import settings_for
from paiyou.rooms.seating import Identity
from paiyou.server.context import caller, query, reply, services

routes = web.RouteTableDef()


@routes.get("/api/leaderboards/{game}")
async def leaderboard(request: web.Request) -> web.Response:
    return await _ranking_of_game(request, rankings.of_week)


@routes.get("/api/events/{id:[0-9]{1,15}}/ranking")
async def race_ranking(request: web.Request) -> web.Response:
    player, page = (await caller(request)).id, query(request, forms.RankingQuery).page
    found = await services(request).rewards.read(player, events.ranking, int(request.match_info["id"]), page)
    return reply(_ranking(found, player))


@routes.get("/api/challenges")
async def todays_challenges(request: web.Request) -> web.Response:
    return reply(await services(request).rewards.read((await caller(request)).id, challenges.show, GAMES))


@routes.get("/api/challenges/{game}/ranking")
async def challenge_ranking(request: web.Request) -> web.Response:
    return await _ranking_of_game(request, rankings.of_challenge)


@routes.post("/api/challenges/{game}")
async def take_challenge(request: web.Request) -> web.Response:
    account, game, server = await caller(request), _game(request), services(request)
    server.limits.changes.spend(account.id)
    day, old_seat = str(server.rewards.today()), query(request, SeatQuery).old_seat

    async def resume() -> str | None:
        return await server.database.read(challenges.room_to_resume, account.id, day, game)

    if not (code := await resume()):
        seed = await server.database.write(challenges.seed_of, day, game)
        note_try = partial(challenges.note_try, player=account.id, day=day, game=game)
        try:
            code = await server.seats.open_challenge(
                account, settings_for(game, day), seed, note_try, old_seat
            )
        except Refusal:
            # Another tap or tab may have got there first.
            if not (code := await resume()):
                raise
    return reply(Code(code))


async def _ranking_of_game(
    request: web.Request, ranking: Callable[[PlayerContext, str, bool, int], RankingPage]
) -> web.Response:
    player, asked = (await caller(request)).id, query(request, forms.RankingQuery)
    found = await services(request).rewards.read(
        player, ranking, _game(request), asked.period == "previous", asked.page
    )
    return reply(_ranking(found, player))


def _game(request: web.Request) -> str:
    if (game := request.match_info["game"]) not in GAMES:
        raise Refusal("not_found", f"the games are {', '.join(GAMES)}")
    return game


def _ranking(page: RankingPage, player: str) -> forms.Ranking:
    def standing(line: RankedPlayer) -> forms.Standing:
        account = line.account
        profile = profile_of(Identity(account.id), {account.id: account})
        return forms.Standing(line.rank, profile, line.points, line.hands, account.id == player)

    own = standing(page.own) if page.own else None
    return forms.Ranking(
        page.starts_at, page.ends_at, page.players, list(map(standing, page.lines)), own, page.next_page
    )
