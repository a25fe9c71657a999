"""All that advice can claim. Each fact is one sentence in `wording`, and its fields fill the blanks."""

from typing import ClassVar

from msgspec import Struct

from paiyou.tiles.kinds import Tile


class LiveWaits(Struct, frozen=True):
    """The waits that can really win: each has an unseen copy, and a way to win that the rules allow."""

    tiles: tuple[Tile, ...]
    self_draw_only: tuple[Tile, ...]
    unseen: int


class Plan(Struct, frozen=True):
    """A pattern to play for, as its game names it."""

    en: str
    zh: str
    saves_kong: bool = False


class Fact(Struct, frozen=True):
    is_drawback: ClassVar[bool] = False


class Drawback(Fact, frozen=True):
    """A fact that speaks against its move."""

    is_drawback = True


# Wins.


class Wins(Fact, frozen=True): ...


class WinsByDiscard(Fact, frozen=True):
    tile: Tile


class WinsByKong(Fact, frozen=True): ...


class WinsByTake(Fact, frozen=True):
    tile: Tile


class GivesUpWin(Drawback, frozen=True): ...


class PassEndsHand(Drawback, frozen=True): ...


# Ready hands.


class AlreadyReady(Fact, frozen=True): ...


class BecomesReady(Fact, frozen=True):
    waits: LiveWaits


class StaysReady(Fact, frozen=True):
    waits: LiveWaits


class Declares(Fact, frozen=True):
    waits: LiveWaits


class MayDeclare(Fact, frozen=True):
    waits: LiveWaits


class NotDeclared(Drawback, frozen=True):
    waits: LiveWaits


class CannotDeclare(Drawback, frozen=True): ...


class NoLiveWait(Drawback, frozen=True): ...


class MayImprove(Fact, frozen=True): ...


class Forced(Fact, frozen=True): ...


# Discards. `away` is the number of tiles from ready.


class Isolated(Fact, frozen=True):
    tile: Tile


class Spare(Fact, frozen=True):
    tile: Tile


class Prospects(Fact, frozen=True):
    away: int
    unseen: int


class ThrowsWildcard(Drawback, frozen=True):
    tile: Tile


class VoidFirst(Fact, frozen=True):
    tile: Tile


class StepBack(Drawback, frozen=True): ...


class NoDrawsLeft(Fact, frozen=True): ...


class Safer(Fact, frozen=True):
    tile: Tile
    other: Tile


class Risky(Drawback, frozen=True):
    tile: Tile


class PaysForAll(Drawback, frozen=True):
    tile: Tile


class NobodyWinsOn(Fact, frozen=True): ...


class VoidForAll(Fact, frozen=True):
    tile: Tile


class PlaysFor(Fact, frozen=True):
    plan: Plan


class KeepsPlan(Fact, frozen=True):
    plan: Plan


class SavesKong(Fact, frozen=True): ...


# Claims, kongs, and tiles taken for a kong.


class Nearer(Fact, frozen=True):
    tile: Tile


class NoNearer(Drawback, frozen=True):
    tile: Tile


class ThenDiscard(Fact, frozen=True):
    tile: Tile


class PassLosesNothing(Fact, frozen=True):
    tile: Tile


class PassForgoesStep(Drawback, frozen=True):
    tile: Tile


class PassForgoesWait(Drawback, frozen=True):
    tile: Tile
    waits: LiveWaits


class PrefersOwnDraw(Fact, frozen=True): ...


class ForgoesKong(Drawback, frozen=True): ...


class KongDraws(Fact, frozen=True):
    tile: Tile


class KongPays(Fact, frozen=True):
    points: int


class KongPaysNow(Fact, frozen=True):
    points: int


class KongBreaksHand(Drawback, frozen=True): ...


class Allowed(Fact, frozen=True): ...


# Choices before play. `held` counts the tiles of the suit that the choice leaves in the hand.


class Suggested(Fact, frozen=True): ...


class SwapLeaves(Fact, frozen=True):
    suit: int
    held: int


class VoidLeaves(Fact, frozen=True):
    suit: int
    held: int


# Remarks on the hand that a move leaves, which only some games make.


class AnyTileFits(Fact, frozen=True): ...


class WildcardWinsAs(Fact, frozen=True):
    tile: Tile


class ExtraHorse(Fact, frozen=True):
    tile: Tile


class MostlyOneSuit(Fact, frozen=True):
    suit: int
    held: int
    plan: Plan


class FourAlike(Fact, frozen=True):
    tile: Tile
    plan: Plan


class ReadyAtEnd(Fact, frozen=True): ...


class UnreadyAtEnd(Drawback, frozen=True): ...


# How a move falls short of a better one, whose figure is `better`.


class Farther(Drawback, frozen=True):
    away: int
    better: int


class MissesReady(Drawback, frozen=True):
    away: int


class FewerUseful(Drawback, frozen=True):
    unseen: int
    better: int


class FewerWinning(Drawback, frozen=True):
    unseen: int
    better: int


class CheaperWaits(Drawback, frozen=True): ...


class SmallerWin(Drawback, frozen=True): ...


class Riskier(Drawback, frozen=True):
    tile: Tile


class DelaysDeclaring(Drawback, frozen=True): ...


class DeclaresEarly(Drawback, frozen=True): ...


class NeglectsPlan(Drawback, frozen=True):
    plan: Plan


class CostsDraw(Drawback, frozen=True): ...


class MoreToClear(Drawback, frozen=True):
    held: int
    better: int
