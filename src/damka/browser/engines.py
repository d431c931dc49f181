"""The one engine of a tab."""

import math
from collections.abc import Callable
from functools import cached_property
from time import perf_counter
from typing import TypeVar

from damka.app.context import Priority, Task
from damka.engine import Engine
from damka.rules import Board

T = TypeVar("T")

_HASH_MB = 16
_USUAL_SPEED = 2_000_000
"""In nodes a second. On a slower device the coach's searches shrink, to take no longer."""
_TRIAL_NODES = 30_000


class TabEngine:
    """An `Engines` whose work runs at once, since nothing else can while it does."""

    def __init__(self) -> None:
        self._load: float | None = None

    @cached_property
    def engine(self) -> Engine:
        return Engine(hash_mb=_HASH_MB)

    def run(self, work: Callable[[Task], T], variant: str, priority: Priority, owner: int) -> T:
        """The computer's move and analysis are limited by time, or are short on any device."""
        is_timed = priority in (Priority.MOVE, Priority.ANALYSIS)
        return work(Task(self.engine, load=1 if is_timed else self._slowness(variant)))

    def _slowness(self, variant: str) -> float:
        if self._load is None:
            # The first search loads the engine's files, and the browser is still compiling.
            speed = max(self._speed(Board(variant)) for _ in range(3))
            self._load = math.sqrt(max(1, _USUAL_SPEED / speed))
        return self._load

    def _speed(self, board: Board) -> float:
        started = perf_counter()
        nodes = self.engine.analyse(board, nodes=_TRIAL_NODES).nodes
        return nodes / max(perf_counter() - started, 1e-3)
