"""Checks on what players type for others to read."""

import unicodedata

import regex

from paiyou.refusal import Refusal

MAX_NAME = 16
MAX_CHAT = 60
# One character on screen can be any number of code points, so the bytes need a limit of their own.
BYTES_A_CHARACTER = 16

_EMOJI_JOINER = "\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_GRAPHEME = regex.compile(r"\X")


def clean_text(text: str, limit: int, code: str) -> str:
    """One line of at most `limit` characters, counted as a person sees them.

    Control characters and those that reverse a line's direction are dropped.
    """
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = "".join(
        c for c in spaced if c == _EMOJI_JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    ).strip()
    visible = any(
        unicodedata.category(c)[0] not in "MZ" and c not in _EMOJI_JOINER + _BLANK_LETTERS for c in kept
    )
    most_bytes = limit * BYTES_A_CHARACTER
    if not visible or len(kept.encode()) > most_bytes or len(_GRAPHEME.findall(kept)) > limit:
        raise Refusal(code, f"this needs 1 to {limit} visible characters, in at most {most_bytes} bytes")
    return kept
