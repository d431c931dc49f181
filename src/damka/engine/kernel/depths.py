"""How deep the search follows each move. The constants were tuned by matches."""

from math import log

import numpy as np

from ..native.lowlevel import inline
from .ordering import FULL_MERIT, merit_of

# Reductions, in hundredths of a half-move.
_BY_DEPTH_AND_PLACE = np.array(
    [
        int(30 + 45 * log(max(depth, 1)) * log(tried + 1))
        for depth in range(32)
        for tried in range(16)
    ],
    dtype=np.int64,
)
_SPARED_ON_BEST_LINE = 100
_SPARED_BY_MERIT = 130


@inline
def is_forced(count: int, capturing: bool) -> bool:
    """An only move, or one of two captures, costs no depth. That finds long combinations."""
    return count <= (2 if capturing else 1)


@inline
def unguided(depth: int) -> int:
    """The depth for a position with no stored move: it has not mattered so far."""
    return depth - 1 if depth >= 4 else depth


@inline
def reduction(depth: int, tried: int, rank: int, capturing: bool, principal: bool) -> int:
    """How much less deep a move after the first is searched, until it looks like the best."""
    if capturing:
        return 1 if depth > 2 else 0
    if depth < 2 or tried <= principal:
        return 0
    hundredths: int = _BY_DEPTH_AND_PLACE[16 * min(depth, 31) + min(tried, 15)]
    hundredths -= principal * _SPARED_ON_BEST_LINE + merit_of(rank) * _SPARED_BY_MERIT // FULL_MERIT
    return max(0, hundredths // 100)


@inline
def root_reduction(depth: int, place: int) -> int:
    """The same at the root, by a move's place among those that are not in the best lines."""
    return (1 if depth > 2 and place > 2 else 0) + (1 if depth > 4 and place > 0 else 0)
