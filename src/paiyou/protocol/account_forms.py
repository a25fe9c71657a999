"""The bodies of the routes for making an account and for its devices."""

from msgspec import Struct

from paiyou.store.devices import Device

# Named here so that the client gets its type.
__all__ = ["Device"]


class SignUp(Struct):
    name: str
    invitation: str = ""
    """The server's own, or an open room's code. Only an invite-only server asks for it."""
