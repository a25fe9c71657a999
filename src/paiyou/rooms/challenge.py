"""A daily challenge's room: the same four deals, from the same seat, against the same bots."""

import hmac

from paiyou.engine.options import Length
from paiyou.games import rules_for
from paiyou.protocol.settings import Settings
from paiyou.rooms import entries as e

LENGTH = Length("hands", 4, cards=0)
BOT = e.BotAdded("steady")
"""`steady` uses no randomness, so two players who make the same moves get the same replies."""


def settings_for(game: str, day: str) -> Settings:
    return Settings(game, rules_for(game, {}).options, LENGTH.id, None, practice=True, challenge=day)


def secret_for(challenge: e.Challenge, deal: int) -> str:
    return hmac.new(challenge.seed.encode(), str(deal).encode(), "sha256").hexdigest()
