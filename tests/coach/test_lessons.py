"""`web/src/games/lessons.test.ts` holds the lessons' words to what is played here."""

import pytest
from msgspec.structs import replace

from paiyou.coach.lessons import play_lesson, stages_of
from paiyou.engine.events import Drew
from paiyou.engine.moves import IllegalMove
from paiyou.games import GAMES
from paiyou.games.parts.lessons import LEARNER, PUNG_AND_KONG, WINNING


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_five_or_six_lessons_which_the_engine_plays_to_their_ends(game):
    assert len(stages_of(game)) in (5, 6)
    for stage in stages_of(game).values():
        played = play_lesson(game, stage)
        scripted = [move for move in stage.moves.split(", ") if move.startswith(f"{LEARNER} ")]
        assert [f"{LEARNER} {each.answer}" for each in played.exercises] == scripted
        draws = [event for each in played.exercises for event in each.events if isinstance(event, Drew)]
        assert not [draw for draw in draws if draw.tile and draw.seat != LEARNER]


@pytest.mark.parametrize(
    "stage",
    [
        replace(WINNING, front="4m1p2s1z"),
        replace(PUNG_AND_KONG, moves=PUNG_AND_KONG.moves.replace("0 pung, ", "")),
    ],
    ids=["a win with no shape", "a decision left out"],
)
def test_a_script_that_the_rules_do_not_bear_out_is_refused(stage):
    with pytest.raises(IllegalMove, match="the script has none of the learner's moves"):
        play_lesson("jiangchuan", stage)


def test_a_stage_cannot_have_a_tile_that_its_game_lacks():
    with pytest.raises(ValueError, match="more often than the game has it"):
        play_lesson("sichuan", replace(WINNING, front="1z"))
