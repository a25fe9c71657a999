"""Short-lived tickets for the files of a match or a circle.

WeChat hands a download to a browser that has no cookie.
A ticket is signed with the stored hash of the phone's token. So every server can check it, nothing more is
stored, and it dies when that phone is signed out.
"""

import hmac
import re

from paiyou.clock import now_ms
from paiyou.players.codes import hashed
from paiyou.protocol.download_forms import DownloadTicket
from paiyou.store.database import Database
from paiyou.store.devices import token_hashes_of

TICKET_MINUTES = 10

_TICKET = re.compile(r"([0-9a-f]{1,32})-([0-9]{1,15})-([0-9a-f]{32})")


def issue_ticket(player: str, token: str, subject: str) -> DownloadTicket:
    expires_at = now_ms() + TICKET_MINUTES * 60_000
    return DownloadTicket(
        f"{player}-{expires_at}-{_signature(hashed(token), subject, expires_at)}", expires_at
    )


async def ticket_holder(database: Database, ticket: str, subject: str) -> str | None:
    """The player who was given the ticket, if it is for this subject and still good."""
    if not (parts := _TICKET.fullmatch(ticket)) or int(parts[2]) < now_ms():
        return None
    player, expires_at, signature = parts.groups()
    keys = await database.read(token_hashes_of, player)
    is_signed = any(hmac.compare_digest(signature, _signature(key, subject, int(expires_at))) for key in keys)
    return player if is_signed else None


def _signature(key: str, subject: str, expires_at: int) -> str:
    return hmac.new(key.encode(), f"download {subject} {expires_at}".encode(), "sha256").hexdigest()[:32]
