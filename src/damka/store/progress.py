"""What a profile's results add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select

from damka.coach.themes import THEMES
from damka.engine.levels import LEVELS
from damka.store.puzzles import Result
from damka.store.tables.games import games

Standing = Literal["strong", "weak"]

ENOUGH_TRIES = 3
_STRONG, _WEAK = 0.75, 0.5


class ThemeScore(NamedTuple):
    theme: str
    tried: int
    solved: int

    @property
    def standing(self) -> Standing | None:
        share = self.solved / self.tried
        if self.tried < ENOUGH_TRIES or _WEAK < share < _STRONG:
            return None
        return "strong" if share >= _STRONG else "weak"


class LevelScore(NamedTuple):
    level: str
    wins: int
    draws: int
    losses: int


def by_theme(results: Iterable[Result]) -> list[ThemeScore]:
    """The themes that have been tried, the best first."""
    tried, solved = Counter[str](), Counter[str]()
    for result in results:
        tried.update(result.themes)
        solved.update(result.themes if result.solved else ())
    scores = [ThemeScore(theme, tried[theme], solved[theme]) for theme in THEMES if tried[theme]]
    return sorted(scores, key=lambda score: (-score.solved / score.tried, -score.tried))


def by_level(connection: Connection, profile_id: int, variant: str) -> list[LevelScore]:
    """The finished games against each of the computer's levels."""
    rows = games.c
    query = (
        select(
            rows.level,
            func.count().filter(rows.result == rows.color),
            func.count().filter(rows.result == "draw"),
            func.count().filter(rows.result != "draw", rows.result != rows.color),
        )
        .where(rows.profile_id == profile_id, rows.variant == variant)
        .where(rows.source == "computer", rows.deleted_at.is_(None))
        .group_by(rows.level)
    )
    found = {row.level: LevelScore(*row) for row in connection.execute(query)}
    return [found.get(level, LevelScore(level, 0, 0, 0)) for level in LEVELS]
