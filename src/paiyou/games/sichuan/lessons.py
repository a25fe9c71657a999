from msgspec.structs import replace

from paiyou.games.parts.lessons import PUNG_AND_KONG, TURNS, WINNING, Stage

# They hold two suits, so that they have no void to throw first.
_OTHERS = ("13459p12346789s", "1348m123456789s", "2468m113346678s")
_WHOLE_WALL = 55


def _after_voids(stage: Stage, others: tuple[str, ...] = _OTHERS, opens_at: int = _WHOLE_WALL) -> Stage:
    return replace(stage, hands=(*stage.hands, *others), options={"swap": False}, opens_at=opens_at)


LESSONS = {
    "turns": _after_voids(TURNS),
    "winning": _after_voids(WINNING),
    "opening": Stage(
        hands=("12356799m22p1469s", "", "", "278p"),
        moves="0 swap 149s, 3 swap 278p, 0 void s, 0 discard 6s",
        lots={"swap": 1},
    ),
    "claims": _after_voids(replace(PUNG_AND_KONG, front="4m6m2p5s5p", back="")),
    "scoring": _after_voids(
        Stage(hands=("1112345678899p5s",), front="9m5m 1m9p", moves="0 discard 5s, 1 win, 0 win"),
        others=("2345m123456789s", *_OTHERS[1:]),
    ),
    "ending": _after_voids(
        Stage(
            hands=("1234569m115558p",),
            back="5s2s9p",
            moves="0 discard 9m, 1 discard 2s, 2 discard 5s",
            dealer=3,
        ),
        others=(*_OTHERS[:2], _OTHERS[2] + "9m"),
        opens_at=2,
    ),
}
