"""What rooms cost, and what a new player is given."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]


class CardRules(Struct, frozen=True, forbid_unknown_fields=True):
    enabled: bool = True
    welcome: Amount = 30
    in_circles: bool = False
    """Whether a circle's tables cost cards too."""
    costs: dict[str, Amount] = {}
    """By a length's id, such as `8-hands`, where a match is not to cost what its game's rules say."""

    def cost(self, length: str, by_the_rules: int) -> int:
        return self.costs.get(length, by_the_rules) if self.enabled else 0
