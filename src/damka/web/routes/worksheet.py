"""Puzzles to print."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from damka.learn.puzzles import choosing, collection
from damka.learn.puzzles.choosing import Difficulty
from damka.rules import DEFAULT_VARIANT
from damka.web.puzzle_views import PuzzleVariant, ThemeCount, ThemeId, ThemeName, theme_counts
from damka.web.schemas import Schema, View

router = APIRouter(prefix="/worksheet", tags=["puzzles"])

MOST_PUZZLES = 48


class WorksheetChoice(Schema):
    variant: PuzzleVariant = DEFAULT_VARIANT
    theme: ThemeId | None = None
    difficulty: Difficulty | None = None
    count: int = Field(default=6, ge=1, le=MOST_PUZZLES)
    seed: int = Field(default=1, ge=0, le=10**9, description="The same seed gives the same sheet.")


class PrintedPuzzle(View):
    id: str
    fen: str
    solution: list[str]
    themes: list[ThemeName]


class WorksheetView(View):
    puzzles: list[PrintedPuzzle] = Field(description="The easiest first. There may be too few.")
    themes: list[ThemeCount] = Field(description="To choose from.")


@router.get("")
def get_worksheet(choice: Annotated[WorksheetChoice, Query()]) -> WorksheetView:
    """Puzzles of a theme and difficulty, with their answers."""
    puzzles = choosing.of_theme(collection.shipped(choice.variant).rest, choice.theme)
    chosen = choosing.for_worksheet(puzzles, choice.difficulty, choice.count, choice.seed)
    printed = [
        PrintedPuzzle(
            id=each.id,
            fen=each.fen,
            solution=list(each.solution),
            themes=ThemeName.each(each.themes),
        )
        for each in chosen
    ]
    return WorksheetView(puzzles=printed, themes=theme_counts(choice.variant))
