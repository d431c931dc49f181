"""Why a move is bad or good, as facts about the board. Words and drawings are made from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from damka.rules import Board, Move, Square
from damka.rules.replay import board_at, replay

from .lines import passed


@dataclass(frozen=True)
class Reason:
    """The checked cause of an error, where a line alone does not show it.

    It befalls one side, the victim: the mover after the move played, or with `missed` the
    opponent after the best move.
    """

    theme: str
    line: tuple[Move, ...]
    """From the position before the move. It starts with that move, or with `missed` the best."""
    at: int
    """After how many half-moves of `line` the cause stands on the board."""
    weak: tuple[Square, ...] = ()
    """The victim's men or squares that it is about."""
    strong: tuple[Square, ...] = ()
    """The other side's men that make use of them, or a runner's route."""
    tries: tuple[tuple[Move, ...], ...] = ()
    """The victim's moves there, each with its refutation, the best first."""
    counts: tuple[int, ...] = ()
    """What was counted, first for the victim and then for the other side."""
    missed: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "line": texts_of(self.line),
            "weak": texts_of(self.weak),
            "strong": texts_of(self.strong),
            "tries": [texts_of(each) for each in self.tries],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any], board: Board) -> "Reason":
        square = board.rules.geometry.square
        there = replay(board.variant, board.fen(), data["line"][: data["at"]])
        return cls(
            theme=data["theme"],
            line=_moves(board, data["line"]),
            at=data["at"],
            weak=tuple(map(square, data["weak"])),
            strong=tuple(map(square, data["strong"])),
            tries=tuple(_moves(there, each) for each in data["tries"]),
            counts=tuple(data["counts"]),
            missed=data["missed"],
        )


@dataclass(frozen=True)
class Merit:
    """A threat that a sound move meets or makes."""

    kind: Literal["meets", "makes"]
    threat: tuple[Move, ...]
    """From `start`, as far as the gain."""

    def start(self, board: Board, move: Move) -> Board:
        """The position before the move or after it, with the side that threatens to move."""
        position = board.position if self.kind == "meets" else board.position.after(move)
        return board_at(board.rules, passed(position))

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "threat": texts_of(self.threat)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any], board: Board, move: Move) -> "Merit":
        start = cls(data["kind"], ()).start(board, move)
        return cls(data["kind"], _moves(start, data["threat"]))


def texts_of(items: Sequence[Move | Square]) -> list[str]:
    return [str(item) for item in items]


def _moves(board: Board, texts: Sequence[str]) -> tuple[Move, ...]:
    return tuple(replay(board.variant, board.fen(), texts).moves)
