"""Puzzles, worksheets of them, and a player's progress."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

from damka.app import mistakes, progress, puzzle_runs, puzzles
from damka.app.context import App
from damka.app.progress import ProgressView
from damka.app.puzzle_runs import RunAnswer, RunView
from damka.app.puzzle_views import (
    PuzzleAnswer,
    PuzzleClue,
    PuzzlesOverview,
    PuzzleView,
    ThemeId,
    WorksheetView,
)
from damka.app.views import Variant
from damka.learn.puzzles import collection
from damka.learn.puzzles.choosing import Difficulty
from damka.rules import DEFAULT_VARIANT
from damka.store.profiles import Profile

from .requests import PUZZLE_ID, Attempt
from .routing import InQuery, Router
from .schema import Limits, Schema, field

router = Router("puzzles")

if TYPE_CHECKING:
    PuzzleVariant = str
else:
    PuzzleVariant = Literal[collection.variants()]

MOST_ON_A_WORKSHEET = 48
PuzzleId = Annotated[str, Limits(pattern=PUZZLE_ID)]


class PuzzleChoice(Schema):
    variant: PuzzleVariant = DEFAULT_VARIANT
    mode: puzzles.Mode = "rated"
    theme: ThemeId | None = field(None, description="Narrows the mode `rated`.")
    after: str | None = field(None, pattern=PUZZLE_ID, description="The last puzzle.")


class RunChoice(Schema):
    variant: PuzzleVariant = DEFAULT_VARIANT


class RunAttempt(Attempt):
    puzzle_id: str = field(pattern=PUZZLE_ID)


class WorksheetChoice(Schema):
    variant: PuzzleVariant = DEFAULT_VARIANT
    theme: ThemeId | None = None
    difficulty: Difficulty | None = None
    count: int = field(6, ge=1, le=MOST_ON_A_WORKSHEET)
    seed: int = field(1, ge=0, le=10**9, description="The same seed gives the same sheet.")
    without: str | None = field(None, pattern=PUZZLE_ID, description="A puzzle to omit.")


@router.get("/puzzles")
def get_puzzles_overview(
    app: App,
    profile: Profile,
    variant: PuzzleVariant = DEFAULT_VARIANT,
    day: Annotated[
        date | None, Limits(description="For the daily puzzle. Today in UTC by default.")
    ] = None,
) -> PuzzlesOverview:
    """The player's rating, path and mistakes, the daily puzzle, and the themes to choose from."""
    return puzzles.overview(app, profile, variant, day)


@router.get("/puzzles/next")
def get_next_puzzle(choice: InQuery[PuzzleChoice], app: App, profile: Profile) -> PuzzleView | None:
    """Null when the path is done, no mistake is due, or the theme has no puzzles."""
    return puzzles.choose(app, profile, **vars(choice))


@router.get("/puzzles/{puzzle_id}")
def get_puzzle(puzzle_id: PuzzleId, app: App, profile: Profile) -> PuzzleView:
    """A shipped puzzle, or one of the player's mistakes."""
    return puzzles.view(app, profile, puzzle_id)


@router.post("/puzzles/{puzzle_id}/moves")
def answer_puzzle_move(
    puzzle_id: PuzzleId, attempt: Attempt, app: App, profile: Profile
) -> PuzzleAnswer:
    """Judge the last move. The first wrong move or solution is rated, and nothing after it."""
    return puzzles.answer(app, profile, puzzle_id, attempt.moves)


@router.post("/puzzles/{puzzle_id}/clue")
def give_puzzle_clue(
    puzzle_id: PuzzleId, attempt: Attempt, app: App, profile: Profile
) -> PuzzleClue:
    """Hints and the rest of the solution. The puzzle then counts as not solved."""
    return puzzles.clue(app, profile, puzzle_id, attempt.moves)


@router.delete("/puzzles/{puzzle_id}/repetition", status=204)
def stop_repeating_puzzle(puzzle_id: PuzzleId, app: App, profile: Profile) -> None:
    """Take a puzzle out of the player's mistakes."""
    mistakes.forget(app, profile, puzzle_id)


@router.get("/puzzle-run")
def get_puzzle_run(app: App, profile: Profile, variant: PuzzleVariant = DEFAULT_VARIANT) -> RunView:
    """The timed run that is going on, or else the result of the latest, and the personal best."""
    return puzzle_runs.view(app, profile, variant)


@router.post("/puzzle-run")
def start_puzzle_run(choice: RunChoice, app: App, profile: Profile) -> RunView:
    """Start a timed run, in place of any that is going on."""
    return puzzle_runs.start(app, profile, choice.variant)


@router.post("/puzzle-run/moves")
def answer_puzzle_run_move(attempt: RunAttempt, app: App, profile: Profile) -> RunAnswer:
    """Judge the last move. A solution or a wrong move takes the run on to its next puzzle."""
    return puzzle_runs.answer(app, profile, attempt.puzzle_id, attempt.moves)


@router.get("/worksheet")
def get_worksheet(choice: InQuery[WorksheetChoice]) -> WorksheetView:
    """Puzzles of a theme and difficulty, with their answers."""
    return puzzles.worksheet(**vars(choice))


@router.get("/progress")
def get_progress(app: App, profile: Profile, variant: Variant = DEFAULT_VARIANT) -> ProgressView:
    """The rating over time, strong and weak themes, and the results against each level."""
    return progress.view(app, profile, variant)
