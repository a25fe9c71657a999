"""A player's voice: their own recordings of calls and tile names.

A recording is bare samples, as a voice clip is, so there is no file format to trust. The client names words.
"""

import re
import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.refusal import Refusal
from paiyou.store import accounts, recordings
from paiyou.store.accounts import Account

MAX_RECORDING_BYTES = 3 * 8000  # 3 s, a byte a sample.
MAX_VOICE_BYTES = 75 * 8000
MAX_WORDS = 100

_WORD = re.compile(r"[a-z0-9_]{1,40}")


def record(connection: Connection, player_id: str, word: str, sound: bytes) -> Account:
    if not _WORD.fullmatch(word):
        raise Refusal("bad_request", "a word's id is 1 to 40 small letters, digits and underscores")
    if not sound:
        raise Refusal("bad_request", "the recording is empty")
    accounts.lock_existing(connection, player_id)
    sizes = recordings.sizes(connection, player_id) | {word: len(sound)}
    if len(sizes) > MAX_WORDS or sum(sizes.values()) > MAX_VOICE_BYTES:
        raise Refusal("too_large", f"a voice holds at most {MAX_WORDS} words and {MAX_VOICE_BYTES:,} bytes")
    recordings.put(connection, player_id, word, sound)
    return _with_new_id(connection, player_id)


def remove(connection: Connection, player_id: str, word: str | None = None) -> Account:
    """With no word, all of them."""
    accounts.lock_existing(connection, player_id)
    recordings.remove(connection, player_id, word)
    return _with_new_id(connection, player_id)


def _with_new_id(connection: Connection, player_id: str) -> Account:
    """Phones cache a voice by its id, so each change needs a new one."""
    voice = secrets.token_hex(8) if recordings.sizes(connection, player_id) else ""
    recordings.set_voice(connection, player_id, voice, now_ms())
    return accounts.by_id(connection, player_id)
