"""What a search finds."""

from dataclasses import dataclass
from typing import Literal

from damka.rules import Move


@dataclass(frozen=True)
class Line:
    """A move with the best play after it, and its score for the side to move."""

    score: int
    moves: list[Move]


@dataclass(frozen=True)
class Analysis:
    """The best lines, best first. There are none where the side to move has no move."""

    score: int
    """In hundredths of a man, for the side to move. A proven win or loss is beyond ±9000."""
    lines: list[Line]
    depth: int
    nodes: int
    seconds: float

    @property
    def best(self) -> Move | None:
        return self.lines[0].moves[0] if self.lines else None


@dataclass(frozen=True)
class Ending:
    """The result with best play, for the side to move."""

    result: Literal["win", "draw", "loss"]
    half_moves: int | None
    """To the end of the game, unless it is a draw."""
