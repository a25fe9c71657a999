"""The routes about the games themselves. They need no account."""

from functools import cache

from aiohttp import hdrs, web

from paiyou.engine.options import OptionError
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import deltas_of
from paiyou.games import GAMES, rules_for
from paiyou.games.tally import NoWin, ToldHand, tally
from paiyou.players.codes import hashed
from paiyou.protocol import forms
from paiyou.refusal import Refusal
from paiyou.server.context import json_body, reply, services

routes = web.RouteTableDef()


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    cards = services(request).config.cards
    response = reply(
        [
            forms.Game(
                game.id,
                list(game.offered_options),
                {name: game(options).options for name, options in game.presets.items()},
                [
                    forms.LengthForm(length.id, length.house, cards.cost(length.id, length.cards))
                    for length in game.lengths
                ],
                game.default_length,
                game.chows,
                game.declares,
                [feat.id for feat in game.feats],
                list(game.verbs),
                _lots_of(game),
                list(game.asks),
            )
            for game in GAMES.values()
        ]
    )
    # Every visit reads it. It is long, repeats itself much, and seldom changes.
    version = hashed(str(response.text))[:16]
    if any(held.value == version for held in request.if_none_match or ()):
        response = web.Response(status=304)
    else:
        response.enable_compression()
    response.etag, response.headers[hdrs.CACHE_CONTROL] = version, "no-cache"
    return response


@cache
def _lots_of(game: type[Rules]) -> list[forms.LotForm]:
    return [
        forms.LotForm(lot.id, lot.values, option.id, value)
        for option in game.offered_options
        for value in option.values
        for lot in game({option.id: value}).setup.lots
        if not lot.secret
    ]


@routes.post("/api/tally")
async def score_told_hand(request: web.Request) -> web.Response:
    told = await json_body(request, ToldHand)
    try:
        rules = rules_for(told.rules, told.options)
        score = tally(rules, told)
    except OptionError as error:
        raise Refusal("bad_request", str(error)) from None
    except NoWin as why:
        raise Refusal(str(why), "this is no win") from None
    deltas = deltas_of(score.payments, rules.setup.seats)
    return reply(forms.Tallied(score.by, sorted(score.patterns), score.multiplier, score.payments, deltas))
