"""Where the pieces stand and whose move it is."""

from typing import Literal, NamedTuple

from .geometry import Geometry, Square
from .move import Move

Color = Literal["white", "black"]
Piece = Literal["w", "W", "b", "B"]


def opponent(color: Color) -> Color:
    return "black" if color == "white" else "white"


class Position(NamedTuple):
    """An immutable value, in bitboards. The game's history lives in `Board`."""

    white: int
    black: int
    kings: int
    turn: Color

    @classmethod
    def start(cls, geometry: Geometry) -> "Position":
        rows = geometry.size // 2 - 1
        return cls(sum(geometry.rows[-rows:]), sum(geometry.rows[:rows]), 0, "white")

    @property
    def own(self) -> int:
        """The pieces of the side to move."""
        return self.white if self.turn == "white" else self.black

    @property
    def other(self) -> int:
        """The pieces of the side that is not to move."""
        return self.black if self.turn == "white" else self.white

    def piece_at(self, square: Square) -> Piece | None:
        """`w` or `b` for a man, a capital for a king, None for an empty square."""
        if square.bit & self.white:
            return "W" if square.bit & self.kings else "w"
        if square.bit & self.black:
            return "B" if square.bit & self.kings else "b"
        return None

    def after(self, move: Move) -> "Position":
        """The position that a move leads to. The move must be legal here: this does not check."""
        white, black, kings, turn = self
        start, end, captured = move.key
        if kings & start or move.crowned_at is not None:
            kings = kings & ~start | end
        if turn == "white":
            return Position(white ^ start | end, black ^ captured, kings & ~captured, "black")
        return Position(white ^ captured, black ^ start | end, kings & ~captured, "white")

    def mirrored(self, geometry: Geometry) -> "Position":
        """The same position with the board turned round and the colours exchanged."""

        def turned(bits: int) -> int:
            return sum(geometry.opposite(square).bit for square in geometry.squares_of(bits))

        white, black, kings, turn = self
        return Position(turned(black), turned(white), turned(kings), opponent(turn))
