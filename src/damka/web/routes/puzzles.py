"""Puzzles: choosing one, and solving it. The page sends all its moves each time."""

from datetime import datetime
from functools import partial
from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import Field
from sqlalchemy import Connection

from damka.coach import Verdict
from damka.learn.puzzles import choosing, collection
from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.repetition import Memory
from damka.rules import DEFAULT_VARIANT, Board
from damka.store import mistakes, puzzles
from damka.store.database import Database
from damka.store.schema import now
from damka.web.deps import CurrentProfile, Db, Engines
from damka.web.errors import ApiError
from damka.web.puzzle_views import (
    ID_PATTERN,
    MistakeCount,
    PuzzleId,
    PuzzlesOverview,
    PuzzleVariant,
    PuzzleView,
    RatingView,
    ThemeId,
    path_view,
    theme_counts,
)
from damka.web.schemas import Schema, View
from damka.web.site import Site
from damka.web.solving import AnswerView, Attempt, ClueView, answer_view, clue_view

router = APIRouter(prefix="/puzzles", tags=["puzzles"])


class PuzzleChoice(Schema):
    variant: PuzzleVariant = DEFAULT_VARIANT
    mode: Literal["path", "rated", "mistakes"] = "rated"
    theme: ThemeId | None = Field(default=None, description="Narrows the mode `rated`.")
    after: str | None = Field(default=None, pattern=ID_PATTERN, description="The last puzzle.")


class PuzzleEffect(View):
    change: int | None = Field(description="Of the player's rating, at a first try.")
    due_at: datetime | None = Field(description="When the puzzle comes back.")


class PuzzleAnswer(AnswerView):
    effect: PuzzleEffect | None = Field(description="After a wrong move, and at the end.")


class PuzzleClue(ClueView):
    effect: PuzzleEffect


def install(site: Site) -> None:
    site.hooks.move_judged.append(partial(_keep_mistake, site.db))


@router.get("")
def get_puzzles_overview(
    profile: CurrentProfile, db: Db, variant: PuzzleVariant = DEFAULT_VARIANT
) -> PuzzlesOverview:
    """The player's rating, path and mistakes, and the themes to choose from."""
    with db.read() as connection:
        rating = puzzles.player_rating(connection, profile.id, variant, now())
        results = puzzles.results(connection, profile.id, variant)
        total, due = mistakes.tally(connection, profile.id, now())
        first = mistakes.soonest(connection, profile.id, 1)
    return PuzzlesOverview(
        variant=variant,
        rating=RatingView.of(rating),
        path=path_view(variant, results),
        themes=theme_counts(variant),
        mistakes=MistakeCount(
            total=total, due=due, next_at=first[0].memory.due_at if first else None
        ),
    )


@router.get("/next")
def get_next_puzzle(
    choice: Annotated[PuzzleChoice, Query()], profile: CurrentProfile, db: Db
) -> PuzzleView | None:
    """Null when the path is done, no mistake is due, or the theme has no puzzles."""
    with db.read() as connection:
        puzzle = _next(connection, profile.id, choice)
        return PuzzleView.of(connection, profile.id, puzzle) if puzzle else None


@router.get("/{puzzle_id}")
def get_puzzle(puzzle_id: PuzzleId, profile: CurrentProfile, db: Db) -> PuzzleView:
    """A shipped puzzle, or one of the player's mistakes."""
    puzzle = _puzzle(db, profile.id, puzzle_id)
    with db.read() as connection:
        return PuzzleView.of(connection, profile.id, puzzle)


@router.post("/{puzzle_id}/moves")
def answer_puzzle_move(
    puzzle_id: PuzzleId, attempt: Attempt, profile: CurrentProfile, db: Db, engines: Engines
) -> PuzzleAnswer:
    """Judge the last move. The first wrong move or solution is rated, and nothing after it."""
    puzzle = _puzzle(db, profile.id, puzzle_id)
    answer, effect = answer_view(puzzle, attempt.moves, engines, profile.id), None
    if answer.result in ("solved", "wrong"):
        effect = _record(db, profile.id, puzzle, solved=answer.result == "solved")
    return PuzzleAnswer(**dict(answer), effect=effect)


@router.post("/{puzzle_id}/clue")
def give_puzzle_clue(
    puzzle_id: PuzzleId, attempt: Attempt, profile: CurrentProfile, db: Db, engines: Engines
) -> PuzzleClue:
    """Hints and the rest of the solution. The puzzle then counts as not solved."""
    puzzle = _puzzle(db, profile.id, puzzle_id)
    clue = clue_view(puzzle, attempt.moves, engines, profile.id)
    return PuzzleClue(**dict(clue), effect=_record(db, profile.id, puzzle, solved=False))


@router.delete("/{puzzle_id}/repetition", status_code=204)
def stop_repeating_puzzle(puzzle_id: PuzzleId, profile: CurrentProfile, db: Db) -> None:
    """Take a puzzle out of the player's mistakes."""
    with db.write() as connection:
        mistakes.remove(connection, profile.id, puzzle_id)


def _next(connection: Connection, profile_id: int, choice: PuzzleChoice) -> Puzzle | None:
    if choice.mode == "mistakes":
        waiting = mistakes.soonest(connection, profile_id, 2)
        due = (each.puzzle for each in waiting if each.memory.due_at <= now())
        puzzle = next((puzzle for puzzle in due if puzzle.id != choice.after), None)
        return puzzle and (collection.find(puzzle.id) or puzzle)
    shipped = collection.shipped(choice.variant)
    results = puzzles.results(connection, profile_id, choice.variant)
    if choice.mode == "path":
        done = {each for each, result in results.items() if result.finished}
        return choosing.next_on_path(shipped.path, done, choice.after)
    return choosing.near_rating(
        [each for each in choosing.of_theme(shipped.rest, choice.theme) if each.id != choice.after],
        puzzles.player_rating(connection, profile_id, choice.variant, now()).value,
        puzzles.moved_ratings(connection, choice.variant),
        tried=results,
        # Asking again gives the same puzzle, until one has been tried.
        chance=Random(f"{profile_id} {len(results)} {choice.after}"),
    )


def _puzzle(db: Database, profile_id: int, puzzle_id: str) -> Puzzle:
    if shipped := collection.find(puzzle_id):
        return shipped
    with db.read() as connection:
        mistake = mistakes.find(connection, profile_id, puzzle_id)
    if mistake is None:
        raise ApiError(404, "no_such_puzzle", "There is no such puzzle.")
    return mistake.puzzle


def _record(db: Database, profile_id: int, puzzle: Puzzle, *, solved: bool) -> PuzzleEffect:
    with db.write() as connection:
        return PuzzleEffect(
            **vars(puzzles.record(connection, profile_id, puzzle, now(), solved=solved))
        )


def _keep_mistake(db: Database, profile_id: int, game: str, _: Board, verdict: Verdict) -> None:
    if verdict.makes_puzzle:
        mistake = mistakes.Mistake(
            Puzzle.of_mistake(verdict), Memory(now()), str(verdict.move), game
        )
        with db.write() as connection:
            mistakes.add(connection, profile_id, mistake)
