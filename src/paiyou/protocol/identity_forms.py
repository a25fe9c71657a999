"""The bodies of the routes by which an account reaches a new device."""

from typing import Annotated

from msgspec import Meta, Struct

from paiyou.protocol.messages import Profile
from paiyou.store.arrivals import Way


class SignInRequest(Struct):
    name: str
    code: Annotated[str, Meta(pattern=r"\A[0-9]{0,10}\Z")] = ""
    """A room's or a circle's. Someone who has an account may leave it out."""


class SignInTicket(Struct):
    secret: str
    """Whoever holds it gets the account, once the request is confirmed."""
    number: str


class SignInSecret(Struct):
    secret: str


class SignInConfirmation(Struct):
    number: Annotated[str, Meta(pattern=r"\A[0-9]{6}\Z")]
    player: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")] | None = None
    """A member of the caller's circle. None is the caller."""


class PossiblePlayer(Struct):
    id: str
    profile: Profile
    is_you: bool


class SignInPrompt(Struct):
    id: str
    name: str
    """As the new phone gave it."""
    label: str
    players: list[PossiblePlayer]


class NewDevice(Struct):
    id: str
    at: int
    label: str
    way: Way
    helper: str | None
    """The nickname of the circle's owner who confirmed it."""


class AccountNews(Struct):
    prompts: list[SignInPrompt]
    new_devices: list[NewDevice]


class SignInLink(Struct):
    code: str
    link: str
    expires_at: int


class LinkHolder(Struct):
    profile: Profile
    is_you: bool


class LinkOrder(Struct):
    sign_out_others: bool = False
    """Also void the account's devices and its recovery code, at once."""


class RecoveryKit(Struct):
    code: str
    link: str
    """It opens the account page with the code filled in."""
    qr: str
    """The link's QR code, as a `data:` address."""
