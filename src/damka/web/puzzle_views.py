"""The shapes of puzzles, and of a player's standing in them."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

from fastapi import Path
from pydantic import Field
from sqlalchemy import Connection

from damka.coach.themes import THEMES
from damka.learn.puzzles import collection
from damka.learn.puzzles.glicko import Rating
from damka.learn.puzzles.path import STAGES
from damka.learn.puzzles.puzzle import Kind, Puzzle
from damka.learn.puzzles.rating import SETTLED
from damka.store import games, mistakes, puzzles
from damka.store.puzzles import Result
from damka.web.schemas import PositionView, Text, Variant, View, position_view

if TYPE_CHECKING:
    ThemeId = str
    PuzzleVariant = str
else:
    ThemeId = Literal[tuple(THEMES)]
    PuzzleVariant = Literal[collection.variants()]

ID_PATTERN = "^[a-z2-7]{1,16}$"
PuzzleId = Annotated[str, Path(pattern=ID_PATTERN)]


class ThemeName(View):
    id: ThemeId
    name: Text

    @classmethod
    def each(cls, themes: Iterable[str]) -> list["ThemeName"]:
        known = (THEMES[theme] for theme in themes if theme in THEMES)
        return [cls(id=theme.id, name=Text(**theme.name)) for theme in known]


class PuzzleView(View):
    id: str
    position: PositionView
    themes: list[ThemeName]
    kind: Kind
    rating: int | None = Field(description="Null for a mistake from a game.")
    played: str | None = Field(description="For a mistake from a game: the move that was made.")
    game: str | None = Field(description="That game's id, while it is kept.")
    comes_back: bool = Field(description="It is among the player's mistakes.")

    @classmethod
    def of(cls, connection: Connection, profile_id: int, puzzle: Puzzle) -> "PuzzleView":
        mistake = mistakes.find(connection, profile_id, puzzle.id)
        game = (
            games.find(connection, profile_id, mistake.game) if mistake and mistake.game else None
        )
        rating = puzzles.puzzle_rating(connection, puzzle) if puzzle.rating else None
        return cls(
            id=puzzle.id,
            position=position_view(puzzle.board()),
            themes=ThemeName.each(puzzle.themes),
            kind=puzzle.kind,
            rating=round(rating.value) if rating else None,
            played=mistake.played if mistake else None,
            game=game.public_id if game else None,
            comes_back=mistake is not None,
        )


class RatingView(View):
    value: int
    provisional: bool

    @classmethod
    def of(cls, rating: Rating) -> "RatingView":
        return cls(value=round(rating.value), provisional=rating.deviation > SETTLED)


class PathPuzzle(View):
    id: str
    number: int
    state: Literal["new", "failed", "finished", "solved"] = Field(
        description="`solved` at the first try, `finished` at a later one or with a hint."
    )


class PathStage(View):
    title: Text
    step: str = Field(description="The step of the course that teaches it.")
    puzzles: list[PathPuzzle]


class ThemeCount(ThemeName):
    count: int


class MistakeCount(View):
    total: int
    due: int
    next_at: datetime | None = Field(description="When the first of them is due.")


class PuzzlesOverview(View):
    variant: Variant
    rating: RatingView
    path: list[PathStage]
    themes: list[ThemeCount] = Field(description="Of the puzzles behind the path.")
    mistakes: MistakeCount = Field(description="Of every rule set.")


def path_view(variant: str, results: dict[str, Result]) -> list[PathStage]:
    places = [
        _on_path(number, puzzle, results.get(puzzle.id))
        for number, puzzle in enumerate(collection.shipped(variant).path, 1)
    ]
    stages = []
    for stage in STAGES:
        own, places = places[: stage.size], places[stage.size :]
        stages.append(PathStage(title=Text(**stage.title), step=stage.step, puzzles=own))
    return stages


def theme_counts(variant: str) -> list[ThemeCount]:
    """The commonest first."""
    counts = Counter(theme for each in collection.shipped(variant).rest for theme in each.themes)
    names = ThemeName.each(theme for theme, _ in counts.most_common())
    return [ThemeCount(**dict(name), count=counts[name.id]) for name in names]


def _on_path(number: int, puzzle: Puzzle, result: Result | None) -> PathPuzzle:
    if result is None:
        return PathPuzzle(id=puzzle.id, number=number, state="new")
    if result.solved:
        return PathPuzzle(id=puzzle.id, number=number, state="solved")
    return PathPuzzle(
        id=puzzle.id, number=number, state="finished" if result.finished else "failed"
    )
