"""The devices that are signed in to an account."""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import seniority
from paiyou.players.codes import hashed
from paiyou.store import devices as stored
from paiyou.store.devices import Device

MAX_DEVICES = 20

_SEEN_PRECISION = 3_600_000
# What to look for in a User-Agent, and its name. The first found wins, as browsers also name one another.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Harmony": "HarmonyOS",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "MicroMessenger": "WeChat",
    "QQ": "QQ",
    "UCBrowser": "UC",
    "HuaweiBrowser": "Huawei",
    "MiuiBrowser": "Xiaomi",
    "Edg": "Edge",
    "Firefox": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}


def sign_in(connection: Connection, player_id: str, user_agent: str, generation: int | None = None) -> str:
    """A new token, for a player whose row is locked. Only a new account's has no `generation` given."""
    token = secrets.token_urlsafe(32)
    if generation is None:
        stored.add(connection, player_id, hashed(token), label_of(user_agent), 0, now_ms())
    else:
        add_another(connection, player_id, hashed(token), label_of(user_agent), generation)
    return token


def add_another(connection: Connection, player_id: str, token_hash: str, label: str, generation: int) -> None:
    """Of too many devices, one goes: any that has lately been let in, or else the longest unseen."""
    stored.add(connection, player_id, token_hash, label, generation, now_ms())
    stored.note_change(connection, player_id, now_ms())
    others = stored.of_player(connection, player_id, token_hash)[1:]
    if len(others) >= MAX_DEVICES:
        generations = stored.generations(connection, player_id)
        recent = seniority.recent_arrivals(connection, player_id)
        others.sort(key=lambda device: any(each.generation <= generations[device.id] for each in recent))
        stored.sign_out(connection, player_id, [device.id for device in others[MAX_DEVICES - 1 :]], now_ms())


def listed(connection: Connection, player_id: str, token: str) -> list[Device]:
    return stored.of_player(connection, player_id, hashed(token))


def sign_out(connection: Connection, player_id: str, token: str, device_id: str | None) -> list[Device]:
    """Sign out one device, or with None all but the token's own. Gives those that are left."""
    own = seniority.generation_of(connection, player_id, token)
    devices = listed(connection, player_id, token)
    ids = [each.id for each in devices if each.id == device_id or (device_id is None and not each.is_this)]
    generations = stored.generations(connection, player_id)
    seniority.check_may_void(connection, player_id, own, [generations[each] for each in ids])
    stored.sign_out(connection, player_id, ids, now_ms())
    return [each for each in devices if each.id not in ids]


def was_seen_lately(connection: Connection, token: str) -> bool:
    return abs(now_ms() - (stored.seen_at(connection, hashed(token)) or 0)) < _SEEN_PRECISION


def mark_seen(connection: Connection, token: str, user_agent: str) -> None:
    stored.mark_seen(connection, hashed(token), label_of(user_agent), now_ms())


def label_of(user_agent: str) -> str:
    found = (
        next((name for sign, name in names.items() if sign in user_agent), "")
        for names in (_SYSTEMS, _BROWSERS)
    )
    return " ".join(filter(None, found))
