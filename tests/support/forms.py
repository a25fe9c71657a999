"""The shapes of all that is stored as JSON."""

import msgspec

from paiyou.games import GAMES
from paiyou.history.summary import Summary
from paiyou.rewards.plans import EventPlan
from paiyou.rooms.entries import Entry


def stored_forms():
    _, shapes = msgspec.json.schema_components([Entry, Summary, EventPlan])
    fields = {
        name: list(shape.get("properties", ())) or len(shape["prefixItems"]) for name, shape in shapes.items()
    }
    games = {
        game.id: [game.version, *(option.id for option in game.offered_options)] for game in GAMES.values()
    }
    return fields | games
