"""What a search finds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from damka.rules import Board, Move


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


def move_endings(
    board: Board, probe: Callable[[Board], Ending | None]
) -> dict[Move, Ending | None]:
    """Every legal move with its result and distance, for the side that makes it.

    The best come first: the fastest wins, the moves that `probe` has no answer for, the draws, and
    then the slowest losses.
    """
    ahead, endings = board.copy(), {}
    for move in board.legal_moves:
        ahead.push(move)
        reply = probe(ahead)
        ahead.pop()
        if reply and reply.half_moves is not None:
            reply = Ending("win" if reply.result == "loss" else "loss", reply.half_moves + 1)
        endings[move] = reply
    return dict(sorted(endings.items(), key=lambda each: _rank(each[1])))


def _rank(ending: Ending | None) -> tuple[int, int]:
    if ending is None:
        return 1, 0
    length = ending.half_moves or 0
    return {"win": (0, length), "draw": (2, 0), "loss": (3, -length)}[ending.result]
