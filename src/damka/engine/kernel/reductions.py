"""Extensions and reductions: how deep each move is searched. Matches tuned the constants."""

from math import log

import numpy as np

from ..native.lowlevel import inline
from .ordering import MAX_HISTORY_SCORE, history_of

# Late-move reductions, in hundredths of a half-move.
_BY_DEPTH_AND_PLACE = np.array(
    [
        int(30 + 45 * log(max(depth, 1)) * log(tried + 1))
        for depth in range(32)
        for tried in range(16)
    ],
    dtype=np.int64,
)
_LESS_ON_PV = 100
_LESS_BY_HISTORY = 130


@inline
def is_forced(count: int, capturing: bool) -> bool:
    """The single-reply extension: an only move, or one of two captures, costs no depth. That is
    what finds long combinations."""
    return count <= (2 if capturing else 1)


@inline
def internal_iterative_reduction(depth: int) -> int:
    """The depth for a position with no move in the transposition table. Earlier iterations found
    no good move there, so it is probably unimportant."""
    return depth - 1 if depth >= 4 else depth


@inline
def late_move_reduction(depth: int, tried: int, rank: int, capturing: bool, is_pv: bool) -> int:
    """By how many half-moves a move is reduced after `tried` others. It is searched again at full
    depth if it then beats alpha."""
    if capturing:
        return 1 if depth > 2 else 0
    if depth < 2 or tried <= is_pv:
        return 0
    hundredths: int = _BY_DEPTH_AND_PLACE[16 * min(depth, 31) + min(tried, 15)]
    hundredths -= is_pv * _LESS_ON_PV + history_of(rank) * _LESS_BY_HISTORY // MAX_HISTORY_SCORE
    return max(0, hundredths // 100)


@inline
def root_reduction(depth: int, place: int) -> int:
    """The late-move reduction at the root. `place` counts from the first move that is not in one
    of the best lines."""
    return (1 if depth > 2 and place > 2 else 0) + (1 if depth > 4 and place > 0 else 0)
