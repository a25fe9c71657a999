from paiyou.games.parts.lessons import TURNS, WINNING, Stage

LESSONS = {
    "turns": TURNS,
    "winning": WINNING,
    "claims": Stage(
        hands=("2366m45699p78s137z",),
        front="2z5z4m 6m 9p9s",
        moves="0 discard 1z, 0 chow 234m, 0 discard 3z, 0 pung, 0 discard 7z, 0 pass, 0 win",
    ),
    "kong": Stage(
        hands=("12356799m22278p1z",), front="2p", back="3z9p", moves="0 discard 1z, 0 kong, 0 take 9p, 0 win"
    ),
    "pairs": Stage(hands=("1144m2277p5599s36z",), front="2z7p4z6z", moves="0 discard 3z, 0 pass, 0 win"),
    "scoring": Stage(hands=("1112345678899p5s",), front="1z9p", moves="0 discard 5s, 0 win"),
}
