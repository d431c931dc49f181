"""Queries on a coach's own lessons and their exercises."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from damka.learn.own_exercises import OwnExercise

from .tables import exercises, lessons


@dataclass(frozen=True)
class Lesson:
    id: int
    profile_id: int
    """The coach who made it."""
    title: str
    text: str


@dataclass(frozen=True)
class Listed:
    lesson: Lesson
    count: int
    """Of its exercises."""
    first: OwnExercise | None


_MOVES = ("solution", "mistakes")
_LESSON = select(lessons.c.id, lessons.c.profile_id, lessons.c.title, lessons.c.text)


def find(connection: Connection, lesson_id: int) -> Lesson | None:
    row = connection.execute(_LESSON.where(lessons.c.id == lesson_id)).first()
    return Lesson(*row) if row else None


def of_profile(connection: Connection, profile_id: int) -> list[Listed]:
    """The newest first."""
    own = lessons.c.profile_id == profile_id
    counted = select(exercises.c.lesson_id, func.count()).join(lessons).where(own)
    counts = {row[0]: row[1] for row in connection.execute(counted.group_by(exercises.c.lesson_id))}
    leading = select(exercises).join(lessons).where(own, exercises.c.place == 0)
    firsts = {row.lesson_id: _exercise(row) for row in connection.execute(leading)}
    rows = connection.execute(_LESSON.where(own).order_by(lessons.c.id.desc()))
    return [Listed(Lesson(*row), counts.get(row.id, 0), firsts.get(row.id)) for row in rows]


def count(connection: Connection, profile_id: int) -> int:
    query = select(func.count()).where(lessons.c.profile_id == profile_id)
    return connection.execute(query).scalar_one()


def create(connection: Connection, profile_id: int, title: str, text: str, now: datetime) -> Lesson:
    row = {"profile_id": profile_id, "title": title, "text": text, "created_at": now}
    new_id = connection.execute(insert(lessons).returning(lessons.c.id), row).scalar_one()
    return Lesson(new_id, profile_id, title, text)


def reword(connection: Connection, lesson_id: int, title: str, text: str) -> None:
    own = lessons.c.id == lesson_id
    connection.execute(update(lessons).where(own).values(title=title, text=text))


def remove(connection: Connection, lesson_id: int) -> None:
    connection.execute(delete(lessons).where(lessons.c.id == lesson_id))


def exercises_of(connection: Connection, lesson_id: int) -> dict[int, OwnExercise]:
    """By their ids, in the lesson's order."""
    query = select(exercises).where(exercises.c.lesson_id == lesson_id).order_by(exercises.c.place)
    return {row.id: _exercise(row) for row in connection.execute(query)}


def add_exercise(connection: Connection, lesson_id: int, place: int, exercise: OwnExercise) -> int:
    """Returns its id."""
    row = _columns(exercise) | {"lesson_id": lesson_id, "place": place}
    return int(connection.execute(insert(exercises).returning(exercises.c.id), row).scalar_one())


def change_exercise(connection: Connection, exercise_id: int, exercise: OwnExercise) -> None:
    own = exercises.c.id == exercise_id
    connection.execute(update(exercises).where(own).values(_columns(exercise)))


def remove_exercise(connection: Connection, exercise_id: int) -> None:
    connection.execute(delete(exercises).where(exercises.c.id == exercise_id))


def arrange(connection: Connection, lesson_id: int, exercise_ids: Sequence[int]) -> None:
    """Put these exercises into a lesson, in this order."""
    for place, exercise_id in enumerate(exercise_ids):
        own = exercises.c.id == exercise_id
        connection.execute(update(exercises).where(own).values(lesson_id=lesson_id, place=place))


def _columns(exercise: OwnExercise) -> dict[str, Any]:
    return asdict(exercise) | {name: " ".join(getattr(exercise, name)) for name in _MOVES}


def _exercise(row: Row[Any]) -> OwnExercise:
    values = {each.name: getattr(row, each.name) for each in fields(OwnExercise)}
    values |= {name: tuple(values[name].split()) for name in _MOVES}
    return OwnExercise(**values)
