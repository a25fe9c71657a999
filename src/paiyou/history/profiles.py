"""How people and bots are shown."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from paiyou.history.words import BOT_NAMES
from paiyou.protocol.messages import Profile
from paiyou.rooms.seating import Identity
from paiyou.store.accounts import Account, Looks

_CIRCLED = "①②③④⑤⑥⑦⑧⑨"


def profile_of(who: Identity, accounts: Mapping[str, Account]) -> Profile:
    if who.player is None:
        return Profile("", who.number, who.bot)
    account = accounts[who.player]
    looks = None if account.looks == Looks() else account.looks
    return Profile(account.name, account.avatar, None, looks, account.photo)


def told_apart(company: Iterable[Identity], accounts: Mapping[str, Account]) -> dict[Identity, Profile]:
    """Those whose names look alike, or like a bot's, are numbered: 外婆① and 外婆②."""
    profiles = {who: profile_of(who, accounts) for who in company}
    looks = {who: look_of(profile.name) for who, profile in profiles.items() if profile.name}
    taken = Counter([*looks.values(), *_BOT_LOOKS])
    # By id, so that each has the same number at the table and on the sheet.
    for who in sorted((who for who in looks if taken[looks[who]] > 1), key=lambda who: who.player or ""):
        name, number = profiles[who].name, 1
        while look_of(f"{name}{number}") in taken:
            number += 1
        taken[look_of(f"{name}{number}")] = 1
        profiles[who] = replace(profiles[who], name=name + (_CIRCLED[number - 1 : number] or str(number)))
    return profiles


def look_of(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


_BOT_LOOKS = [look_of(name) for pair in BOT_NAMES for name in pair]
