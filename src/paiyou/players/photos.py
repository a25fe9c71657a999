"""Photos as avatars. What is stored is drawn anew, so nothing of the uploaded file but its pixels is kept."""

import io
from hashlib import sha256

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.refusal import Refusal
from paiyou.store import accounts, photos
from paiyou.store.accounts import Account

MAX_PHOTO_BYTES = 128 * 1024
MAX_PHOTO_SIDE = 512
STORED_SIDE = 144

_FORMATS = ("JPEG", "PNG", "WEBP")


def redrawn(upload: bytes) -> bytes:
    """The middle square of a picture, as a small JPEG. This is too slow for the event loop."""
    from PIL import Image, ImageOps  # A server on which nobody sends a photo never loads it.

    too_large = Refusal("bad_photo", f"a photo may be at most {MAX_PHOTO_SIDE} pixels wide and high")
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as picture:
            if max(picture.size) > MAX_PHOTO_SIDE:
                raise too_large
            square = ImageOps.fit(
                ImageOps.exif_transpose(picture).convert("RGBA"), (STORED_SIDE, STORED_SIDE)
            )
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow reports a damaged file by many kinds of error.
        raise Refusal("bad_photo", "this is not a whole JPEG, PNG or WebP picture") from None
    plain, jpeg = Image.new("RGB", square.size, "white"), io.BytesIO()
    plain.paste(square, mask=square)
    plain.save(jpeg, "JPEG", quality=80, optimize=True)
    return jpeg.getvalue()


def set_photo(connection: Connection, player_id: str, jpeg: bytes) -> Account:
    accounts.lock_existing(connection, player_id)
    # The hash is the photo's address. With the id in it, to own the same picture is not to know that address.
    photo_hash = sha256(player_id.encode() + jpeg).hexdigest()[:32]
    photos.replace(connection, player_id, photo_hash, jpeg, now_ms())
    return accounts.by_id(connection, player_id)
