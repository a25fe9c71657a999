"""Checks on what players type for others to read."""

import unicodedata

from paiyou.refusal import Refusal

MAX_NAME = 12
MAX_CHAT = 60

_EMOJI_JOINER = "\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def clean_text(text: str, limit: int, code: str) -> str:
    """One line of visible text. Control characters and those that reverse a line's direction are dropped."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = "".join(
        c for c in spaced if c == _EMOJI_JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    ).strip()
    visible = any(
        unicodedata.category(c)[0] not in "MZ" and c not in _EMOJI_JOINER + _BLANK_LETTERS for c in kept
    )
    if not visible or len(kept) > limit:
        raise Refusal(code, f"this needs 1 to {limit} visible characters")
    return kept
