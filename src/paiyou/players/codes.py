"""Unguessable codes that a person can read out and type, such as `7K3M-Q9XD-2BHF-W5TA`."""

import secrets
import unicodedata
from hashlib import sha256

# Crockford's base 32, which leaves out the letters that look like digits. 16 of them are 80 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 16
_LOOKALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    return tidy_code("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def code_from(secret: str) -> str:
    """The same code whenever the secret is the same."""
    digest = sha256(f"code {secret}".encode(errors="replace")).digest()
    return tidy_code("".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_LENGTH]))


def tidy_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    kept = "".join(character for character in plain if character in _ALPHABET)
    return "-".join(kept[start : start + 4] for start in range(0, len(kept), 4))


def hashed(secret: str) -> str:
    """What is stored of a code or a token. Both are long and random, so a fast hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()
