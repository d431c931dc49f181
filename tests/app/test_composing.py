"""The engine's help in making an exercise."""

from dataclasses import replace

import pytest

from damka import Board
from damka.app import composing
from damka.learn.own_exercises import OwnExercise
from damka.rules.replay import replay
from tests.app.test_lessons import SHOT, START


def proposed(app, profile, variant, fen, moves=(), aim=None):
    found = composing.propose(app, profile, replay(variant, fen, moves), aim)
    solution = tuple(move.text for move in found.solution)
    return OwnExercise(variant=variant, fen=fen, aim=found.aim, solution=solution).checked()


def test_a_shot_is_proposed_as_far_as_its_gain_with_its_other_last_capture(app, profile):
    exercise = proposed(app, profile, SHOT.variant, SHOT.fen)
    assert (exercise.aim, exercise.solution[:2]) == ("gain", ("b4-c5", "d6:b4"))
    assert len(exercise.solution) == 3
    found = composing.check(app, profile, SHOT)
    assert found.faults == []
    assert [(each.after, each.move.text) for each in found.rivals] == [(2, "a3:c5:e3")]


def test_the_coachs_own_first_move_is_kept_and_its_fault_is_told(app, profile):
    exercise = proposed(app, profile, SHOT.variant, SHOT.fen, ["g3-h4"], "sound")
    assert exercise.solution[0] == "g3-h4"
    fault = composing.check(app, profile, exercise).faults[0]
    assert fault == {"en": "b4-c5 is stronger than g3-h4", "ru": "b4-c5 сильнее, чем g3-h4"}


def test_a_second_solution_is_one_that_a_pupil_may_play(app, profile):
    rivals = composing.check(app, profile, replace(START, exact=True)).rivals
    assert rivals
    for rival in rivals:
        assert rival.counts
        assert START.answer([rival.move.text]).result == "solved"


def test_an_ending_that_is_not_won_is_told(app, profile):
    exercise = proposed(app, profile, "russian", "W:WKa1:BKb8", aim="draw")
    assert composing.check(app, profile, exercise).faults == []
    [fault] = composing.check(app, profile, replace(exercise, aim="win")).faults
    assert "no win" in fault["en"]


def test_nothing_is_proposed_where_the_game_is_over(app, profile):
    with pytest.raises(ValueError, match="over"):
        composing.propose(app, profile, Board("russian", "W:Wa1:Bb2,c3"), None)
