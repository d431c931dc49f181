"""Homework: a coach sets it, and a pupil finds it. `homework_log` notes the work."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone

from sqlalchemy import Connection

from damka.engine.levels import LADDER, NEWCOMERS
from damka.errors import ConflictError, NotFoundError
from damka.learn.course import step_files
from damka.learn.homework import Kind, Work
from damka.learn.puzzles import choosing, collection
from damka.rules import RulesError
from damka.store import classes, homework, lessons
from damka.store.homework import Task
from damka.store.profiles import Profile

from .classes import own_class, place_in
from .context import App
from .homework_views import HomeworkView, TaskView, describe
from .views import View

MOST_TASKS = 300
"""In one class."""
MOST_PUZZLES = 30
MOST_GAMES = 10
LONGEST_NOTE = 300
FARTHEST_DUE = timedelta(days=400)


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """A task as a coach asks for it. Its `kind` decides which of the rest are used."""

    kind: Kind
    due_on: date
    utc_offset: int = 0
    """The coach's, in minutes: the task is due when that day ends there."""
    note: str = ""
    variant: str | None = None
    """The class's, unless it is given."""
    step: str | None = None
    lesson_id: int | None = None
    theme: str | None = None
    difficulty: choosing.Difficulty | None = None
    level: str | None = None
    count: int = 1


class Membership(View):
    """A class as its pupil sees it."""

    id: int
    name: str
    coach: str | None
    pupil_name: str
    made_by_coach: bool
    """Whether the coach made this account, and so may reset its password."""
    homework: list[HomeworkView]
    """The soonest due first."""


def set_task(app: App, coach: Profile, class_id: int, wanted: Wanted) -> TaskView:
    now = app.now()
    with app.db.read() as connection:
        own = own_class(connection, coach, class_id)
        task = Task(
            class_id=class_id,
            profile_id=coach.id,
            kind=wanted.kind,
            variant=wanted.variant or own.variant,
            note=wanted.note,
            due_on=wanted.due_on,
            due_at=_end_of(wanted.due_on, wanted.utc_offset, now),
        )
        earlier = homework.of_class(connection, class_id)
        task = _filled(connection, task, wanted, earlier, now)
    with app.db.write() as connection:
        classes.lock(connection, own_class(connection, coach, class_id).id)
        if len(homework.of_class(connection, class_id)) >= MOST_TASKS:
            message = f"A class holds at most {MOST_TASKS} tasks. Delete old ones."
            raise ConflictError(message, "too_many_tasks", most=MOST_TASKS)
        task = replace(task, id=homework.add(connection, task, now))
        return describe(connection, [task], now)[0].view


def change_task(
    app: App, coach: Profile, class_id: int, task_id: int, due_on: date, utc_offset: int, note: str
) -> None:
    with app.db.write() as connection:
        task = own_task(connection, coach, class_id, task_id)
        due_at = task.due_at if due_on == task.due_on else _end_of(due_on, utc_offset, app.now())
        homework.change(connection, task.id, due_on=due_on, due_at=due_at, note=note)


def delete_task(app: App, coach: Profile, class_id: int, task_id: int) -> None:
    """The pupils' work on it goes too."""
    with app.db.write() as connection:
        homework.remove(connection, own_task(connection, coach, class_id, task_id).id)


def of_pupil(app: App, profile: Profile) -> list[Membership]:
    """The classes that the profile is in, with its own work and nobody else's."""
    with app.db.read() as connection:
        places, memberships = classes.places_of(connection, profile.id), []
        for place in places:
            if (joined := classes.find(connection, place.class_id)) is None:
                continue
            works = homework.works_of(connection, [place.id])
            tasks = describe(connection, homework.of_class(connection, joined.id), app.now())
            membership = Membership(
                id=joined.id,
                name=joined.name,
                coach=joined.coach_name,
                pupil_name=place.name,
                made_by_coach=place.made_by_coach,
                homework=[
                    each.homework(works.get((place.id, each.task.id), Work()), place)
                    for each in tasks
                ],
            )
            memberships.append(membership)
    return memberships


def view(app: App, profile: Profile, task_id: int) -> HomeworkView:
    with app.db.read() as connection:
        task = homework.find(connection, task_id)
        place = place_in(connection, profile, task.class_id) if task else None
        if task is None or place is None:
            raise NotFoundError("homework")
        work = homework.work_on(connection, task.id, place.id)
        return describe(connection, [task], app.now())[0].homework(work, place)


def own_task(connection: Connection, coach: Profile, class_id: int, task_id: int) -> Task:
    own_class(connection, coach, class_id)
    task = homework.find(connection, task_id)
    if task is None or task.class_id != class_id:
        raise NotFoundError("homework")
    return task


def _end_of(day: date, utc_offset: int, now: datetime) -> datetime:
    zone = timezone(timedelta(minutes=utc_offset))
    today = now.astimezone(zone).date()
    if not today <= day <= today + FARTHEST_DUE:
        message = f"The due date must be today, or in the next {FARTHEST_DUE.days} days."
        raise RulesError(message, "bad_due_date", days=FARTHEST_DUE.days)
    return datetime.combine(day + timedelta(days=1), time(), zone)


def _filled(
    connection: Connection, task: Task, wanted: Wanted, earlier: Sequence[Task], now: datetime
) -> Task:
    """The task with what its kind needs, once that is known to exist."""
    if task.kind == "step":
        if all(step.id != wanted.step for step in step_files.outline(task.variant).steps):
            raise NotFoundError("step")
        return replace(task, subject=wanted.step)
    if task.kind == "lesson":
        lesson = lessons.find(connection, wanted.lesson_id) if wanted.lesson_id else None
        if lesson is None or lesson.profile_id != task.profile_id:
            raise NotFoundError("lesson")
        if not lessons.exercises_of(connection, lesson.id):
            raise ConflictError("The lesson has no exercises yet.", "empty_lesson")
        return replace(task, lesson_id=lesson.id)
    most = MOST_PUZZLES if task.kind == "puzzles" else MOST_GAMES
    if not 1 <= wanted.count <= most:
        raise RulesError(f"A task of this kind has from 1 to {most}.", "bad_count", most=most)
    if task.kind == "puzzles":
        puzzles = " ".join(_choose_puzzles(task.variant, wanted, earlier, now))
        return replace(task, subject=wanted.theme, difficulty=wanted.difficulty, puzzles=puzzles)
    level = NEWCOMERS.get(wanted.level or "", wanted.level)
    if level not in LADDER:
        raise RulesError(f"Choose a level from level-1 to level-{len(LADDER)}.", "invalid_request")
    return replace(task, subject=level, games=wanted.count)


def _choose_puzzles(
    variant: str, wanted: Wanted, earlier: Sequence[Task], now: datetime
) -> list[str]:
    """The whole class gets the same ones, so that its errors can be compared, and none twice."""
    fitting = []
    if variant in collection.variants():
        shipped = collection.shipped(variant)
        used = {each for task in earlier for each in task.puzzles.split()}
        fresh = choosing.of_theme((p for p in shipped.rest if p.id not in used), wanted.theme)
        drawn = choosing.for_worksheet(fresh, wanted.difficulty, wanted.count, now.microsecond)
        fitting = [each.id for each in drawn if shipped.is_playable(each)]
    if len(fitting) < wanted.count:
        message = f"Only {len(fitting)} such puzzles are left that this class has not been set."
        raise ConflictError(message, "too_few_puzzles", left=len(fitting))
    return fitting
