"""The dark squares of a board, their names and their diagonals.

Square (row, col) is bit `(11 * row + col - 1) // 2` of a bitboard, on either board: 8x8 is a
corner of the 10x10 layout. One unused bit after every two rows makes each diagonal step a shift
by 5 or 6 that cannot wrap round an edge. The engine's kernel uses the same layout.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

FILES = "abcdefgh"
DIRECTIONS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Square(int):
    """A square's number, from 1 at the top left. It prints as its name: `32`, or `c3` on 8x8."""

    size: int
    name: str
    row: int
    col: int
    bit: int
    rays: tuple[tuple["Square", ...], ...]
    """The squares along each of `DIRECTIONS`, nearest first."""

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return _square, (self.size, int(self))


class Geometry:
    """The squares of one size of board. Get it from `geometry(size)` or a rule set."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.algebraic = size == len(FILES)
        cells = [(row, col) for row in range(size) for col in range(size) if (row + col) % 2]
        self.squares = tuple(self._make(number, *cell) for number, cell in enumerate(cells, 1))
        self._by_cell = dict(zip(cells, self.squares, strict=True))
        self._by_name = {name: s for s in self.squares for name in (s.name, str(int(s)))}
        self.by_bit = {square.bit: square for square in self.squares}
        for square in self.squares:
            square.rays = tuple(self._ray(square, *direction) for direction in DIRECTIONS)
        self.mask = sum(self.by_bit)
        self.rows = tuple(sum(s.bit for s in self.squares if s.row == r) for r in range(size))
        self.crowning_row = {"white": self.rows[0], "black": self.rows[-1]}
        self.long_diagonal = sum(s.bit for s in self.squares if s.row + s.col == size - 1)

    def __reduce__(self) -> tuple[Any, ...]:
        return geometry, (self.size,)

    def square(self, name: str | int) -> Square:
        """The square of that name or number. Raises `ValueError` if there is none."""
        found = self.find(str(name))
        if found is None:
            raise ValueError(f"{name} is not a playing square of the {self.size}x{self.size} board")
        return found

    def find(self, name: str) -> Square | None:
        """The square of that lower-case name or number, leading zeros allowed, if there is one."""
        return self._by_name.get(name.lstrip("0"))

    def at(self, row: int, col: int) -> Square | None:
        """The square at (row, col) from the top left, or None if that is light or off the board."""
        return self._by_cell.get((row, col))

    def squares_of(self, bits: int) -> Iterator[Square]:
        """The squares of a bitboard, in the order of their numbers."""
        while bits:
            lowest = bits & -bits
            yield self.by_bit[lowest]
            bits ^= lowest

    def opposite(self, square: Square) -> Square:
        """Where a square lies when the board is turned round."""
        return self.squares[-square]

    def _make(self, number: int, row: int, col: int) -> Square:
        square = Square(number)
        square.size, square.row, square.col = self.size, row, col
        square.name = f"{FILES[col]}{self.size - row}" if self.algebraic else str(number)
        square.bit = 1 << (11 * row + col - 1) // 2
        return square

    def _ray(self, start: Square, down: int, right: int) -> tuple[Square, ...]:
        steps = (self.at(start.row + n * down, start.col + n * right) for n in range(1, self.size))
        return tuple(square for square in steps if square is not None)


@cache
def geometry(size: int) -> Geometry:
    return Geometry(size)


def _square(size: int, number: int) -> Square:
    return geometry(size).squares[number - 1]
