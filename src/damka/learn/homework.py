"""A pupil's work on one task of homework.

A task is made of items, each with a key: the exercises of a step or a lesson, puzzles, or games.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Kind = Literal["step", "puzzles", "lesson", "games", "wins"]
"""`games` are to be played against the computer, and `wins` to be won."""
GAME_KINDS: tuple[Kind, ...] = ("games", "wins")

State = Literal["new", "begun", "done", "first_try"]


@dataclass(slots=True)
class Work:
    solved: list[str] = field(default_factory=list)
    """The items that are done."""
    slipped: list[str] = field(default_factory=list)
    """Those with a wrong move or help before they were done, and games that failed to be won."""
    wrong_moves: int = 0
    """How many different ones."""
    solved_at: datetime | None = None
    """When the last of `solved` was done."""
    lines: dict[str, list[str]] = field(default_factory=dict)
    """For an item under way, the moves that were judged right so far, with the replies."""

    def solve(self, key: str, now: datetime) -> None:
        self.solved.append(key)
        self.solved_at = now
        self.lines.pop(key, None)

    def slip(self, key: str) -> None:
        if key not in self.slipped:
            self.slipped.append(key)

    def has_reached(self, key: str, moves: Sequence[str]) -> bool:
        """Whether these moves were all judged right, or given as replies."""
        return self.lines.get(key, [])[: len(moves)] == list(moves)

    def state_of(self, key: str) -> State:
        if key in self.solved:
            return "done" if key in self.slipped else "first_try"
        return "begun" if key in self.slipped else "new"

    def tally(self, keys: Collection[str] | None, total: int) -> tuple[int, State]:
        """How many items are done, and the whole task's state. Games have no `keys` beforehand.

        An exercise that has since been changed or removed has lost its key, and no longer counts.
        """
        solved, slipped = self.solved, self.slipped
        if keys is not None:
            solved = [key for key in solved if key in keys]
            slipped = [key for key in slipped if key in keys]
        if 0 < total <= len(solved):
            return total, "done" if slipped else "first_try"
        return len(solved), "begun" if solved or slipped else "new"
