"""Restoring what a coach has made alone."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, get_args

from sqlalchemy import Connection

from damka.learn.course.steps import MOST_EXERCISES
from damka.learn.own_exercises import OwnAim, OwnExercise
from damka.store import backup, lessons

from ..lessons import MOST_LESSONS
from .merging import Target
from .row import LONGEST_FEN, LONGEST_TITLE, Row

_LONGEST_TEXT = 20_000


class SavedLesson(NamedTuple):
    id: int
    title: str
    text: str
    created_at: datetime


class SavedExercise(NamedTuple):
    lesson: int
    place: int
    exercise: OwnExercise


def read_lesson(row: Row) -> SavedLesson:
    title, text = row.label("title", LONGEST_TITLE), row.text("text", _LONGEST_TEXT)
    return SavedLesson(row.id(), title, text, row.moment("created_at"))


def merge_lessons(connection: Connection, target: Target, batch: Sequence[SavedLesson]) -> None:
    """A lesson that has been reworded on either side is kept in both wordings."""
    owner = target.profile.id
    for saved in batch:
        if own := backup.lesson_id(connection, owner, *saved[1:]):
            target.lessons[saved.id] = own
        elif lessons.count(connection, owner) >= MOST_LESSONS:
            target.report.left_out += 1
        else:
            target.lessons[saved.id] = lessons.create(connection, owner, *saved[1:]).id
            target.report.lessons += 1


def read_exercise(row: Row) -> SavedExercise:
    exercise = OwnExercise(
        variant=row.variant(),
        fen=row.text("fen", LONGEST_FEN),
        aim=row.choice("aim", get_args(OwnAim)),
        solution=tuple(row.text("solution", _LONGEST_TEXT).split()),
        exact=row.flag("exact"),
        mistakes=tuple(row.text("mistakes", _LONGEST_TEXT).split()),
        **{key: row.text(key, _LONGEST_TEXT) for key in ("task", "hint", "done")},
    )
    place = row.whole("place", 0, MOST_EXERCISES)
    return SavedExercise(row.id("lesson_id"), place, exercise.checked())


def merge_exercises(connection: Connection, target: Target, batch: Sequence[SavedExercise]) -> None:
    """Those that a lesson lacks join it at its end."""
    ordered = sorted(batch, key=attrgetter("lesson", "place"))
    for lesson, saved in groupby(ordered, attrgetter("lesson")):
        if lesson_id := target.lessons.get(lesson):
            held = [each.problem for each in lessons.exercises_of(connection, lesson_id).values()]
            for exercise in (each.exercise for each in saved if each.exercise.problem not in held):
                if len(held) >= MOST_EXERCISES:
                    target.report.left_out += 1
                else:
                    lessons.add_exercise(connection, lesson_id, len(held), exercise)
                    held.append(exercise.problem)
                    target.report.own_exercises += 1
