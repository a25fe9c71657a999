"""Downloads that need no cookie."""

from msgspec import Struct


class DownloadTicket(Struct):
    ticket: str
    """For `?ticket=` on the match's downloads."""
    expires_at: int
