from msgspec.structs import replace

from paiyou.games.parts.lessons import PUNG_AND_KONG, TURNS, WINNING, Stage

# Horses are left for the last lesson.
_NO_HORSES = replace(WINNING, options={"horses": 0})
_WITH_WILDCARD = ("12356799m2227p5s7z",)

LESSONS = {
    "turns": TURNS,
    "winning": _NO_HORSES,
    "claims": PUNG_AND_KONG,
    "wildcards": replace(_NO_HORSES, hands=_WITH_WILDCARD),
    "drawing": replace(_NO_HORSES, front="4m2s9p7z"),
    "scoring": Stage(hands=_WITH_WILDCARD, front="4m1p2s9p 5m3s", moves="0 discard 5s, 0 win"),
}
