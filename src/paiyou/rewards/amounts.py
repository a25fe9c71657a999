"""The rewards that an operator can set, in room cards."""

from typing import Annotated

from msgspec import Meta, Struct

from paiyou.players.cards import Amount


class Amounts(Struct, frozen=True, forbid_unknown_fields=True):
    check_in: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=31)] = (1, 1, 2, 2, 3, 3, 5)
    """For each day of a streak. After the last it starts over."""
    task: Amount = 1
    achievement: Amount = 2
    rare_achievement: Amount = 10
    challenge: Amount = 1
    """For playing all of a challenge's deals."""
