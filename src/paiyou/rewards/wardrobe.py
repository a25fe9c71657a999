"""The looks that a player owns and wears."""

from collections.abc import Mapping

from msgspec.structs import replace

from paiyou.refusal import Refusal
from paiyou.rewards.catalogue import LOOKS
from paiyou.rewards.views import Wardrobe, WardrobeItem
from paiyou.rewards.visit import Visit
from paiyou.store import accounts, claims
from paiyou.store.accounts import Account


def show(visit: Visit) -> Wardrobe:
    owned = claims.looks_of(visit.connection, visit.player)
    items = [WardrobeItem(look, (look.kind, look.id) in owned, source) for look, source in LOOKS.items()]
    return Wardrobe(_account(visit).looks, items)


def wear(visit: Visit, chosen: Mapping[str, str]) -> Account:
    """`chosen` has a look for each kind that is to change."""
    visit.lock()
    owned = claims.looks_of(visit.connection, visit.player)
    for kind, look in chosen.items():
        if look and (kind, look) not in owned:
            raise Refusal("not_earned", f"you own no such {kind}")
    accounts.set_looks(visit.connection, visit.player, replace(_account(visit).looks, **chosen), visit.now)
    return _account(visit)


def _account(visit: Visit) -> Account:
    return accounts.by_ids(visit.connection, [visit.player])[visit.player]
