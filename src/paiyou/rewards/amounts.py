"""The rewards that an operator can set."""

from msgspec import Struct


class Amounts(Struct, frozen=True, forbid_unknown_fields=True):
    pass
