"""An event as the operator plans it. `EventPlan` is a stored form, so fields may only be added."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from paiyou.players.text import clean_text
from paiyou.refusal import Refusal
from paiyou.rewards.catalogue import LOOKS
from paiyou.rewards.prizes import Prize

MAX_TITLE = 40
MAX_TEXT = 300
MAX_PLACES = 20
MAX_LOOKS = 4
MAX_DAYS = 366

EventKind: TypeAlias = Literal["free_rooms", "race", "task", "announcement"]
EventState: TypeAlias = Literal["coming", "running", "finished", "cancelled"]
Measure: TypeAlias = Literal[
    "hands", "wins", "self_draws", "pungs", "kongs", "matches", "firsts", "challenges"
]
_Time: TypeAlias = Annotated[int, Meta(ge=0, le=4_102_444_800_000)]  # Until 2100.


class RaceTerms(Struct, frozen=True, forbid_unknown_fields=True):
    prizes: tuple[Prize, ...]
    """For the first place, the second, and so on."""
    game: str | None = None
    """None counts every game."""


class TaskTerms(Struct, frozen=True, forbid_unknown_fields=True):
    measure: Measure
    goal: Annotated[int, Meta(ge=1, le=10_000)]
    prize: Prize
    game: str | None = None
    with_friends: bool = False
    """Only tables of two or more people count."""


class EventPlan(Struct, frozen=True, forbid_unknown_fields=True):
    kind: EventKind
    title: str
    starts_at: _Time
    ends_at: _Time
    text: str = ""
    title_en: str = ""
    """Shown in place of `title` to those who read English, unless empty. So is `text_en`."""
    text_en: str = ""
    race: RaceTerms | None = None
    task: TaskTerms | None = None


class ScheduledEvent(Struct, frozen=True):
    id: int
    plan: EventPlan
    state: EventState
    paid: bool
    """A race's prizes have been paid."""


def checked(plan: EventPlan, games: Collection[str], now: int) -> EventPlan:
    """The plan with its words tidied, if it can be carried out."""
    if plan.ends_at <= max(plan.starts_at, now):
        raise _bad("ends_at must be after starts_at, and in the future")
    if plan.ends_at - plan.starts_at > MAX_DAYS * 86_400_000:
        raise _bad(f"an event lasts at most {MAX_DAYS} days")
    for kind, given in (("race", plan.race), ("task", plan.task)):
        if (plan.kind == kind) != (given is not None):
            raise _bad(f"an event of kind {kind} needs `{kind}`, and no other kind takes it")
    if (terms := plan.race or plan.task) and terms.game is not None and terms.game not in games:
        raise _bad(f"game must be null or one of {', '.join(games)}")
    if plan.race and not 1 <= len(plan.race.prizes) <= MAX_PLACES:
        raise _bad(f"a race has 1 to {MAX_PLACES} prizes")
    for prize in plan.race.prizes if plan.race else [plan.task.prize] if plan.task else []:
        _check_prize(prize)
    return replace(
        plan,
        title=_line("title", plan.title, MAX_TITLE),
        title_en=plan.title_en.strip() and _line("title_en", plan.title_en, MAX_TITLE),
        text=plan.text.strip() and _line("text", plan.text, MAX_TEXT),
        text_en=plan.text_en.strip() and _line("text_en", plan.text_en, MAX_TEXT),
    )


def _check_prize(prize: Prize) -> None:
    if not prize.cards and not prize.looks:
        raise _bad("a prize needs cards or a look")
    if len(prize.looks) > MAX_LOOKS or len(set(prize.looks)) < len(prize.looks):
        raise _bad(f"a prize has at most {MAX_LOOKS} looks, all different")
    for look in prize.looks:
        if look not in LOOKS:
            raise _bad(f"there is no {look.kind} {look.id[:40]!r}")


def _line(field: str, text: str, limit: int) -> str:
    try:
        return clean_text(text, limit, "")
    except Refusal:
        raise _bad(f"{field} needs 1 to {limit} visible characters") from None


def _bad(message: str) -> Refusal:
    return Refusal("bad_request", message)
