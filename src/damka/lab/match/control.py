"""What a player is allowed over a whole game: a limit for each move, or a clock."""

import re
from dataclasses import dataclass, replace
from typing import Self

from damka.engine.limits import MAX_SECONDS
from damka.protocols.player import Clock, ForfeitError, Limit

_SECONDS = r"(\d{1,9}(?:\.\d*)?|\.\d+)"
_CLOCK = re.compile(rf"(?:([1-9]\d{{0,3}})/)?{_SECONDS}(?:\+{_SECONDS})?")


def limit_of(time: float | None, depth: int | None, nodes: int | None, clock: str | None) -> Limit:
    """A limit from options. A clock is `[MOVES/]SECONDS[+INCREMENT]`, as it stands at the start."""
    if clock is None:
        return Limit(time, depth, nodes)
    match = _CLOCK.fullmatch(clock)
    if not (match and 0 < float(match[2]) <= MAX_SECONDS and float(match[3] or 0) <= MAX_SECONDS):
        raise ValueError(f"a clock is in seconds, such as 60, 10+0.1 or 40/60, not {clock!r}")
    moves = int(match[1]) if match[1] else None
    return Limit(time, depth, nodes, Clock(float(match[2]), float(match[3] or 0), moves))


@dataclass
class Timekeeper:
    """One player's clock in one game, and the time that its real decisions took."""

    start: Limit
    clock: Clock | None
    seconds: float = 0
    decisions: int = 0

    @classmethod
    def under(cls, limit: Limit) -> Self:
        return cls(limit, limit.clock)

    def begin_move(self) -> Limit:
        """Add the increment, and say what this move is allowed."""
        if self.clock is None:
            return self.start
        self.clock = self.clock._replace(remaining=self.clock.remaining + self.clock.increment)
        return replace(self.start, clock=self.clock)

    def end_move(self, seconds: float, forced: bool) -> None:
        """Charge a move. Raises `ForfeitError` if the clock has run out."""
        if not forced:
            self.seconds += seconds
            self.decisions += 1
        if self.clock is None or self.start.clock is None:
            return
        remaining, moves = self.clock.remaining - seconds, self.clock.moves_to_go
        if remaining < 0:
            raise ForfeitError("time", f"it overstepped its clock by {-remaining:.3f} s")
        if moves == 1:
            remaining, moves = remaining + self.start.clock.remaining, self.start.clock.moves_to_go
        elif moves:
            moves -= 1
        self.clock = Clock(remaining, self.clock.increment, moves)
