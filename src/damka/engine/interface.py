"""All that the coach, the course and the app know of an engine. It needs no compiled code."""

from collections.abc import Callable, Iterable
from typing import Protocol

from damka.rules import Board, Move

from .results import Analysis, Ending, Line
from .stop import Stop

__all__ = ["Analysis", "Ending", "Line", "Searcher", "Stop"]


class Searcher(Protocol):
    """`damka.Engine` is one, and documents these methods."""

    def play(
        self, board: Board, level: str, *, time: float | None = None, stop: Stop | None = None
    ) -> Move: ...

    def analyse(
        self,
        board: Board,
        *,
        time: float | None = None,
        nodes: int | None = None,
        lines: int = 1,
        moves: Iterable[Move] | None = None,
        stop: Stop | None = None,
        on_depth: Callable[[Analysis], object] | None = None,
    ) -> Analysis: ...

    def probe(self, board: Board) -> Ending | None: ...

    def clear(self) -> None: ...
