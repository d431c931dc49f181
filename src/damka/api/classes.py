"""Classes and homework. Codes and pupils' accounts need a server: see `web/routes/classes.py`."""

from datetime import date

from damka.app import class_grid, class_mistakes, classes, homework, pupil_progress
from damka.app.class_grid import Grid
from damka.app.class_mistakes import MistakePosition
from damka.app.classes import ClassView, PupilView
from damka.app.context import App
from damka.app.homework import Membership
from damka.app.homework_views import HomeworkView, TaskView
from damka.app.pupil_progress import PupilReport, SharedCause
from damka.app.puzzle_views import ThemeId
from damka.coach.texts import Language
from damka.learn.homework import Kind
from damka.learn.puzzles.choosing import Difficulty
from damka.rules import DEFAULT_VARIANT
from damka.store.profiles import Profile

from .profiles import Naming
from .puzzles import PuzzleVariant
from .requests import RowId
from .routing import Download, Router
from .schema import Schema, field

router = Router("classes")

CLASS = "/classes/{class_id}"
PUPIL = f"{CLASS}/pupils/{{pupil_id}}"


class ClassSettings(Naming):
    variant: PuzzleVariant = DEFAULT_VARIANT


class NewPupil(Naming):
    profile_id: RowId | None = field(
        None, description="Without it, the profile of that name, which is made if there is none."
    )


class TaskTerms(Schema):
    due_on: date
    utc_offset: int = field(
        0, ge=-14 * 60, le=14 * 60, description="Yours, in minutes. The day ends by it."
    )
    note: str = field("", strip_whitespace=True, max_length=homework.LONGEST_NOTE)


class NewTask(TaskTerms):
    kind: Kind
    variant: PuzzleVariant | None = field(None, description="By default the class's.")
    step: str | None = field(None, max_length=64)
    lesson_id: RowId | None = None
    theme: ThemeId | None = None
    difficulty: Difficulty | None = None
    level: str | None = field(None, max_length=16)
    count: int = field(1, description="Of puzzles, games or wins.")


@router.get("/classes")
def list_classes(app: App, profile: Profile) -> list[ClassView]:
    """The classes that you coach, with their pupils."""
    return classes.of_coach(app, profile)


@router.post("/classes", status=201)
def create_class(wanted: ClassSettings, app: App, profile: Profile) -> ClassView:
    """On a public server this needs an account."""
    return classes.create(app, profile, wanted.name, wanted.variant)


@router.get(CLASS)
def get_class(class_id: RowId, app: App, profile: Profile) -> ClassView:
    return classes.view(app, profile, class_id)


@router.put(CLASS)
def change_class(class_id: RowId, wanted: ClassSettings, app: App, profile: Profile) -> ClassView:
    return classes.change(app, profile, class_id, wanted.name, wanted.variant)


@router.delete(CLASS, status=204)
def delete_class(class_id: RowId, app: App, profile: Profile) -> None:
    """Its homework and the work on it go too. The pupils' profiles stay."""
    classes.delete(app, profile, class_id)


@router.post(f"{CLASS}/pupils", status=201, only="local")
def add_pupil(class_id: RowId, pupil: NewPupil, app: App, profile: Profile) -> PupilView:
    """Take a profile of this computer into the class."""
    return classes.add_profile(app, profile, class_id, pupil.name, pupil.profile_id)


@router.get(PUPIL)
def get_pupil(
    class_id: RowId,
    pupil_id: RowId,
    app: App,
    profile: Profile,
    variant: PuzzleVariant | None = None,
) -> PupilReport:
    """A pupil's progress, and the games that you may open at `/reviews/{game_id}`."""
    return pupil_progress.report(app, profile, class_id, pupil_id, variant)


@router.put(PUPIL, status=204)
def rename_pupil(
    class_id: RowId, pupil_id: RowId, naming: Naming, app: App, profile: Profile
) -> None:
    """Only in this class: the profile keeps its own name."""
    classes.rename_pupil(app, profile, class_id, pupil_id, naming.name)


@router.delete(PUPIL, status=204)
def remove_pupil(class_id: RowId, pupil_id: RowId, app: App, profile: Profile) -> None:
    classes.remove_pupil(app, profile, class_id, pupil_id)


@router.get(f"{PUPIL}/homework/{{task_id}}")
def get_pupil_work(
    class_id: RowId, pupil_id: RowId, task_id: RowId, app: App, profile: Profile
) -> HomeworkView:
    """One cell of the grid, item by item."""
    return pupil_progress.work(app, profile, class_id, pupil_id, task_id)


@router.post(f"{CLASS}/homework", status=201)
def set_homework(class_id: RowId, task: NewTask, app: App, profile: Profile) -> TaskView:
    return homework.set_task(app, profile, class_id, homework.Wanted(**vars(task)))


@router.put(f"{CLASS}/homework/{{task_id}}", status=204)
def change_homework(
    class_id: RowId, task_id: RowId, terms: TaskTerms, app: App, profile: Profile
) -> None:
    homework.change_task(app, profile, class_id, task_id, **vars(terms))


@router.delete(f"{CLASS}/homework/{{task_id}}", status=204)
def delete_homework(class_id: RowId, task_id: RowId, app: App, profile: Profile) -> None:
    homework.delete_task(app, profile, class_id, task_id)


@router.get(f"{CLASS}/grid")
def get_grid(class_id: RowId, app: App, profile: Profile) -> Grid:
    """Each pupil's mark for each task."""
    return class_grid.view(app, profile, class_id)


@router.get(f"{CLASS}/grid.csv", media_type="text/csv; charset=utf-8")
def export_grid(class_id: RowId, app: App, profile: Profile, lang: Language = "en") -> Download:
    grid = class_grid.view(app, profile, class_id)
    return Download(f"damka-class-{class_id}.csv", class_grid.as_csv(grid, lang))


@router.get(f"{CLASS}/mistakes")
def list_class_mistakes(
    class_id: RowId,
    app: App,
    profile: Profile,
    pupil_id: RowId | None = None,
    task_id: RowId | None = None,
) -> list[MistakePosition]:
    """The positions in which the most pupils went wrong, in homework and in games."""
    return class_mistakes.positions(app, profile, class_id, pupil_id=pupil_id, task_id=task_id)


@router.get(f"{CLASS}/causes")
def list_class_causes(
    class_id: RowId, app: App, profile: Profile, pupil_id: RowId | None = None
) -> list[SharedCause]:
    """The causes of the errors in the pupils' reviewed and coached games."""
    return pupil_progress.causes(app, profile, class_id, pupil_id)


@router.get("/memberships")
def list_memberships(app: App, profile: Profile) -> list[Membership]:
    """The classes in which you are a pupil, with your homework."""
    return homework.of_pupil(app, profile)


@router.delete("/memberships/{class_id}", status=204)
def leave_class(class_id: RowId, app: App, profile: Profile) -> None:
    """Your work on its homework is deleted."""
    classes.leave(app, profile, class_id)


@router.get("/homework/{task_id}")
def get_homework(task_id: RowId, app: App, profile: Profile) -> HomeworkView:
    """A task that you were set. It is done through the course, puzzles, lessons and games."""
    return homework.view(app, profile, task_id)
