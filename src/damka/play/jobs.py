"""One piece of engine work, as its submitter and its worker see it."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, Protocol, TypeVar

from damka.engine import Engine, Stop

T = TypeVar("T")

SHORTEST_SEARCH = 0.01


class Priority(IntEnum):
    MOVE = 0
    """The computer's move in a live game."""
    ANSWER = 1
    """A short search that somebody is waiting for."""
    ANALYSIS = 2
    """A long search, which is stopped early when other work needs its thread."""
    BACKGROUND = 3
    """A short search that nobody is waiting for."""


class BusyError(Exception):
    """The queue has no room or no time for this work now."""

    retry_after = 2


class EngineFailedError(Exception):
    """The kernel could not be prepared; the log says why."""


class Meter(Protocol):
    """Counts the engine time of each owner. It is called on the engine's thread."""

    def check(self, owner: int) -> None:
        """Raise to refuse work that is about to start."""

    def charge(self, owner: int, seconds: float) -> None: ...


@dataclass(frozen=True)
class Task:
    """What running work is given. The engine is its own until it returns."""

    engine: Engine
    stop: Stop
    emit: Callable[[Any], None]
    load: float

    def seconds(self, wanted: float) -> float:
        """The time to think: `wanted`, or less when other work is waiting."""
        return min(wanted, max(SHORTEST_SEARCH, wanted / self.load))


@dataclass(eq=False)
class Job(Generic[T]):
    """Work that was submitted."""

    work: Callable[[Task], T]
    variant: str
    priority: Priority
    owner: int | None
    patience: float
    emit: Callable[[Any], None]
    future: Future[T] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)
    """When it began to wait, or to run."""
    stop: Stop = field(default_factory=Stop)

    def result(self) -> T:
        """Wait for what the work returns or raises."""
        return self.future.result()

    def cancel(self) -> None:
        """Drop the job if it is waiting, and stop its search if it is running."""
        if not self.future.cancel():
            self.stop.set()
