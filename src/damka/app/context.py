"""What the use cases are handed by whoever runs them."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import IntEnum
from threading import Lock
from typing import Protocol, TypeVar

from damka.coach.searches import NODES, Searches
from damka.coach.weighing import Preparation
from damka.engine.interface import Searcher, Stop
from damka.play.game import Game
from damka.store.database import Database

T = TypeVar("T")

SHORTEST_SEARCH = 0.01
"""In seconds."""
FEWEST_NODES = NODES // 16
MOST_GAMES = 500_000


class Priority(IntEnum):
    MOVE = 0
    """The computer's move in a live game."""
    VERDICT = 1
    """The coach's word on a move, which the game is waiting for."""
    ANSWER = 2
    """A short search that a request is waiting for."""
    ANALYSIS = 3
    """A long search, which is stopped early when other work needs its thread."""
    BACKGROUND = 4
    """A short search that nobody is waiting for."""


@dataclass(frozen=True)
class Task:
    """What a piece of engine work is given. The engine is its own until it returns."""

    engine: Searcher
    stop: Stop | None = None
    load: float = 1
    """Above 1 when other work is waiting, and searches should be shorter."""

    def seconds(self, wanted: float) -> float:
        return min(wanted, max(SHORTEST_SEARCH, wanted / self.load))

    def searches(self) -> Searches:
        """The coach's searches. They shrink faster than the load grows, to keep waits short."""
        return Searches(self.engine, max(FEWEST_NODES, round(NODES / self.load**2)), self.stop)


class Engines(Protocol):
    def run(self, work: Callable[[Task], T], variant: str, priority: Priority, owner: int) -> T:
        """What `work` returns, once an engine has been free for it. `owner` is a profile's id."""


class Preparations:
    """What the coach has worked out on each player's time, for the latest games of this process."""

    _MOST = 512

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Preparation] = OrderedDict()
        self._lock = Lock()

    def get(self, game_id: str) -> Preparation | None:
        return self._kept.get(game_id)

    def keep(self, game: Game, preparation: Preparation | None) -> None:
        if preparation is not None:
            with self._lock:
                self._kept[game.id] = preparation
                self._kept.move_to_end(game.id)
                if len(self._kept) > self._MOST:
                    self._kept.popitem(last=False)


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class App:
    db: Database
    engines: Engines
    announce: Callable[[Game], None]
    """Is given each version of a game once it is stored, and must not change it."""
    now: Callable[[], datetime] = utc_now
    public: bool = False
    """Whether strangers share it, as guests and accounts, or one computer's profiles do."""
    most_games: int = MOST_GAMES
    """In one library, and so in one file to import."""
    prepared: Preparations = field(default_factory=Preparations)

    def search(self, question: Callable[[Searches], T], variant: str, owner: int) -> T:
        """Wait for the answer to a question that needs a few of the coach's searches."""
        return self.engines.run(
            lambda task: question(task.searches()), variant, Priority.ANSWER, owner
        )
