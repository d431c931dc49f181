"""The graded path: stages that take up the course's tactics in the course's order."""

from dataclasses import dataclass

from damka.coach.texts import Text
from damka.coach.themes import THEMES

from .puzzle import Kind, Puzzle


@dataclass(frozen=True)
class Stage:
    title: Text
    step: str
    """The step of the course that teaches it."""
    size: int
    themes: tuple[str, ...]
    """Each of its puzzles has one of these."""
    kinds: tuple[Kind, ...]

    def admits(self, puzzle: Puzzle) -> bool:
        return puzzle.kind in self.kinds and any(theme in self.themes for theme in puzzle.themes)


def _of_theme(theme: str, step: str, size: int, *kinds: Kind) -> Stage:
    return Stage(THEMES[theme].name, step, size, (theme,), kinds)


STAGES = (
    _of_theme("two-for-one", "two-for-one", 8, "shot"),
    _of_theme("three-for-one", "three-for-one", 6, "shot"),
    _of_theme("breakthrough", "breakthrough", 8, "breakthrough"),
    Stage(
        Text(en="Winning a piece", ru="Выигрыш шашки"),
        "centre",
        9,
        ("fork", "attack"),
        ("piece",),
    ),
    _of_theme("free-move", "flank", 5, "shot"),
    _of_theme("king-trap", "king-ending", 4, "shot", "piece"),
    Stage(
        Text(en="Long combinations", ru="Большие комбинации"), "landing", 10, ("shot",), ("shot",)
    ),
)
PLACES = tuple(stage for stage in STAGES for _ in range(stage.size))
"""The stage of each puzzle of the path."""
