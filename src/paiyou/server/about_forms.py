"""The body of the About page."""

from msgspec import Struct


class AboutServer(Struct):
    name: str
    contact: str
    time_zone: str
    shared_database: bool
    """Other servers may use it too, so a listed table's coarse place is kept there."""
