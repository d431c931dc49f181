"""What the coach thinks of one move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from damka.rules import Board, Color, Move
from damka.rules.replay import replay

from . import explanations
from .grades import ERRORS, Grade
from .lines import Variation, cut_at_gain
from .named_shots import named_shots_in
from .reasons import Merit, Reason
from .texts import in_both, language_of
from .themes import point_of, themes_in

VERSION = 1


class Scores(NamedTuple):
    """What a grade was made from, for the mover. A review needs it to mend the grade."""

    best: int
    played: int
    rival: int
    """Of the best move but the one played."""
    nodes: int
    """The size of one search."""


@dataclass(frozen=True)
class Verdict:
    """A graded move, with the lines that show why."""

    variant: str
    fen: str
    """The position before the move."""
    move: Move
    grade: Grade
    best: Move
    refutation: list[Move]
    """How the opponent answers an error, from the position after it. Empty for a sound move."""
    better: list[Move]
    """The best line, from the position before the move. It starts with `best`."""
    chances_before: float
    """The result that the mover could expect, from 0 for a loss to 1 for a win."""
    chances_after: float
    punished: bool = False
    """Whether `refutation` ends with a gain for the opponent that `best` would have avoided."""
    shot: Literal["missed", "found"] | None = None
    """Whether `better` gains something by force, and whether the move played is that one."""
    clear: bool = False
    """Whether every move but `best` is at least a mistake."""
    decided: bool = False
    """Whether the move gave something away, but in a game already lost or still easily won."""
    reason: Reason | None = None
    """The cause of an error, where neither line shows it by itself."""
    merit: Merit | None = None
    scores: Scores | None = None
    """None in the first stored verdicts."""
    settled: bool = False
    """Whether a review has held it against the rest of the game."""

    def explain(self, language: str = "en", *, personal: bool = True) -> str:
        """A sentence or two on what happens, in `en` or `ru`. It keeps the better move back.

        The mover is "you", or with `personal=False` White or Black.
        """
        return explanations.explain(self, language_of(language), personal)

    def advise(self, language: str = "en", *, personal: bool = True) -> str:
        """The better move and what it gains. Empty if the move played was best or forced."""
        return explanations.advise(self, language_of(language), personal)

    def board(self) -> Board:
        """A new board at the position before the move."""
        return Board(self.variant, self.fen)

    @property
    def color(self) -> Color:
        """The side that made the move."""
        return "white" if self.fen.startswith("W") else "black"

    @property
    def themes(self) -> tuple[str, ...]:
        """The checked causes that `explain` speaks of, the most telling first.

        The name of a standard shot comes after the general ones.
        """
        if self.reason:
            return (self.reason.theme,)
        if self.punished:
            line = Variation.of(self.board(), [self.move, *self.refutation]).after_first()
        else:
            line = Variation.of(self.board(), self.better if self.shot else [])
        point = point_of(line)
        themes = themes_in(point) + named_shots_in(point)
        # A piece hangs too if it is lost at the end of a run of captures.
        only_captures = self.punished and all(move.captured for move in self.refutation)
        return themes or (("hanging",) if only_captures else ())

    @property
    def cause(self) -> str | None:
        """The idea to learn from an error: its first theme."""
        return next(iter(self.themes), None) if self.grade in ERRORS else None

    @property
    def is_routine(self) -> bool:
        """Whether the move is sound, and there is nothing more to say of it."""
        is_only_move = self.clear and self.grade == "best"
        return not (self.grade in ERRORS or self.shot or self.merit or is_only_move)

    @property
    def solution(self) -> list[Move]:
        """A shot as far as its gain, or else just the best move."""
        return list(cut_at_gain(self.board(), self.better if self.shot else [])) or [self.best]

    @property
    def makes_puzzle(self) -> bool:
        """Whether this is a blunder, or a missed shot that was clearly the one right move."""
        return self.grade == "blunder" or (self.clear and self.shot == "missed")

    def to_json(self) -> dict[str, Any]:
        """Plain data that `from_json` of this and every later release can read."""
        return {
            "version": VERSION,
            **{name: getattr(self, name) for name in _PLAIN},
            "move": str(self.move),
            "best": str(self.best),
            "refutation": [str(move) for move in self.refutation],
            "better": [str(move) for move in self.better],
            "reason": self.reason and self.reason.to_json(),
            "merit": self.merit and self.merit.to_json(),
            "scores": self.scores,
            "settled": self.settled,
            "themes": list(self.themes),
            "text": in_both(self.explain),
            "advice": in_both(self.advise),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Verdict":
        """Read what `to_json` wrote. Raises `ValueError` for anything else."""
        if data.get("version") != VERSION:
            raise ValueError(f"this release cannot read a verdict of version {data.get('version')}")
        try:
            start = data["variant"], data["fen"]
            move, *refutation = replay(*start, [data["move"], *data["refutation"]]).moves
            board = Board(*start)
            reason, merit, scores = (data.get(name) for name in ("reason", "merit", "scores"))
            return cls(
                reason=Reason.from_json(reason, board) if reason else None,
                merit=Merit.from_json(merit, board, move) if merit else None,
                scores=Scores(*scores) if scores else None,
                # A review that was whole before there was hindsight is left as it is.
                settled=data.get("settled", True),
                move=move,
                best=board.parse(data["best"]),
                refutation=refutation,
                better=replay(*start, data["better"]).moves,
                **{name: data[name] for name in _PLAIN},
            )
        except KeyError as missing:
            raise ValueError(f"the verdict has no {missing}") from None


_PLAIN = (
    "variant",
    "fen",
    "grade",
    "chances_before",
    "chances_after",
    "punished",
    "shot",
    "clear",
    "decided",
)
