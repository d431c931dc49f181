"""Queries on the tasks that classes are set, and on the pupils' work."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from damka.learn.homework import Kind, Work

from .classes import Mistake
from .database import upsert
from .tables import exercises, homework, homework_mistakes, homework_work, lessons, pupils

_tasks, _work = homework.c, homework_work.c


@dataclass(frozen=True, kw_only=True)
class Task:
    """The table explains the fields."""

    id: int = 0
    class_id: int
    profile_id: int
    kind: Kind
    variant: str
    subject: str | None = None
    difficulty: Any = None
    puzzles: str = ""
    lesson_id: int | None = None
    games: int = 0
    note: str
    due_on: date
    due_at: datetime


_TASKS = select(*(_tasks[field.name] for field in fields(Task))).order_by(_tasks.due_at, _tasks.id)
_SUMMARY = _work["solved", "slipped", "wrong_moves", "solved_at"]


def add(connection: Connection, task: Task, now: datetime) -> int:
    row = {name: value for name, value in vars(task).items() if name != "id"}
    statement = insert(homework).values(**row, created_at=now).returning(_tasks.id)
    return int(connection.execute(statement).scalar_one())


def find(connection: Connection, task_id: int) -> Task | None:
    return next(iter(_found(connection, _tasks.id == task_id)), None)


def of_class(connection: Connection, class_id: int) -> list[Task]:
    """The soonest due first."""
    return _found(connection, _tasks.class_id == class_id)


def change(connection: Connection, task_id: int, **columns: object) -> None:
    connection.execute(update(homework).where(_tasks.id == task_id).values(**columns))


def remove(connection: Connection, task_id: int) -> None:
    connection.execute(delete(homework).where(_tasks.id == task_id))


def lessons_in(connection: Connection, ids: Sequence[int]) -> dict[int, tuple[str, list[str]]]:
    """Each lesson's title, and the keys of its exercises in their order."""
    query = select(lessons.c.id, lessons.c.title, exercises.c.id).outerjoin(exercises)
    query = query.where(lessons.c.id.in_(ids)).order_by(exercises.c.place)
    found: dict[int, tuple[str, list[str]]] = {}
    for lesson_id, title, exercise_id in connection.execute(query):
        _, keys = found.setdefault(lesson_id, (title, []))
        if exercise_id:
            keys.append(str(exercise_id))
    return found


def set_to(
    connection: Connection, profile_id: int, which: ColumnElement[bool]
) -> list[tuple[int, Task]]:
    """The tasks that fit one of the conditions below, each with the profile's id as a pupil."""
    query = _TASKS.add_columns(pupils.c.id.label("pupil_id"))
    query = query.join(pupils, pupils.c.class_id == _tasks.class_id)
    rows = connection.execute(query.where(pupils.c.profile_id == profile_id, which)).mappings()
    return [(row.pop("pupil_id"), Task(**row)) for row in map(dict, rows)]


def with_step(variant: str, step_id: str) -> ColumnElement[bool]:
    return (_tasks.kind == "step") & (_tasks.variant == variant) & (_tasks.subject == step_id)


def with_puzzle(puzzle_id: str) -> ColumnElement[bool]:
    return (" " + _tasks.puzzles + " ").contains(f" {puzzle_id} ", autoescape=True)


def with_lesson(lesson_id: int) -> ColumnElement[bool]:
    return _tasks.lesson_id == lesson_id


def with_games(kinds: Sequence[Kind], variant: str, level: str) -> ColumnElement[bool]:
    return _tasks.kind.in_(kinds) & (_tasks.variant == variant) & (_tasks.subject == level)


def work_on(connection: Connection, task_id: int, pupil_id: int) -> Work:
    query = select(*_SUMMARY, _work.lines)
    query = query.where(_work.homework_id == task_id, _work.pupil_id == pupil_id)
    if (row := connection.execute(query).first()) is None:
        return Work()
    solved, slipped = row.solved.split(), row.slipped.split()
    return Work(solved, slipped, row.wrong_moves, row.solved_at, json.loads(row.lines))


def works_of(connection: Connection, pupil_ids: Sequence[int]) -> dict[tuple[int, int], Work]:
    """By the ids of the pupil and the task. Their `lines` are left out."""
    query = select(_work.pupil_id, _work.homework_id, *_SUMMARY)
    rows = connection.execute(query.where(_work.pupil_id.in_(pupil_ids))).all()
    return {
        (pupil_id, task_id): Work(solved.split(), slipped.split(), wrong_moves, solved_at)
        for pupil_id, task_id, solved, slipped, wrong_moves, solved_at in rows
    }


def set_work(
    connection: Connection, task_id: int, pupil_id: int, profile_id: int, work: Work
) -> None:
    key = {"homework_id": task_id, "pupil_id": pupil_id}
    values = {
        "solved": " ".join(work.solved),
        "slipped": " ".join(work.slipped),
        "wrong_moves": work.wrong_moves,
        "solved_at": work.solved_at,
        "lines": json.dumps(work.lines),
    }
    statement = upsert(connection, homework_work).values(**key, **values, profile_id=profile_id)
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=values))


def add_mistake(
    connection: Connection, task_id: int, profile_id: int, mistake: Mistake, now: datetime
) -> bool:
    """False if the pupil has made it in this task before."""
    row = {"homework_id": task_id, "profile_id": profile_id, "created_at": now}
    statement = upsert(connection, homework_mistakes).values(**row, **mistake._asdict())
    added = statement.on_conflict_do_nothing().returning(homework_mistakes.c.pupil_id)
    return connection.execute(added).first() is not None


def mistakes_of(
    connection: Connection, pupil_ids: Sequence[int], task_id: int | None
) -> list[Mistake]:
    """The earliest first."""
    rows = homework_mistakes.c
    query = select(*rows[Mistake._fields]).where(rows.pupil_id.in_(pupil_ids))
    if task_id is not None:
        query = query.where(rows.homework_id == task_id)
    return [Mistake(*row) for row in connection.execute(query.order_by(rows.created_at))]


def _found(connection: Connection, which: ColumnElement[bool]) -> list[Task]:
    return [Task(**row) for row in connection.execute(_TASKS.where(which)).mappings()]
