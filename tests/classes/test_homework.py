"""Homework from the coach's desk to the grid. "Done" and "first try" are claims, and are tried."""

import csv
import io
from datetime import timedelta

import pytest

from damka.app import (
    class_grid,
    class_mistakes,
    classes,
    course,
    games,
    homework,
    lessons,
    pupil_progress,
    puzzles,
)
from damka.errors import NotFoundError
from damka.learn.course import step_files
from damka.learn.own_exercises import OwnExercise
from damka.learn.puzzles import collection
from damka.rules import RulesError
from tests.app.test_course import Learner
from tests.app.test_ladder import Sitting

SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def shot():
    """The first exercise of "Two for one", as a coach's own."""
    given = course.find_step("russian", "two-for-one").exercises[0]
    solution = tuple(given.solution.split())
    return OwnExercise(variant="russian", fen=given.fen, aim="gain", solution=solution)


def wrong_move(problem):
    return next(str(m) for m in problem.board().legal_moves if m != problem.line()[0])


def puzzles_of(school, task):
    items = homework.view(school.app, school.masha, task.id).items
    return [collection.find(item.key) for item in items]


def set_lesson(school, *exercises):
    lesson = lessons.create(school.app, school.coach, "=Удары", exercises=exercises)
    return lesson, school.set("lesson", lesson_id=lesson.id)


def test_a_step_is_done_by_what_is_solved_after_it_is_set(school):
    masha, petya = (Learner(school.app, each) for each in (school.masha, school.petya))
    masha.solve("two-for-one", 1)
    task = school.set("step", step="two-for-one")
    assert school.standing(school.masha, task) == ("new", 0, 0)

    masha.solve("two-for-one", 1)
    masha.solve("two-for-one", 1, hinted=True)
    assert school.standing(school.masha, task) == ("begun", 1, 0)
    masha.finish("two-for-one")
    assert school.standing(school.masha, task) == ("first_try", task.total, 0)
    assert school.standing(school.petya, task) == ("new", 0, 0)

    petya.finish("two-for-one", hinted=[2])
    petya.finish("two-for-one")
    assert school.standing(school.petya, task) == ("done", task.total, 0)
    cell = pupil_progress.work(*school.own, school.pupil_id(school.petya), task.id)
    assert [item.state for item in cell.items[:3]] == ["first_try", "done", "first_try"]


@SQLITE
def test_naming_squares_counts_only_when_they_are_right(school):
    step = course.find_step("russian", Learner(school.app, school.masha).view().steps[0].id)
    task = school.set("step", step=step.id)
    with pytest.raises(RulesError):
        course.name_squares(school.app, school.masha, step, 1, ["a1"])
    assert school.standing(school.masha, task) == ("new", 0, 0)
    Learner(school.app, school.masha).solve(step.id, 1)
    assert school.standing(school.masha, task) == ("begun", 1, 0)


@SQLITE
def test_a_mistake_in_the_chapter_s_test_is_not_one_in_the_homework(school):
    steps = (course.find_step("russian", each.id) for each in step_files.outline("russian").steps)
    step = next(each for each in steps if each.tests and each.tests[0].aim == "gain")
    task, wrong = school.set("step", step=step.id), wrong_move(step.tests[0].problem("russian"))
    found = course.answer(school.app, school.masha, step, len(step.exercises) + 1, [wrong])
    assert (found.result, school.standing(school.masha, task)) == ("wrong", ("new", 0, 0))


def test_puzzles_fit_what_was_asked_and_none_is_set_twice(school):
    asked = {"theme": "two-for-one", "difficulty": "easy", "count": 2}
    task, later = school.set("puzzles", **asked), school.set("puzzles", **asked)
    first, second = puzzles_of(school, task)
    every = [first, second, *puzzles_of(school, later)]
    assert len(set(every)) == 4
    assert all("two-for-one" in each.themes and each.rating < 900 for each in every)

    puzzles.clue(school.app, school.masha, first.id, [])
    assert school.standing(school.masha, task) == ("begun", 0, 0)
    for puzzle in (first, second):
        puzzles.answer(school.app, school.masha, puzzle.id, puzzle.solution)
    assert school.standing(school.masha, task) == ("done", 2, 0)
    assert school.standing(school.masha, later) == ("new", 0, 0)


def test_the_wrong_moves_of_a_lesson_are_kept_once_and_gathered(school):
    exercise = shot()
    lesson, task = set_lesson(school, exercise)
    wrong, ids = wrong_move(exercise.problem), (lesson.id, lesson.exercises[0].id)
    for pupil in (school.masha, school.masha, school.petya):
        assert lessons.answer(school.app, pupil, *ids, [wrong]).result == "wrong"
    lessons.answer(school.app, school.masha, *ids, exercise.solution)
    assert school.standing(school.masha, task) == ("done", 1, 1)
    assert school.standing(school.petya, task) == ("begun", 0, 1)

    (shared,) = class_mistakes.positions(*school.own)
    assert (shared.fen, shared.pupils) == (exercise.problem.board().fen(), 2)
    assert [(each.move.text, each.pupils) for each in shared.wrong] == [(wrong, ["Маша", "Петя"])]
    assert shared.right.text == str(exercise.problem.line()[0])
    (own,) = class_mistakes.positions(*school.own, pupil_id=school.pupil_id(school.petya))
    assert own.wrong[0].pupils == ["Петя"]


@SQLITE
def test_a_solver_cannot_choose_the_replies(school):
    """Against replies that hand the last man over, any first move wins."""
    ending = OwnExercise(
        variant="russian", fen="W:WKc1,Ke1,Kg1:Ba7", aim="win", solution=("g1-h2",)
    )
    lesson, task = set_lesson(school, ending)
    ask = school.app, school.masha, lesson.id, lesson.exercises[0].id
    assert lessons.answer(*ask, ["e1-f2", "a7-b6", "f2xa7"]).result == "solved"
    assert school.standing(school.masha, task) == ("new", 0, 0)

    (reply,) = lessons.answer(*ask, ["e1-f2"]).line
    assert lessons.answer(*ask, ["e1-f2", reply.text, "f2xa7"]).result == "solved"
    assert school.standing(school.masha, task) == ("first_try", 1, 0)


@SQLITE
def test_a_lesson_is_open_while_it_is_set_and_counts_as_it_now_is(school):
    exercise = shot()
    lesson, task = set_lesson(school, exercise)
    lessons.answer(school.app, school.masha, lesson.id, lesson.exercises[0].id, exercise.solution)
    assert school.standing(school.masha, task) == ("first_try", 1, 0)
    other = OwnExercise(variant="russian", fen="W:Wc3:Bh8", aim="sound", solution=("c3-d4",))
    lessons.add_exercise(school.app, school.coach, lesson.id, other)
    assert school.standing(school.masha, task) == ("begun", 1, 0)
    lessons.delete_exercise(school.app, school.coach, lesson.id, lesson.exercises[0].id)
    assert school.standing(school.masha, task) == ("new", 0, 0)

    assert not lessons.open_lesson(school.app, school.petya, lesson.id).own
    classes.leave(school.app, school.petya, school.id)
    homework.delete_task(*school.own, task.id)
    for outsider in (school.person(), school.petya, school.masha):
        with pytest.raises(NotFoundError):
            lessons.open_lesson(school.app, outsider, lesson.id)


def test_games_count_at_their_level_from_the_usual_start(school):
    wins, played = (school.set(kind, level="level-1", count=2) for kind in ("wins", "games"))

    def sit(**options):
        return Sitting(school.app, school.masha, **{"level": "novice"} | options).play("c3-d4")

    sit(level="level-2").win()
    sit(fen="W:Wc3,a1:Bh8").win()
    assert school.standing(school.masha, wins) == ("new", 0, 0)
    sit().win()
    assert school.standing(school.masha, wins) == ("begun", 1, 0)
    sit().do(games.resign)
    assert school.standing(school.masha, played) == ("begun", 1, 0)
    last = sit()
    last.win()
    assert school.standing(school.masha, wins) == ("done", 2, 0)
    last.do(games.take_back, 1, resume=True)
    assert school.standing(school.masha, wins) == ("begun", 1, 0)


@SQLITE
def test_a_long_lost_game_is_played_and_a_helped_win_is_no_first_try(school):
    wins, played = (school.set(kind, level="level-1") for kind in ("wins", "games"))
    lost = Sitting(school.app, school.masha, level="level-1")
    for _ in range(20):
        lost.play(str(lost.game.board().legal_moves[0]))
    lost.do(games.resign)
    assert school.standing(school.masha, played) == ("first_try", 1, 0)
    assert school.standing(school.masha, wins) == ("begun", 0, 0)

    helped = Sitting(school.app, school.petya, level="level-1").play("c3-d4", "b6-a5")
    helped.do(games.take_back, 2)
    helped.play("c3-b4").win()
    assert school.standing(school.petya, wins) == ("done", 1, 0)


@SQLITE
def test_late_is_after_the_day_ends_where_the_coach_is(school, clock):
    task = school.set("wins", days=0, utc_offset=180, level="level-1")
    clock.advance(hours=8, minutes=59)
    Sitting(school.app, school.masha, level="level-1").play("c3-d4").win()
    assert not school.mark(school.petya, task).late
    clock.advance(minutes=2)
    newcomer = school.pupil("Аня")
    assert [school.mark(p, task).late for p in (school.masha, newcomer)] == [False, False]
    assert school.mark(school.petya, task).late
    Sitting(school.app, school.petya, level="level-1").play("c3-d4").win()
    assert school.mark(school.petya, task).late

    homework.change_task(*school.own, task.id, task.due_on + timedelta(days=1), 180, "")
    assert not school.mark(school.petya, task).late


@SQLITE
def test_bad_homework_is_refused_with_its_cause(school, monkeypatch):
    empty = lessons.create(school.app, school.coach, "Пусто")
    foreign = lessons.create(school.app, school.masha, "Чужой", exercises=[shot()])
    monkeypatch.setattr(homework, "MOST_TASKS", 1)
    school.set("games", level="master")
    for kind, details, code in [
        ("games", {"level": "level-1", "days": -1}, "bad_due_date"),
        ("games", {"level": "level-1", "days": 401}, "bad_due_date"),
        ("games", {"level": "level-1", "count": 11}, "bad_count"),
        ("games", {}, "invalid_request"),
        ("step", {"step": "no-such-step"}, "not_found"),
        ("lesson", {"lesson_id": empty.id}, "empty_lesson"),
        ("lesson", {"lesson_id": foreign.id}, "not_found"),
        ("puzzles", {"theme": "no-such-theme"}, "too_few_puzzles"),
        ("puzzles", {}, "too_many_tasks"),
    ]:
        with pytest.raises(RulesError) as refused:
            school.set(kind, **details)
        assert refused.value.code == code, (kind, details)
    assert len(class_grid.view(*school.own).tasks) == 1


@SQLITE
@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
def test_in_the_csv_a_name_stays_text(school, language, separator):
    risky = ["=1+1", "+7", "-2", "@SUM(A1)", "007", "1/2", "\u200b=2"]
    for name in [*risky, 'Ёж; "a", =b']:
        school.pupil(name)
    exercise = shot()
    lesson, _ = set_lesson(school, exercise)
    lessons.answer(school.app, school.masha, lesson.id, lesson.exercises[0].id, exercise.solution)
    text = class_grid.as_csv(class_grid.view(*school.own), language)
    head, *rows = csv.reader(io.StringIO(text.encode().decode("utf-8-sig")), delimiter=separator)
    assert head[2] == "'=Удары (2030-03-15)"
    done = {name: count for name, count, _ in rows}
    assert done == {f"'{name}": "0" for name in risky} | {
        'Ёж; "a", =b': "0",
        "Маша": "1",
        "Петя": "0",
    }
