"""What a referee needs of a player, whether it runs here or in another program."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from damka.engine.limits import MAX_SECONDS, Limits
from damka.engine.timing import time_for_move
from damka.rules import Board, Color, Move

DEFAULT_SECONDS = 1.0
"""What another program is given for a move when no limit is set."""
START_SECONDS = 90.0
"""The time to get ready, beyond the usual patience: an engine may have tables to load."""


class Clock(NamedTuple):
    """What a player has left, in seconds, with this move's increment already added."""

    remaining: float
    increment: float = 0
    moves_to_go: int | None = None


@dataclass(frozen=True)
class Limit:
    """A search ends at the first of these that is reached. With none, the player decides."""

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


class ForfeitError(Exception):
    """The player loses this game. `reason` is `crash`, `hang`, `illegal-move`, `time`,
    `refusal` or `resignation`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Player(ABC):
    """It plays one game at a time, and takes what it needs when a game starts."""

    def start_game(self, board: Board, color: Color, limit: Limit, seed: int) -> None:  # noqa: B027
        """Get ready to play `color` from this board, off the clock. May raise `ForfeitError`."""

    @abstractmethod
    def move(self, board: Board, limit: Limit) -> Move:
        """A legal move, with the board left as it was. May raise `ForfeitError`."""

    def end_game(self, board: Board, winner: Color | None) -> None:  # noqa: B027
        """Learn the result."""

    def close(self) -> None:  # noqa: B027
        """Give up every process and connection. The player can still start another game."""


def longest_wait(limit: Limit, patience: float) -> float:
    """The seconds after which a program that has not moved is taken to hang."""
    return (limit.clock.remaining if limit.clock else limit.time or 0) + patience
