"""A coach's own lessons: keeping them, and solving their exercises."""

import io
import json
from dataclasses import replace
from zipfile import ZipFile

import pytest

from damka.app import lessons, profiles
from damka.app.backup import archive as backup
from damka.errors import NotFoundError
from damka.learn.own_exercises import OwnExercise
from damka.rules import RulesError
from damka.store import tables

SHOT = OwnExercise(
    variant="russian",
    fen="W:Wb4,a3,g3,a1:Bc7,b6,d6,d4",
    aim="gain",
    solution=("bc5", "d6:b4", "a3:a7"),
)
START = OwnExercise(variant="international", fen="W:W31-50:B1-20", aim="sound", solution=("32-28",))


def opening(move):
    return replace(START, solution=(move,))


def refusal(action, *arguments):
    with pytest.raises(RulesError) as refused:
        action(*arguments)
    return refused.value.code


def test_an_exercise_is_solved_with_the_coachs_own_words(app, profile):
    worded = replace(SHOT, task="Два за одну", hint="Поле b4", done="Молодец")
    lesson = lessons.create(app, profile, "Удары", exercises=[worded])
    [exercise] = lesson.exercises
    own = app, profile, lesson.id, exercise.id
    assert exercise.task == {"en": "Два за одну", "ru": "Два за одну"}
    assert [move.text for move in exercise.authors.solution] == ["b4-c5", "d6:b4", "a3:c5:a7"]
    assert lessons.hint(*own, []).steps[0]["en"] == "Поле b4"
    assert lessons.answer(*own, ["g3-h4"]).result == "wrong"
    assert lessons.answer(*own, ["b4-c5"]).result == "right"
    last = lessons.answer(*own, list(SHOT.solution))
    assert (last.result, last.text["en"]) == ("solved", "Молодец")


def test_words_that_were_left_out_come_in_both_languages(app, profile):
    lesson = lessons.create(app, profile, "Shots", exercises=[SHOT])
    [exercise] = lesson.exercises
    idea = lessons.hint(app, profile, lesson.id, exercise.id, []).steps[0]
    assert exercise.task["en"] != exercise.task["ru"]
    assert idea["en"] != idea["ru"]


@pytest.mark.parametrize(("exact", "result"), [(False, "solved"), (True, "aside")])
def test_another_good_move_counts_unless_only_the_solution_does(app, profile, exact, result):
    lesson = lessons.create(app, profile, "Start", exercises=[replace(START, exact=exact)])
    own = app, profile, lesson.id, lesson.exercises[0].id
    assert lessons.answer(*own, ["33-28"]).result == result
    assert lessons.answer(*own, ["32-28"]).result == "solved"


def test_the_mistake_that_an_exercise_was_made_from_never_counts(app, profile):
    made = replace(START, mistakes=("33 28", "32-28"))
    [exercise] = (lesson := lessons.create(app, profile, "Start", exercises=[made])).exercises
    own = app, profile, lesson.id, exercise.id
    assert lessons.answer(*own, ["33-28"]).result == "wrong"
    assert lessons.answer(*own, ["32-28"]).result == "solved"
    assert [move.text for move in exercise.authors.mistakes] == ["33-28"]
    assert refusal(lessons.answer, *own, ["33-28", "18-23", "39-33"]) == "not_your_turn"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"solution": ()}, "no_solution"),
        ({"solution": ("b4-c5",) * 61}, "long_solution"),
        ({"solution": ("b4-c5",)}, "unsettled"),
        ({"solution": ("g3-h4",)}, "no_gain"),
        ({"fen": "W:Wc3:Be5", "aim": "draw", "solution": ("c3-d4", "e5:c3")}, "wrong_end"),
        ({"fen": "W:Wa2:Bb6"}, "bad-fen"),
    ],
)
def test_an_exercise_that_cannot_be_solved_is_refused_whole(app, profile, changes, code):
    exercises = [START, replace(SHOT, **changes)]
    assert refusal(lessons.create, app, profile, "Bad", "", exercises) == code
    assert lessons.own_lessons(app, profile) == []


def test_exercises_keep_the_order_that_they_are_given(app, profile):
    lesson = lessons.create(app, profile, "Order", exercises=[SHOT, START])
    own = app, profile, lesson.id
    first, second, third = (e.id for e in lessons.add_exercise(*own, opening("33-28")).exercises)
    assert refusal(lessons.add_exercise, *own, SHOT) == "same_exercise"
    assert refusal(lessons.change_exercise, *own, first, opening("31-27")) == "other_position"
    lessons.change_exercise(*own, second, opening("31-27"))
    assert [e.id for e in lessons.place_exercise(*own, third, 1).exercises] == [
        third,
        first,
        second,
    ]
    left = lessons.delete_exercise(*own, third).exercises
    assert [e.authors.solution[0].text for e in left] == ["b4-c5", "31-27"]
    [listed] = lessons.own_lessons(app, profile)
    assert (listed.exercises, listed.picture.variant) == (2, "russian")


def test_the_limits_are_refused_clearly(app, profile, monkeypatch):
    monkeypatch.setattr(lessons, "MOST_LESSONS", 1)
    monkeypatch.setattr(lessons, "MOST_EXERCISES", 1)
    lesson = lessons.create(app, profile, "Full", exercises=[SHOT])
    assert refusal(lessons.add_exercise, app, profile, lesson.id, START) == "lesson_full"
    assert refusal(lessons.create, app, profile, "More") == "too_many_lessons"


def test_an_exercise_is_reached_only_through_its_own_lesson(app, profile):
    stranger = profiles.find(app, profiles.create(app, "Stranger").id)
    lesson = lessons.create(app, profile, "Mine", exercises=[SHOT])
    theirs, exercise = lessons.create(app, stranger, "Theirs").id, lesson.exercises[0].id
    for lesson_id in lesson.id, theirs:
        with pytest.raises(NotFoundError):
            lessons.hint(app, stranger, lesson_id, exercise, [])
        with pytest.raises(NotFoundError):
            lessons.place_exercise(app, stranger, lesson_id, exercise, 1)


def test_lessons_are_exported_and_deleted_with_their_author(app, profile):
    profiles.create(app, "Another")
    lessons.create(app, profile, "Удары", exercises=[SHOT])
    backup.write(app, profile, file := io.BytesIO())
    with ZipFile(file) as archive:
        assert json.loads(archive.read("lessons.jsonl"))["title"] == "Удары"
        assert json.loads(archive.read("exercises.jsonl"))["solution"] == "b4-c5 d6:b4 a3:c5:a7"
    profiles.delete(app, profile.id)
    with app.db.read() as connection:
        assert not connection.execute(tables.exercises.select()).all()
