"""Which weight stands where in the one array that the evaluation reads.

Everything is seen by the side to move, from the bottom of the board. A *band* is two rows, and a
*strip* four columns, starting at an even one. A *region* is three bands of a strip, at the top or
the bottom of the board: 12 dark squares, each empty or with a man of either side on it. Its index
reads them as digits in base 3, lowest first, in the order of their numbers.
"""

from functools import cache
from math import prod

REGION_SIZE = 3**12
BAND_BITS = 10
UNIT = 4
"""Weights are in quarters of a point, and a man is about 100 points."""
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
"""The shapes of the tables beside the regions. A weight packs a middlegame and an ending value."""
SCALE_SHAPE = (*_ARMY, *_ARMY)
"""How much of a lead counts, by the leader's men and kings and the other side's."""
FEATURE_COLUMNS = 24
"""More than the most weights that one position reads."""


class Layout:
    """The offsets of the tables, for one size of board."""

    def __init__(self, size: int) -> None:
        self.bands = size // 2
        self.strips = size // 2 - 1
        self.regions = 2 * self.strips
        """The top ones from left to right, then the bottom ones."""
        self.full_board = size * self.strips
        """The pieces at the start, where the middlegame weights count in full."""
        self.terms: dict[str, int] = {}
        offset = 0
        for name, shape in TERMS.items():
            self.terms[name] = offset
            offset += prod(shape)
        self.terms_size = self.scale = offset
        self.first_region = self.scale + prod(SCALE_SHAPE)
        self.size = self.first_region + self.regions * REGION_SIZE


@cache
def layout(size: int) -> Layout:
    return Layout(size)
