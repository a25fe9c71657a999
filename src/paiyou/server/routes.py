"""Every route but the client's files."""

from aiohttp import web

from paiyou.server.api import (
    about,
    accounts,
    circle_totals,
    circles,
    coach,
    games,
    photos,
    rankings,
    replays,
    rewards,
    rooms,
    signing_in,
    voices,
)
from paiyou.server.console import backups, events, health, invitation, players, session, tables
from paiyou.server.console import voices as console_voices
from paiyou.server.socket import circle_handler, handler

_MODULES = (
    *(about, accounts, coach, games, photos, rankings, replays, rewards, rooms, signing_in, voices),
    *(backups, events, health, invitation, players, session, tables, console_voices),
    *(circles, circle_totals, circle_handler),
    handler,
)


def all_routes() -> list[web.AbstractRouteDef]:
    return [route for module in _MODULES for route in module.routes]
