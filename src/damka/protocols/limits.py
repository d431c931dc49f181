"""How long a player may think about one move."""

from dataclasses import dataclass
from typing import NamedTuple

from damka.engine.limits import MAX_SECONDS, Limits
from damka.engine.timing import time_for_move
from damka.rules import Board


class Clock(NamedTuple):
    """What a player has left, in seconds, with this move's increment already added."""

    remaining: float
    increment: float = 0
    moves_to_go: int | None = None


@dataclass(frozen=True)
class Limit:
    """Whichever is reached first ends the search. With none, the player decides."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    clock: Clock | None = None

    def __post_init__(self) -> None:
        Limits(self.time, self.depth, self.nodes)  # refuses a bad one

    def __bool__(self) -> bool:
        return any((self.time, self.depth, self.nodes, self.clock))

    def seconds(self, board: Board) -> float | None:
        """The time that Damka's engine takes under this limit, if it is a matter of time."""
        if self.clock is None:
            return self.time
        return min(time_for_move(board, *self.clock), self.time or MAX_SECONDS)
