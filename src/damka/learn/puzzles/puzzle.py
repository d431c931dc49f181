"""A position with one right line."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Any, Literal

from damka import pdn
from damka.coach import Verdict
from damka.coach.lines import cut_at_gain
from damka.coach.themes import themes_of
from damka.learn.solving import Problem

Kind = Literal["shot", "piece", "breakthrough", "sound-move"]

ID_LENGTH = 8
MISTAKE_ID_LENGTH = 12
"""Longer, so that a mistake never takes the id of a shipped puzzle."""
_SACRIFICES = {"two-for-one", "three-for-one", "shot"}
_WAYS = {"breakthrough", "majority", "free-move", "turkish-stroke"}
"""The themes that a breakthrough may have and still be nothing else."""


@dataclass(frozen=True)
class Puzzle(Problem):
    id: str
    themes: tuple[str, ...]
    """The coach's ids, the most telling first."""
    rating: int | None
    """The first estimate. A player's own mistake has none."""

    @property
    def length(self) -> int:
        """In the solver's moves."""
        return (len(self.solution) + 1) // 2

    @property
    def pieces(self) -> int:
        return self.fen.count(",") + 2

    @property
    def kind(self) -> Kind:
        """A sacrifice that wins material, a way to a king, or a piece won by other means.

        Where a player has blundered, there may be nothing to win, and only a sound move to find.
        """
        if not self.themes and not cut_at_gain(self.board(), self.line()):
            return "sound-move"
        if _SACRIFICES.intersection(self.themes):
            return "shot"
        return (
            "breakthrough"
            if "breakthrough" in self.themes and _WAYS.issuperset(self.themes)
            else "piece"
        )

    def as_game(self) -> pdn.Game:
        tags = {"PuzzleId": self.id, "Themes": " ".join(self.themes), "Rating": str(self.rating)}
        return pdn.Game.from_board(self.board(self.solution), {"Event": f"Puzzle {self.id}"} | tags)

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id} | vars(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Puzzle":
        solution, themes = tuple(data["solution"]), tuple(data["themes"])
        return cls(data["variant"], data["fen"], solution, data["id"], themes, data["rating"])

    @classmethod
    def of_mistake(cls, verdict: Verdict) -> "Puzzle":
        """The position before a player's error, with the coach's better line as its solution."""
        variant, fen, line = verdict.variant, verdict.fen, verdict.solution
        own_id = puzzle_id(variant, fen, MISTAKE_ID_LENGTH)
        themes = themes_of(verdict.board(), line) if verdict.shot else ()
        return cls(variant, fen, tuple(map(str, line)), own_id, themes, None)


def puzzle_id(variant: str, fen: str, length: int = ID_LENGTH) -> str:
    """An id that depends on the position alone, so that it lasts from one mining to the next."""
    digest = hashlib.sha256(f"{variant} {fen}".encode()).digest()
    return base64.b32encode(digest).decode().lower()[:length]
