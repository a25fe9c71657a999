"""Who may call each route."""

import re
import time
from typing import NamedTuple

import aiohttp

from paiyou.server.routes import all_routes
from tests.support.circle import WITHIN_A_CIRCLE, found
from tests.support.console import credential_for, signed_in

# The player has a seat and a past hand. The other site's page sends their cookie and the operator's.
CALLERS = ("other site", "stranger", "banned", "operator", "other player", "player")
YES = None

ANYONE = ("bad_origin", YES, YES, YES, YES, YES)
UNLESS_BANNED = ("bad_origin", YES, "banned", YES, YES, YES)
PLAYERS = ("bad_origin", "no_account", "banned", "no_account", YES, YES)
ANY_ACCOUNT = ("bad_origin", "no_account", YES, "no_account", YES, YES)
SEATED = ("bad_origin", "no_account", "banned", "no_account", "not_seated", YES)
AT_THE_TABLE = ("bad_origin", "not_seated", "banned", "not_seated", "not_seated", YES)
WHO_PLAYED = ("bad_origin", "not_found", "not_found", "not_found", "not_found", YES)
MEMBERS = ("bad_origin", "no_account", "banned", "no_account", "members_only", YES)
OPERATORS = ("bad_origin", "not_operator", "not_operator", YES, "not_operator", "not_operator")


class Route(NamedTuple):
    answers: tuple
    body: object = None
    """JSON, or the name of a body that the test makes."""
    let_in: tuple = ()
    """Refusals that only a caller who was let in can get."""


# tests/server/api/test_circle_access.py goes through the roles within a circle.
CIRCLE_ROUTES = {
    name: Route(MEMBERS, body, ("not_found", "no_member", "no_table"))
    for name, (_, body) in WITHIN_A_CIRCLE.items()
}

# In the order of calling, so those that end something come last.
ROUTES = {
    "GET /api/about": Route(ANYONE),
    "GET /api/games": Route(ANYONE),
    "POST /api/tally": Route(ANYONE, {"rules": "jiangchuan", "tiles": [], "feat": "ten_honours"}),
    "GET /api/games/{game}/lessons/{lesson}": Route(ANYONE),
    "POST /api/replays": Route(ANYONE, "record"),
    "POST /api/reviews": Route(ANYONE, {"record": {}, "seat": 0}, let_in=("bad_record",)),
    "GET /api/shared/{code}": Route(ANYONE),
    "GET /api/me": Route(ANYONE),
    "POST /api/me": Route(UNLESS_BANNED, {"name": "Ann"}),
    "PATCH /api/me": Route(PLAYERS, {"avatar": 1}),
    "POST /api/me/recover": Route(ANYONE, "recovery"),
    "POST /api/me/recovery-code": Route(PLAYERS),
    "GET /api/me/devices": Route(ANY_ACCOUNT),
    "DELETE /api/me/devices/{id}": Route(ANY_ACCOUNT),
    "DELETE /api/me/devices": Route(ANY_ACCOUNT),
    "GET /api/me/news": Route(ANY_ACCOUNT),
    "POST /api/me/confirmations": Route(PLAYERS, {"number": "000000"}, let_in=("wrong_number",)),
    "DELETE /api/me/new-devices/{id}": Route(ANY_ACCOUNT),
    "POST /api/me/sign-in-link": Route(PLAYERS),
    "POST /api/sign-in-links/holder": Route(ANYONE, {"code": ""}, let_in=("dead_link",)),
    "POST /api/sign-in-links/use": Route(ANYONE, {"code": ""}, let_in=("dead_link",)),
    "POST /api/sign-in-requests": Route(UNLESS_BANNED, {"name": "Ann", "code": "1"}, let_in=("not_found",)),
    "POST /api/sign-in-requests/outcome": Route(ANYONE, {"secret": ""}, let_in=("request_expired",)),
    "POST /api/sign-in-requests/withdrawal": Route(ANYONE, {"secret": ""}),
    "PUT /api/me/photo": Route(PLAYERS, [0], let_in=("bad_photo",)),
    "GET /api/photos/{hash}": Route(ANYONE, let_in=("not_found",)),
    "GET /api/me/cards": Route(PLAYERS),
    "GET /api/me/looks": Route(PLAYERS),
    "PATCH /api/me/looks": Route(PLAYERS, {"title": ""}),
    "GET /api/me/profile": Route(PLAYERS),
    "PUT /api/me/listing": Route(PLAYERS, {"listed": False}),
    "GET /api/me/voice": Route(PLAYERS),
    "PUT /api/me/voice/{word}": Route(PLAYERS, [0]),
    "DELETE /api/me/voice/{word}": Route(PLAYERS),
    "DELETE /api/me/voice": Route(PLAYERS),
    "GET /api/voices/{id}": Route(PLAYERS, let_in=("not_found",)),
    "GET /api/matches": Route(PLAYERS),
    "GET /api/matches/{match}": Route(WHO_PLAYED),
    "GET /api/matches/{match}/records.jsonl": Route(WHO_PLAYED),
    "GET /api/matches/{match}/scores.csv": Route(WHO_PLAYED),
    "GET /api/matches/{match}/puzzles": Route(WHO_PLAYED),
    "POST /api/matches/{match}/download-ticket": Route(WHO_PLAYED),
    "GET /api/matches/{match}/hands/{number}": Route(WHO_PLAYED),
    "POST /api/matches/{match}/hands/{number}/share": Route(WHO_PLAYED),
    "GET /api/rewards/today": Route(ANYONE),
    "GET /api/rewards": Route(PLAYERS),
    "POST /api/rewards/check-in": Route(PLAYERS),
    "POST /api/rewards/tasks/{id}": Route(PLAYERS, let_in=("not_earned",)),
    "POST /api/rewards/achievements/{id}": Route(PLAYERS, let_in=("not_earned",)),
    "GET /api/leaderboards/{game}": Route(PLAYERS),
    "GET /api/challenges": Route(PLAYERS),
    "GET /api/challenges/{game}/ranking": Route(PLAYERS),
    "GET /api/events": Route(PLAYERS),
    "GET /api/events/{id}/ranking": Route(PLAYERS),
    "POST /api/events/{id}/collect": Route(PLAYERS, let_in=("not_found",)),
    "POST /api/nearby": Route(PLAYERS, {"latitude": 24.3, "longitude": 102.7, "accuracy": 10}),
    "POST /api/quick-match/{game}": Route(PLAYERS, let_in=("not_found",)),
    "GET /api/rooms/{code}": Route(ANYONE),
    "GET /api/rooms/{code}/qr.svg": Route(ANYONE),
    "GET /api/rooms/{code}/sheet": Route(AT_THE_TABLE),
    "GET /api/rooms/{code}/socket": Route(AT_THE_TABLE),
    "POST /api/rooms/{code}/clips": Route(SEATED, [0]),
    "POST /api/rooms/{code}/join": Route(PLAYERS, {}, let_in=("started", "full")),
    "GET /api/circles": Route(PLAYERS),
    "POST /api/circles": Route(PLAYERS, {"name": "Ours"}),
    "GET /api/circle-invitations/{code}": Route(ANYONE),
    "POST /api/circle-invitations/{code}": Route(PLAYERS),
    **CIRCLE_ROUTES,
    "POST /api/console/session": Route(ANYONE, "credential"),
    "GET /api/console/session": Route(OPERATORS),
    "GET /api/console/health": Route(OPERATORS),
    "GET /api/console/overview": Route(OPERATORS),
    "GET /api/console/invitation": Route(OPERATORS),
    "POST /api/console/invitation": Route(OPERATORS),
    "POST /api/console/backup": Route(OPERATORS),
    "GET /api/console/log": Route(OPERATORS),
    "GET /api/console/tables": Route(OPERATORS),
    "GET /api/console/players": Route(OPERATORS),
    "PUT /api/console/players/{id}/ban": Route(OPERATORS, {"banned": True}),
    "GET /api/console/players/{id}/voice": Route(OPERATORS),
    "DELETE /api/console/players/{id}/voice": Route(OPERATORS),
    "POST /api/console/players/{id}/cards": Route(OPERATORS, {"amount": 1, "occasion": "occasion"}),
    "POST /api/console/players/{id}/sign-in-link": Route(OPERATORS),
    "DELETE /api/console/players/{id}/photo": Route(OPERATORS),
    "GET /api/console/events": Route(OPERATORS),
    "POST /api/console/events": Route(OPERATORS, "plan"),
    "PUT /api/console/events/{id}": Route(OPERATORS, "plan"),
    "DELETE /api/console/events/{id}": Route(OPERATORS),
    "DELETE /api/console/tables/{code}": Route(OPERATORS),
    "DELETE /api/console/session": Route(OPERATORS),
    "POST /api/rooms": Route(PLAYERS, {"rules": "koudian"}),
    "POST /api/challenges/{game}": Route(PLAYERS),
    "DELETE /api/me": Route(ANY_ACCOUNT, let_in=("seated_elsewhere",)),
}


def test_the_table_has_every_route():
    names = [f"{route.method} {re.sub(r':(?:[^{}]|{[^{}]*})*', '', route.path)}" for route in all_routes()]
    assert sorted(ROUTES) == sorted(names)


async def test_each_route_admits_just_those_whom_the_table_names(serve, guest, table):
    server = serve(flags=["--no-rate-limits"])
    code, [player] = await table(server, 1, length="16-hands")
    await player.send("auto", True)
    await player.until(lambda: player.room["deals"] > 1)
    await player.ask("auto", False)
    operator = await signed_in(await guest(server))
    other, banned = await guest(server, "Other"), await guest(server, "Banned")
    banned_id = (await operator.call("GET", "/console/players?search=Banned"))["rows"][0]["id"]
    await operator.call("PUT", f"/console/players/{banned_id}/ban", {"banned": True})
    now, hand = int(time.time() * 1000), f"/matches/{player.room['match']}/hands/1"
    race = {"kind": "race", "title": "Race", "race": {"prizes": [{"cards": 1}]}}
    bodies = {
        "plan": race | {"starts_at": now, "ends_at": now + 10**7},
        "record": (await player.call("GET", hand))["record"],
        "recovery": await other.call("POST", "/me/recovery-code"),
        "credential": {"credential": credential_for(server, "another")},
    }
    circle = await found(player, approval=True)
    # What stands for a path's variable, by the part before it.
    values = {
        "circles": circle.id,
        "invitations": circle.code,
        "members": "unknown",
        "shared": (await player.call("POST", f"{hand}/share"))["code"],
        "events": (await operator.call("POST", "/console/events", bodies["plan"]))["id"],
        "rooms": code,
        "tables": code,
        "players": banned_id,
        "matches": player.room["match"],
        "hands": 1,
        "games": "koudian",
        "lessons": "turns",
        "match": "koudian",
        "devices": "unknown",
        "voice": "pung",
        "voices": "unknown",
        "photos": "unknown",
        "tasks": "play_hands",
        "achievements": "hands_100",
        "leaderboards": "koudian",
        "challenges": "koudian",
    }
    headers = [
        cookies_of(player, operator) | {"Origin": "https://other.test"},
        {},
        *map(cookies_of, (banned, operator, other, player)),
    ]

    wrong = {}
    async with aiohttp.ClientSession(server.url, cookie_jar=aiohttp.DummyCookieJar()) as http:
        for name, route in ROUTES.items():
            method, path = re.sub(r"(\w+)/{\w+}", lambda part: f"{part[1]}/{values[part[1]]}", name).split()
            body = bodies[route.body] if isinstance(route.body, str) else route.body
            for caller, sent, expected in zip(CALLERS, headers, route.answers, strict=True):
                answer = await refusal_of(http, method, path, body, sent)
                if (YES if answer in route.let_in else answer) != expected:
                    wrong[name, caller] = answer
    assert wrong == {}


def cookies_of(*clients):
    jars = (client.http.cookie_jar for client in clients)
    return {"Cookie": "; ".join(f"{cookie.key}={cookie.value}" for jar in jars for cookie in jar)}


async def refusal_of(http, method, path, body, headers):
    # Another site's page is turned away before there is a socket.
    if path.endswith("/socket") and "Origin" not in headers:
        async with http.ws_connect(path, headers=headers) as socket:
            first = await socket.receive()
            return YES if first.type == aiohttp.WSMsgType.TEXT else first.extra or "lost"
    async with http.request(method, path, json=body, headers=headers) as response:
        return YES if response.ok else (await response.json())["error"]
