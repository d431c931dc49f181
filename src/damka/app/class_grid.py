"""The grid of a class: its pupils against its tasks, on the page and as CSV."""

import csv
import io

from damka.coach.texts import Language, Text
from damka.learn.homework import Work
from damka.store import homework
from damka.store.profiles import Profile

from .classes import own_class, roll
from .context import App
from .homework_views import TaskMark, TaskView, describe
from .views import View

_WORDS = {
    "pupil": Text(en="Pupil", ru="Ученик"),
    "total": Text(en="Tasks done", ru="Выполнено заданий"),
    "new": Text(en="not begun", ru="не начато"),
    "begun": Text(en="{done} of {total}", ru="{done} из {total}"),
    "done": Text(en="done", ru="выполнено"),
    "first_try": Text(en="done at the first try", ru="выполнено с первой попытки"),
    "wrong": Text(en="wrong moves: {}", ru="неверных ходов: {}"),
    "late": Text(en="late", ru="не в срок"),
}
# A spreadsheet expects the list separator of its country.
_SEPARATORS = Text(en=",", ru=";")


class GridRow(View):
    pupil_id: int
    name: str
    marks: list[TaskMark]
    """One for each task."""


class Grid(View):
    tasks: list[TaskView]
    """The latest due first."""
    rows: list[GridRow]


def view(app: App, coach: Profile, class_id: int) -> Grid:
    with app.db.read() as connection:
        pupils = roll(connection, own_class(connection, coach, class_id).id)
        tasks = describe(connection, homework.of_class(connection, class_id), app.now())
        works = homework.works_of(connection, [pupil.id for pupil in pupils])
    tasks.sort(key=lambda each: each.task.due_at, reverse=True)
    untouched = Work()
    rows = [
        GridRow(
            pupil_id=pupil.id,
            name=pupil.name,
            marks=[
                each.mark(works.get((pupil.id, each.task.id), untouched), pupil) for each in tasks
            ],
        )
        for pupil in pupils
    ]
    return Grid(tasks=[each.view for each in tasks], rows=rows)


def as_csv(grid: Grid, language: Language) -> str:
    """It begins with a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATORS[language], quoting=csv.QUOTE_NONNUMERIC)
    titles = [_as_text(f"{task.title[language]} ({task.due_on})") for task in grid.tasks]
    writer.writerow([_WORDS["pupil"][language], _WORDS["total"][language], *titles])
    for row in grid.rows:
        done = sum(mark.state in ("done", "first_try") for mark in row.marks)
        cells = (_in_words(*pair, language) for pair in zip(row.marks, grid.tasks, strict=True))
        writer.writerow([_as_text(row.name), done, *cells])
    return f"\ufeff{text.getvalue()}"


def _in_words(mark: TaskMark, task: TaskView, language: Language) -> str:
    """Never as "3/5", which a spreadsheet takes for a date."""
    parts = [_WORDS[mark.state][language].format(done=mark.done, total=task.total)]
    if mark.wrong_moves:
        parts.append(_WORDS["wrong"][language].format(mark.wrong_moves))
    if mark.late:
        parts.append(_WORDS["late"][language])
    return ", ".join(parts)


def _as_text(words: str) -> str:
    """A spreadsheet takes "=1+1" for a formula and "007" for a number, even within quotes."""
    return words if words[:1].isalpha() else f"'{words}"
