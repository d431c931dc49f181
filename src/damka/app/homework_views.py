"""How a task of homework, and a pupil's work on it, are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection

from damka.coach.texts import Text, in_both
from damka.engine.levels import LEVELS
from damka.learn.course import step_files
from damka.learn.homework import GAME_KINDS, Kind, State, Work
from damka.learn.puzzles.choosing import Difficulty
from damka.learn.puzzles.themes import PUZZLE_THEMES
from damka.store import homework
from damka.store.classes import Pupil
from damka.store.homework import Task

from .views import Variant, View

_PUZZLES: dict[Difficulty | None, Text] = {
    None: Text(en="Puzzles", ru="Задачи"),
    "easy": Text(en="Easy puzzles", ru="Лёгкие задачи"),
    "medium": Text(en="Medium puzzles", ru="Средние задачи"),
    "hard": Text(en="Hard puzzles", ru="Трудные задачи"),
}
_GAMES = {
    "games": Text(en="Play the computer, level {}", ru="Сыграть с компьютером, уровень {}"),
    "wins": Text(en="Beat the computer, level {}", ru="Выиграть у компьютера, уровень {}"),
}


class TaskView(View):
    id: int
    kind: Kind
    variant: Variant
    title: Text
    subject: str | None
    """The step's id, the puzzles' theme, or the computer's level."""
    lesson_id: int | None
    total: int
    """How many exercises, puzzles or games it has. A step whose file is gone has none."""
    note: str
    due_on: date
    past_due: bool


class TaskMark(View):
    state: State
    """`first_try` is done with no wrong move, no hint and no game that failed to count."""
    done: int
    wrong_moves: int
    late: bool
    """Done after the due date, or not done by it. Never for a task due before the pupil joined."""


class ItemView(View):
    key: str
    """A puzzle's or a game's id, the id of a lesson's exercise, or the key of a step's."""
    state: State


class HomeworkView(View):
    task: TaskView
    mark: TaskMark
    items: list[ItemView]
    """In their order. Of games, those that were played."""


@dataclass(frozen=True)
class Described:
    """A task with what it now consists of."""

    task: Task
    view: TaskView
    keys: dict[str, None] | None
    """In order. Games have none beforehand."""

    def mark(self, work: Work, pupil: Pupil) -> TaskMark:
        done, state = work.tally(self.keys, self.view.total)
        due_at, late = self.task.due_at, self.view.past_due and self.view.total > 0
        if work.solved_at and state in ("done", "first_try"):
            late = work.solved_at >= due_at
        late = late and pupil.joined_at < due_at
        return TaskMark(state=state, done=done, wrong_moves=work.wrong_moves, late=late)

    def homework(self, work: Work, pupil: Pupil) -> HomeworkView:
        keys = dict.fromkeys([*work.slipped, *work.solved]) if self.keys is None else self.keys
        items = [ItemView(key=key, state=work.state_of(key)) for key in keys]
        return HomeworkView(task=self.view, mark=self.mark(work, pupil), items=items)


def describe(connection: Connection, tasks: Sequence[Task], now: datetime) -> list[Described]:
    lessons = homework.lessons_in(connection, [task.lesson_id for task in tasks if task.lesson_id])
    steps = {
        (variant, step.id): step
        for variant in {task.variant for task in tasks if task.kind == "step"}
        for step in step_files.outline(variant).steps
    }

    def contents(task: Task) -> tuple[Text, Sequence[str]]:
        subject = task.subject or ""
        if task.lesson_id:
            title, keys = lessons.get(task.lesson_id, ("", []))
            return Text(en=title, ru=title), keys
        if task.kind == "step":
            step = steps.get((task.variant, subject))
            return (step.title, step.keys) if step else (Text(en=subject, ru=subject), [])
        if task.kind == "puzzles":
            return _puzzles_title(task.difficulty, subject), task.puzzles.split()
        return in_both(lambda code: _GAMES[task.kind][code].format(LEVELS[subject].rung)), []

    def described(task: Task) -> Described:
        title, keys = contents(task)
        view = TaskView(
            id=task.id,
            kind=task.kind,
            variant=task.variant,
            title=title,
            subject=task.subject,
            lesson_id=task.lesson_id,
            total=task.games or len(keys),
            note=task.note,
            due_on=task.due_on,
            past_due=task.due_at <= now,
        )
        return Described(task, view, None if task.kind in GAME_KINDS else dict.fromkeys(keys))

    return [described(task) for task in tasks]


def _puzzles_title(difficulty: Difficulty | None, theme: str) -> Text:
    if theme not in PUZZLE_THEMES:
        return _PUZZLES[difficulty]
    return in_both(lambda code: f"{_PUZZLES[difficulty][code]}: {PUZZLE_THEMES[theme].name[code]}")
