"""How a player is getting on."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import Field

from damka.learn.puzzles.rating import NEWCOMER
from damka.rules import DEFAULT_VARIANT
from damka.store import progress, puzzles
from damka.store.progress import Standing
from damka.store.schema import now
from damka.web.deps import CurrentProfile, Db
from damka.web.puzzle_views import RatingView, ThemeName
from damka.web.schemas import Variant, View

router = APIRouter(prefix="/progress", tags=["puzzles"])


class RatingPoint(View):
    rating: int
    at: datetime


class ThemeProgress(ThemeName):
    tried: int
    solved: int
    standing: Standing | None


class LevelProgress(View):
    level: str
    wins: int
    draws: int
    losses: int


class ProgressView(View):
    rating: RatingView
    tried: int
    solved: int = Field(description="At the first try, with no hint.")
    history: list[RatingPoint] = Field(description="The rating at the start and after each puzzle.")
    themes: list[ThemeProgress] = Field(description="The best first.")
    levels: list[LevelProgress]


@router.get("")
def get_progress(
    profile: CurrentProfile, db: Db, variant: Variant = DEFAULT_VARIANT
) -> ProgressView:
    """The rating over time, strong and weak themes, and the results against each level."""
    with db.read() as connection:
        rating = puzzles.player_rating(connection, profile.id, variant, now())
        results = list(puzzles.results(connection, profile.id, variant).values())
        levels = progress.by_level(connection, profile.id, variant)
    start = [RatingPoint(rating=round(NEWCOMER.value), at=first.at) for first in results[:1]]
    scores = progress.by_theme(results)
    names = ThemeName.each(score.theme for score in scores)
    return ProgressView(
        rating=RatingView.of(rating),
        tried=len(results),
        solved=sum(result.solved for result in results),
        history=start + [RatingPoint(rating=result.rating, at=result.at) for result in results],
        themes=[
            ThemeProgress(
                **dict(name), tried=each.tried, solved=each.solved, standing=each.standing
            )
            for name, each in zip(names, scores, strict=True)
        ],
        levels=[LevelProgress(**score._asdict()) for score in levels],
    )
