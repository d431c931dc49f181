"""A coach's own lessons: making and ordering their exercises, and solving them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from damka.errors import ConflictError, NotFoundError
from damka.learn.course.steps import MOST_EXERCISES
from damka.learn.own_exercises import OwnExercise
from damka.store import homework, lessons
from damka.store.lessons import Lesson
from damka.store.profiles import Profile
from damka.store.puzzles import lock_player

from . import homework_log
from .context import App
from .lesson_views import LessonSummary, LessonView, lesson_summary, lesson_view
from .solving import AnswerView, ClueView, answer_view, clue_view, search_in_full

T = TypeVar("T")

MOST_LESSONS = 200
"""Of one profile."""


def may_open(connection: Connection, profile: Profile, lesson: Lesson) -> bool:
    """Its author may see and solve a lesson, and so may pupils who have it as homework."""
    if lesson.profile_id == profile.id:
        return True
    return bool(homework.set_to(connection, profile.id, homework.with_lesson(lesson.id)))


def own_lessons(app: App, profile: Profile) -> list[LessonSummary]:
    with app.db.read() as connection:
        return [lesson_summary(each) for each in lessons.of_profile(connection, profile.id)]


def open_lesson(app: App, profile: Profile, lesson_id: int) -> LessonView:
    with app.db.read() as connection:
        lesson = _opened(connection, profile, lesson_id)
        exercises = lessons.exercises_of(connection, lesson_id)
        tasks = homework.set_to(connection, profile.id, homework.with_lesson(lesson_id))
        works = [set(homework.work_on(connection, task.id, pupil).solved) for pupil, task in tasks]
    # A lesson that is set again is to be solved again.
    solved = set.intersection(*works) if works else set()
    return lesson_view(lesson, exercises, solved, own=lesson.profile_id == profile.id)


def answer(
    app: App, profile: Profile, lesson_id: int, exercise_id: int, moves: Sequence[str]
) -> AnswerView:
    """Judge the last of `moves`. Every answer to a coach's own exercise comes through here."""
    exercise = _opened_exercise(app, profile, lesson_id, exercise_id)
    found = _ask(app, profile, exercise, exercise.answer, moves)
    item = homework_log.in_lesson(lesson_id, exercise_id)
    homework_log.note_answer(app, profile, item, exercise.problem, moves, found)
    return answer_view(exercise.problem.board(moves), found)


def hint(
    app: App, profile: Profile, lesson_id: int, exercise_id: int, moves: Sequence[str]
) -> ClueView:
    exercise = _opened_exercise(app, profile, lesson_id, exercise_id)
    found = _ask(app, profile, exercise, exercise.clue, moves)
    homework_log.note_hint(app, profile, homework_log.in_lesson(lesson_id, exercise_id))
    return clue_view(exercise.problem.board(moves), found)


def create(
    app: App, profile: Profile, title: str, text: str = "", exercises: Sequence[OwnExercise] = ()
) -> LessonView:
    checked = [exercise.checked() for exercise in exercises]
    with app.db.write() as connection:
        lock_player(connection, profile.id)
        if lessons.count(connection, profile.id) >= MOST_LESSONS:
            message = f"You have {MOST_LESSONS} lessons, which is the most. Delete one first."
            raise ConflictError(message, "too_many_lessons", limit=MOST_LESSONS)
        lesson = lessons.create(connection, profile.id, title, text, app.now())
        held: dict[int, OwnExercise] = {}
        for exercise in checked:
            _add(connection, lesson.id, held, exercise)
    return lesson_view(lesson, held, own=True)


def reword(app: App, profile: Profile, lesson_id: int, title: str, text: str) -> LessonView:
    with _changing(app, profile, lesson_id) as (connection, _):
        lessons.reword(connection, lesson_id, title, text)
    return open_lesson(app, profile, lesson_id)


def delete(app: App, profile: Profile, lesson_id: int) -> None:
    with _changing(app, profile, lesson_id) as (connection, _):
        lessons.remove(connection, lesson_id)


def add_exercise(app: App, profile: Profile, lesson_id: int, exercise: OwnExercise) -> LessonView:
    """It becomes the lesson's last."""
    with _changing(app, profile, lesson_id) as (connection, held):
        _add(connection, lesson_id, held, exercise.checked())
    return open_lesson(app, profile, lesson_id)


def change_exercise(
    app: App, profile: Profile, lesson_id: int, exercise_id: int, exercise: OwnExercise
) -> LessonView:
    """All but the position may change, so that what pupils have played stays true of it."""
    with _changing(app, profile, lesson_id) as (connection, held):
        old, new = _take(held, exercise_id), exercise.checked()
        if (new.variant, new.fen) != (old.variant, old.fen):
            message = "An exercise keeps its position. Make a new one for another position."
            raise ConflictError(message, "other_position")
        _refuse_twin(held, new)
        lessons.change_exercise(connection, exercise_id, new)
    return open_lesson(app, profile, lesson_id)


def place_exercise(
    app: App, profile: Profile, lesson_id: int, exercise_id: int, number: int
) -> LessonView:
    """Make it the lesson's exercise `number`, from 1. A number past the end makes it the last."""
    with _changing(app, profile, lesson_id) as (connection, held):
        _take(held, exercise_id)
        order = list(held)
        order.insert(number - 1, exercise_id)
        lessons.arrange(connection, lesson_id, order)
    return open_lesson(app, profile, lesson_id)


def delete_exercise(app: App, profile: Profile, lesson_id: int, exercise_id: int) -> LessonView:
    with _changing(app, profile, lesson_id) as (connection, held):
        _take(held, exercise_id)
        lessons.remove_exercise(connection, exercise_id)
        lessons.arrange(connection, lesson_id, list(held))
    return open_lesson(app, profile, lesson_id)


def _opened(connection: Connection, profile: Profile, lesson_id: int) -> Lesson:
    lesson = lessons.find(connection, lesson_id)
    if lesson is None or not may_open(connection, profile, lesson):
        raise NotFoundError("lesson")
    return lesson


def _opened_exercise(app: App, profile: Profile, lesson_id: int, exercise_id: int) -> OwnExercise:
    with app.db.read() as connection:
        _opened(connection, profile, lesson_id)
        return _take(lessons.exercises_of(connection, lesson_id), exercise_id)


def _ask(
    app: App,
    profile: Profile,
    exercise: OwnExercise,
    question: Callable[..., T],
    moves: Sequence[str],
) -> T:
    if exercise.needs_engine(moves):
        return search_in_full(app, profile, exercise.variant, partial(question, moves))
    return question(moves)


@contextmanager
def _changing(
    app: App, profile: Profile, lesson_id: int
) -> Iterator[tuple[Connection, dict[int, OwnExercise]]]:
    """A transaction on one of the profile's own lessons, with the exercises that it has."""
    with app.db.write() as connection:
        lock_player(connection, profile.id)
        lesson = lessons.find(connection, lesson_id)
        if lesson is None or lesson.profile_id != profile.id:
            raise NotFoundError("lesson")
        yield connection, lessons.exercises_of(connection, lesson_id)


def _take(held: dict[int, OwnExercise], exercise_id: int) -> OwnExercise:
    if exercise_id not in held:
        raise NotFoundError("exercise")
    return held.pop(exercise_id)


def _add(
    connection: Connection, lesson_id: int, held: dict[int, OwnExercise], exercise: OwnExercise
) -> None:
    if len(held) >= MOST_EXERCISES:
        message = f"A lesson holds at most {MOST_EXERCISES} exercises."
        raise ConflictError(message, "lesson_full", limit=MOST_EXERCISES)
    _refuse_twin(held, exercise)
    held[lessons.add_exercise(connection, lesson_id, len(held), exercise)] = exercise


def _refuse_twin(held: dict[int, OwnExercise], exercise: OwnExercise) -> None:
    """This also keeps a request that is sent twice from adding an exercise twice."""
    if any(other.problem == exercise.problem for other in held.values()):
        message = "The lesson already has this position with this solution."
        raise ConflictError(message, "same_exercise")
