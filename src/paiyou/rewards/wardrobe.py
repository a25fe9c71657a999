"""The looks that a player owns and wears."""

from collections.abc import Mapping

from msgspec.structs import replace

from paiyou.refusal import Refusal
from paiyou.rewards.catalogue import LOOKS
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.views import Wardrobe, WardrobeItem
from paiyou.store import accounts, claims
from paiyou.store.accounts import Account


def show(context: PlayerContext) -> Wardrobe:
    owned = claims.looks_of(context.connection, context.player)
    items = [WardrobeItem(look, (look.kind, look.id) in owned, source) for look, source in LOOKS.items()]
    return Wardrobe(_account(context).looks, items)


def wear(context: PlayerContext, chosen: Mapping[str, str]) -> Account:
    """`chosen` has a look for each kind that is to change."""
    owned = claims.looks_of(context.connection, context.player)
    for kind, look in chosen.items():
        if look and (kind, look) not in owned:
            raise Refusal("not_earned", f"you own no such {kind}")
    accounts.set_looks(
        context.connection, context.player, replace(_account(context).looks, **chosen), context.now
    )
    return _account(context)


def _account(context: PlayerContext) -> Account:
    return accounts.by_id(context.connection, context.player)
