"""Looking a position up in the endgame tables. `docs/endgames.md` explains what they hold.

A *label* is zero for a draw. Otherwise its top byte is one more than the half-moves to the end
(the side to move wins if those are odd), and its three low bytes are the half-moves that the win
needs of each draw count, packed as in `draws.py`.
"""

from math import comb

import numpy as np

from ..native.lowlevel import RULES, inline, jit, peek, popcount
from ..native.state import State
from ..scores import WIN
from .board import last_row, turned
from .draws import KING_MOVES, limits, within

UNKNOWN = 1 << 20
NEEDS = 0xFFFFFF
LOST = 1 << 24
"""The label of a side with no move."""
_CHOOSE = np.array([comb(n, k) for n in range(64) for k in range(8)], dtype=np.int64)


@inline
def choose(squares: int, pieces: int) -> int:
    ways: int = _CHOOSE[8 * squares + pieces]
    return ways


@inline
def men_squares(side: int) -> int:
    """Where a side's men can stand."""
    return RULES.board & ~last_row(side)


@inline
def distance_of(label: int) -> int:
    return (label >> 24) - 1


@inline
def material_of(own: int, other: int, kings: int) -> int:
    """The numbers of own men, own kings, other men and other kings, as digits in base 6."""
    own_army = 6 * popcount(own & ~kings) + popcount(own & kings)
    return 36 * own_army + 6 * popcount(other & ~kings) + popcount(other & kings)


@inline
def _append(index: int, pieces: int, squares: int) -> int:
    """Add a digit to an index: which of the ways to put that many pieces on `squares` this is."""
    index *= choose(popcount(squares), popcount(pieces))
    placed = 0
    while pieces:
        placed += 1
        index += choose(popcount(squares & (pieces & -pieces) - 1), placed)
        pieces &= pieces - 1
    return index


@jit
def index_of(own: int, other: int, kings: int, side: int) -> int:
    """The position's place in the table of its material, which has White to move."""
    if side:
        own, other, kings = turned(own), turned(other), turned(kings)
    index = _append(0, own & ~kings, men_squares(0))
    index = _append(index, other & ~kings, men_squares(1))
    free = RULES.board & ~((own | other) & ~kings)
    return _append(_append(index, own & kings, free), other & kings, free & ~own)


@jit
def look_up(s: State, own: int, other: int, kings: int, side: int) -> int:
    """The label of a position with at most five pieces, or -1 if its table is not there."""
    if not own:
        return LOST
    material = 2 * material_of(own, other, kings)
    entries, labels = s.endings[material], s.endings[material + 1]
    if not entries:
        return -1
    return peek(labels + 4 * peek(entries + 2 * index_of(own, other, kings, side), 16), 32)


@jit
def ending_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The tables' score under the draw counts at `ply`, or `UNKNOWN`."""
    label = look_up(s, own, other, kings, side)
    if label <= 0:
        return UNKNOWN if label else 0
    counts, distance = s.counts[ply], distance_of(label)
    if not within(counts + (label & NEEDS), limits(own, other, kings)):
        return UNKNOWN  # too late for the fastest win, though a man's move may restart a count
    if distance > s.ending_reach and counts & KING_MOVES >= ply:
        return UNKNOWN
    return WIN - ply - distance if distance & 1 else ply + distance - WIN
