"""The kinds of room, and all that differs between them. A kind follows from the stored settings."""

from dataclasses import dataclass, replace

from paiyou.protocol.settings import Settings


@dataclass(frozen=True)
class Kind:
    takes_guests: bool
    """Otherwise its one player may abandon it in mid-match."""
    costs_cards: bool
    same_for_all: bool
    """Everyone who plays it meets the same deals and the same bots, once."""
    starts_when_full: bool = False
    """With no word from its host, once all are ready and online."""
    has_host: bool = True
    """Otherwise it seats strangers, who cannot remove each other. The absent lose their place instead."""


FRIENDS = Kind(takes_guests=True, costs_cards=True, same_for_all=False)
PRACTICE = Kind(takes_guests=False, costs_cards=False, same_for_all=False)
CHALLENGE = Kind(takes_guests=False, costs_cards=False, same_for_all=True)
CIRCLE = replace(FRIENDS, starts_when_full=True)
FREE_CIRCLE = replace(CIRCLE, costs_cards=False)
QUICK = replace(FRIENDS, costs_cards=False, starts_when_full=True, has_host=False)


def kind_of(settings: Settings) -> Kind:
    if settings.challenge:
        return CHALLENGE
    if settings.circle:
        return FREE_CIRCLE if settings.free else CIRCLE
    if settings.quick:
        return QUICK
    return PRACTICE if settings.practice else FRIENDS
