"""Which weight stands where in the one array that the evaluation reads.

The array is a list of *rows* of `LANES` 16-bit numbers, a cache line each. A position picks some
rows and adds them up. The first two lanes of the sum are a middlegame and an ending score; the
others are the hidden units of a small network. One more row, a *head*, says how much each counts.

Everything is seen by the side to move, from the bottom of the board. A *band* is two rows of the
board, and a *strip* four columns, starting at an even one. A *window* is two bands of a strip: 8
dark squares, each empty or with a man of either side on it. Its index reads them as digits in base
3, lowest first, in the order of their numbers.
"""

from functools import cache
from math import ceil, prod

LANES = 32
LINEAR_LANES = 2
BAND_SIZE = 3**4
WINDOW_SIZE = BAND_SIZE**2
BAND_BITS = 10
UNIT = 4
"""The linear lanes are in quarters of a point, and a man is about 100 points."""
FULL_HEAD = 256
"""The head's value with which a lane counts once."""
FULL_SCALE = 256
MEN_COUNTED = 20
KINGS_COUNTED = 3
MOVES_COUNTED = 15
KING_MOVES_COUNTED = 31
SKEW_COUNTED = 15
_ARMY = (MEN_COUNTED + 1, KINGS_COUNTED + 1)

TERMS = {
    # own men and kings, the other side's, and who has the opposition
    "material": (*_ARMY, *_ARMY, 2),
    # each side's moves of men that do not step in front of an enemy man
    "mobility": (MOVES_COUNTED + 1, MOVES_COUNTED + 1),
    # how far each side's men lean to the left or the right
    "skew": (2 * SKEW_COUNTED + 1, 2 * SKEW_COUNTED + 1),
    # whose king, whether the opponent has one too, and its square's bit
    "king_square": (2, 2, 64),
    # whose kings, whether the opponent has one too, and the safe squares that they reach
    "king_reach": (2, 2, KING_MOVES_COUNTED + 1),
}
"""The shapes of the tables beside the windows, in rows."""
KING_CASES = 4
"""Heads differ by the number of pieces, and by who has a king: none, the mover, the other, both."""
SCALE_SHAPE = (*_ARMY, *_ARMY)
"""How much of a lead counts, by the leader's men and kings and the other side's."""
FEATURE_COLUMNS = 32
"""More than the most rows that one position reads."""


class Layout:
    """The offsets of the tables, in rows, for one size of board."""

    def __init__(self, size: int) -> None:
        self.bands = size // 2
        self.strips = size // 2 - 1
        self.windows = (self.bands - 1) * self.strips
        """From left to right, and then from top to bottom."""
        self.full_board = size * self.strips
        """The pieces at the start, where the middlegame score counts in full."""
        self.terms: dict[str, int] = {}
        offset = 0
        for name, shape in TERMS.items():
            self.terms[name] = offset
            offset += prod(shape)
        self.terms_size = self.first_window = offset
        self.heads = self.first_window + self.windows * WINDOW_SIZE
        self.scale = self.heads + KING_CASES * (self.full_board + 1)
        self.size = self.scale + ceil(prod(SCALE_SHAPE) / LANES)


@cache
def layout(size: int) -> Layout:
    return Layout(size)
