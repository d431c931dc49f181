"""What a coach sees of one pupil beside the grid, and of the causes of a class's errors."""

from damka.learn.course import step_files
from damka.store import classes, course, homework, library
from damka.store.profiles import Profile

from . import ladder, progress
from .classes import PupilView, own_class, own_pupil, pupil_view
from .context import App
from .homework import own_task
from .homework_views import HomeworkView, describe
from .library import LibraryGame, as_coach_sees, listed_game
from .progress import ThemeProgress
from .puzzle_views import RatingView
from .views import Variant, View

LISTED_GAMES = 50


class PupilReport(View):
    pupil: PupilView
    variant: Variant
    """The figures are for this rule set, and the games of any."""
    steps_done: int
    steps: int
    puzzle_rating: RatingView
    puzzles_tried: int
    puzzles_solved: int
    """At the first try."""
    themes: list[ThemeProgress]
    game_rating: int | None
    """Against the computer."""
    highest_beaten: str | None
    games: list[LibraryGame]
    """Finished ones that were begun after joining, the latest first."""


class SharedCause(View):
    theme: str
    pupils: int
    errors: int


def report(
    app: App, coach: Profile, class_id: int, pupil_id: int, variant: str | None = None
) -> PupilReport:
    with app.db.read() as connection:
        pupil = own_pupil(connection, coach, class_id, pupil_id)
        variant = variant or own_class(connection, coach, class_id).variant
        solved = course.solved(connection, pupil.profile_id, variant)
        entries = library.listed(connection, classes.games_of(connection, pupil.id, LISTED_GAMES))
        games = as_coach_sees(connection, class_id, entries)
    profile = Profile(pupil.profile_id, pupil.profile_name, local=not app.public)
    puzzles, standing = progress.view(app, profile, variant), ladder.view(app, profile, variant)
    steps = step_files.outline(variant).steps
    beaten = [each for each in standing.opponents if each.beaten]
    return PupilReport(
        pupil=pupil_view(pupil),
        variant=variant,
        steps_done=sum(all(step.solved(solved)) for step in steps),
        steps=len(steps),
        puzzle_rating=puzzles.rating,
        puzzles_tried=puzzles.tried,
        puzzles_solved=puzzles.solved,
        themes=puzzles.themes,
        game_rating=standing.rating,
        highest_beaten=max(beaten, key=lambda each: each.rung).level if beaten else None,
        games=[listed_game(entry) for entry in games],
    )


def work(app: App, coach: Profile, class_id: int, pupil_id: int, task_id: int) -> HomeworkView:
    """One cell of the grid, item by item."""
    with app.db.read() as connection:
        pupil = own_pupil(connection, coach, class_id, pupil_id)
        (task,) = describe(connection, [own_task(connection, coach, class_id, task_id)], app.now())
        return task.homework(homework.work_on(connection, task_id, pupil.id), pupil)


def causes(
    app: App, coach: Profile, class_id: int, pupil_id: int | None = None
) -> list[SharedCause]:
    """Of the errors in games that were reviewed or coached. The most widely shared come first."""
    with app.db.read() as connection:
        found = classes.causes_in_games(
            connection, own_class(connection, coach, class_id).id, pupil_id
        )
    found.sort(key=lambda each: (-each[1], -each[2], each[0]))
    return [
        SharedCause(theme=theme, pupils=pupils, errors=errors) for theme, pupils, errors in found
    ]
