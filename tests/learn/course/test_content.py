"""Every shipped position, replayed and put to the engine."""

import re

import pytest

from damka import Board
from damka.coach.searches import Searches
from damka.learn.course.checking import faults_of
from damka.learn.course.lessons import Lesson
from damka.learn.course.step_files import course

TACTICS_AND_PLANS = {
    "turkish-stroke": {"stopped-king", "turkish-stroke"},
    "two-for-one": {"two-for-one"},
    "three-for-one": {"three-for-one", "shot"},
    "breakthrough": {"breakthrough"},
    "landing": {"landing"},
    "centre": {"centre"},
    "flank": {"flank"},
}
# The steps in their order. Each exercise shows one of its step's motifs, and each motif is shown.
PLAN = {
    "international": {
        "board": set(),
        "move": {"man-step"},
        "capture": {"capture", "backward-capture", "chain", "man-step"},
        "majority": {"most-pieces", "free-choice", "majority"},
        "king": {"flying-king", "king-trap"},
        "crowning": {"crowning", "passing-crown"},
        **TACTICS_AND_PLANS,
        "king-ending": {"long-diagonal", "draw-count"},
    },
    "russian": {
        "board": set(),
        "move": {"man-step"},
        "capture": {"capture", "backward-capture", "chain", "man-step"},
        "choice": {"free-choice", "smaller-capture"},
        "king": {"flying-king", "king-trap"},
        "crowning": {"crowning", "crowning-in-capture"},
        **TACTICS_AND_PLANS,
        "king-ending": {"long-diagonal", "draw-count", "petrov-triangle", "king-sacrifice"},
    },
}
SQUARE = re.compile(r"[a-h][1-8]|\d+")


def step_of(variant, step_id):
    return next(step for step in course(variant).steps if step.id == step_id)


@pytest.fixture(params=[(v, s) for v, steps in PLAN.items() for s in steps], ids="-".join)
def step(request):
    return step_of(*request.param)


@pytest.mark.parametrize("variant", PLAN)
def test_the_fourteen_steps_come_in_order(variant):
    found = course(variant)
    assert not found.faults
    assert [step.id for step in found.steps] == list(PLAN[variant])
    chapters = [step.chapter for step in found.steps]
    assert chapters == ["rules"] * 7 + ["tactics"] * 4 + ["winning"] * 3


def test_the_majority_rule_opens_with_its_classic_case():
    first = step_of("international", "majority").exercises[0]
    assert (first.fen, first.solution) == ("W:W32,34:B18,27,29", "34x23x12")


def test_each_solution_is_right_and_shows_what_it_claims(step):
    assert [str(fault) for fault in faults_of(step, Searches(nodes=300_000))] == []


def test_the_exercises_teach_the_theme_of_their_step(step):
    theme = PLAN[step.variant][step.id]
    assert len({exercise.key for exercise in step.exercises}) == len(step.exercises) >= 3
    assert theme <= {name for exercise in step.exercises for name in exercise.shows}
    for exercise in step.exercises:
        assert theme & set(exercise.shows) or exercise.aim == "squares"


def test_following_the_hints_solves_each_exercise(step):
    for exercise in step.exercises:
        if exercise.aim == "squares":
            continue
        lesson, moves, result = Lesson(step.variant, exercise), [], "right"
        while result == "right":
            moves.append(str(lesson.hint(moves).move))
            answer = lesson.answer(moves)
            moves += map(str, answer.line)
            result = answer.result
        assert (result, answer.text) == ("solved", exercise.done), exercise.fen


def test_a_careless_move_is_refused_in_words(step):
    for exercise in step.exercises:
        if exercise.aim not in ("gain", "win", "draw"):
            continue
        lesson = Lesson(step.variant, exercise)
        moves = Board(step.variant, exercise.fen).legal_moves
        answers = (lesson.answer([str(move)]) for move in moves)
        wrong = next(answer for answer in answers if answer.result == "wrong")
        assert wrong.line, exercise.fen
        assert re.search("[а-я]", wrong.text["ru"])


def test_both_languages_name_the_same_squares(step):
    texts = [step.title, step.text]
    texts += [words for each in step.exercises for words in (each.task, each.hint, each.done)]
    for words in texts:
        assert re.search("[а-я]", words["ru"])
        assert not re.search("[а-я]", words["en"])
        assert set(SQUARE.findall(words["ru"])) <= set(SQUARE.findall(words["en"])), words["en"]
