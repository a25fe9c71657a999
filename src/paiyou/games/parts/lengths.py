"""Match lengths that several games offer."""

from paiyou.engine.options import Length

BY_HANDS = (Length("hands", 4, cards=2), Length("hands", 8, cards=3), Length("hands", 16, cards=5))
BY_THE_CLOCK = (
    Length("hours", 1, cards=5, house=True),
    Length("hours", 2, cards=5),
    Length("hours", 3, cards=5, house=True),
    Length("hours", 4, cards=5),
)
