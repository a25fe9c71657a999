"""The proof of a shuffle. `docs/programmer/shuffle.md` gives the scheme to the byte."""

from hashlib import sha256
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from paiyou.engine.dealing import Deal, Dice, shuffle_and_deal
from paiyou.engine.setup import MAX_SEATS, MIN_SEATS, Setup
from paiyou.records.shuffle import SeededChance

Hex32: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Slots: TypeAlias = Annotated[list[Hex32 | None], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]


def digest(value: str) -> str:
    return sha256(bytes.fromhex(value)).hexdigest()


class Proof(Struct, frozen=True):
    secret_hash: Hex32
    secret: Hex32
    commitments: Slots
    values: Slots
    """By seat. None where a seat made no commitment, or did not reveal its value in time."""

    @classmethod
    def of_secret_alone(cls, secret: str, seats: int) -> "Proof":
        return cls(digest(secret), secret, [None] * seats, [None] * seats)

    def chance(self, purpose: str) -> SeededChance:
        slots = b"".join(b"\0" if value is None else b"\1" + bytes.fromhex(value) for value in self.values)
        return SeededChance(
            sha256(b"paiyou-shuffle-1" + bytes.fromhex(self.secret) + slots).digest(), purpose
        )

    def deal(self, setup: Setup, dealer: int) -> tuple[Deal, Dice]:
        return shuffle_and_deal(setup, dealer, self.chance("wall"))
