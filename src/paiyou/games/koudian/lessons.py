from msgspec.structs import replace

from paiyou.games.parts.lessons import PUNG_AND_KONG, TURNS, WINNING, Stage

LESSONS = {
    "turns": TURNS,
    "winning": replace(WINNING, moves="0 ready 5s, 0 win"),
    "claims": PUNG_AND_KONG,
    "values": Stage(hands=("12356799m45p888s1z",), front="2z4m3p3p", moves="0 ready 1z, 0 win"),
    "scoring": Stage(hands=("123567m4789p888s7z",), front="2z7z", moves="0 ready 4p, 0 win"),
    "wildcards": Stage(
        hands=("12356799m2227p5s1z",),
        front="2z4m1p9p",
        moves="0 ready 1z, 0 win",
        options={"wild": "any"},
        lots={"wild": "5s"},
    ),
}
