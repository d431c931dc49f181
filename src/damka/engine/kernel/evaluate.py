"""The evaluation: a small network on patterns of men, laid out as `engine/layout.py` says."""

import numpy as np

from .. import layout
from ..layout import (
    BAND_BITS,
    BAND_SIZE,
    FULL_HEAD,
    FULL_SCALE,
    KING_MOVES_COUNTED,
    KINGS_COUNTED,
    LANES,
    MEN_COUNTED,
    MOVES_COUNTED,
    SKEW_COUNTED,
    UNIT,
    WINDOW_SIZE,
)
from ..native.lanes import Lanes, add_row, apply_head, no_lanes
from ..native.lowlevel import RULES, inline, jit, lowest_index, popcount
from ..native.state import State
from ..scores import MAX_ESTIMATE
from .board import turned
from .movegen import slide

_LARGEST = layout.layout(10)
"""The terms and the first window stand at the same rows for every board, and a smaller board
leaves the last strips of `_DIGITS` unread."""
_FIRST_WINDOW = _LARGEST.first_window
_MATERIAL, _MOBILITY, _SKEW, _KING_SQUARE, _KING_REACH = _LARGEST.terms.values()
_ARMIES = (MEN_COUNTED + 1) * (KINGS_COUNTED + 1)
_SURPLUS_PIECE = 150
"""What a piece is worth beyond those that the material table counts."""

_DIGITS = np.array(
    [
        sum(
            (bits >> strip + offset & 1) * 3**place << 16 * strip
            for strip in range(_LARGEST.strips)
            for place, offset in enumerate((0, 1, 5, 6))
        )
        for bits in range(1 << BAND_BITS)
    ],
    dtype=np.int64,
)
"""For the men of one band, each strip's four squares as a number in base 3, 16 bits apart.
One look-up does the work of `pext`, which many processors lack."""


@inline
def _add(s: State, total: Lanes, row: int, recording: bool) -> Lanes:
    """Add a row; or, for fitting, only note it in `State.moves`."""
    if recording:
        s.moves[s.list_end] = row
        s.list_end += 1
        return total
    return add_row(total, s.weights, row)


@inline
def _band(men: int, enemies: int, band: int) -> int:
    mask = (1 << BAND_BITS) - 1
    digits: int = _DIGITS[men >> 11 * band & mask] + 2 * _DIGITS[enemies >> 11 * band & mask]
    return digits


@inline
def _windows(s: State, men: int, enemies: int, recording: bool) -> Lanes:
    total = no_lanes()
    upper = _band(men, enemies, 0)
    for band in range(RULES.bands - 1):
        lower = _band(men, enemies, band + 1)
        indexes = upper + BAND_SIZE * lower
        for strip in range(RULES.strips):
            table = _FIRST_WINDOW + (band * RULES.strips + strip) * WINDOW_SIZE
            total = _add(s, total, table + (indexes >> 16 * strip & 0xFFFF), recording)
        upper = lower
    return total


@inline
def army(pieces: int, kings: int) -> int:
    """A side's men and kings as one index."""
    men = min(popcount(pieces & ~kings), MEN_COUNTED)
    return men * (KINGS_COUNTED + 1) + min(popcount(pieces & kings), KINGS_COUNTED)


@inline
def _skew(men: int) -> int:
    left = popcount(men & RULES.left_wing) + popcount(men & RULES.left_edge)
    right = popcount(men & RULES.right_wing) + popcount(men & RULES.right_edge)
    return max(-SKEW_COUNTED, min(SKEW_COUNTED, left - right)) + SKEW_COUNTED


@inline
def _attacked(men: int, empty: int) -> int:
    """The squares on which those men could jump a piece."""
    across_5 = men << 5 & empty >> 5 | men >> 5 & empty << 5
    return across_5 | men << 6 & empty >> 6 | men >> 6 & empty << 6


@inline
def _mobility(men: int, enemies: int, empty: int) -> int:
    free = empty & ~_attacked(enemies, empty)
    own = popcount(men >> 5 & free & ~(enemies << 5)) + popcount(men >> 6 & free & ~(enemies << 6))
    free = empty & ~_attacked(men, empty)
    other = popcount(enemies << 5 & free & ~(men >> 5)) + popcount(
        enemies << 6 & free & ~(men >> 6)
    )
    return min(own, MOVES_COUNTED) * (MOVES_COUNTED + 1) + min(other, MOVES_COUNTED)


@inline
def _kings(
    s: State, total: Lanes, kings: int, enemies: int, empty: int, case: int, recording: bool
) -> Lanes:
    reach = 0
    for direction in range(4):
        reach |= slide(kings, direction, empty)
    safe = min(popcount(reach & ~_attacked(enemies, empty)), KING_MOVES_COUNTED)
    total = _add(s, total, _KING_REACH + case * (KING_MOVES_COUNTED + 1) + safe, recording)
    for _ in range(min(popcount(kings), KINGS_COUNTED + 1)):
        total = _add(s, total, _KING_SQUARE + case * 64 + lowest_index(kings), recording)
        kings &= kings - 1
    return total


@inline
def sum_rows(s: State, own: int, other: int, kings: int, side: int, recording: bool) -> Lanes:
    """The sum of the position's rows: the windows', the material's, then the others."""
    if side:
        own, other = turned(own), turned(other)
        if kings:
            kings = turned(kings)
    men, enemies, empty = own & ~kings, other & ~kings, RULES.board ^ own ^ other
    total = _windows(s, men, enemies, recording)
    armies = army(own, kings) * _ARMIES + army(other, kings)
    opposition = popcount((men | enemies) & RULES.odd_rows) & 1
    total = _add(s, total, _MATERIAL + 2 * armies + opposition, recording)
    total = _add(s, total, _MOBILITY + _mobility(men, enemies, empty), recording)
    total = _add(s, total, _SKEW + _skew(men) * (2 * SKEW_COUNTED + 1) + _skew(enemies), recording)
    if kings:
        both = 1 if own & kings and other & kings else 0
        for whose in range(2):
            pieces, opponents = (other, own) if whose else (own, other)
            if pieces & kings:
                case = 2 * whose + both
                total = _kings(s, total, pieces & kings, opponents, empty, case, recording)
    return total


@inline
def head(own: int, other: int, kings: int) -> int:
    """Which of the heads judges the position."""
    case = (1 if own & kings else 0) + (2 if other & kings else 0)
    return case * (RULES.full_board + 1) + min(popcount(own | other), RULES.full_board)


@inline
def _surplus(pieces: int, kings: int) -> int:
    men = max(0, popcount(pieces & ~kings) - MEN_COUNTED)
    return men + max(0, popcount(pieces & kings) - KINGS_COUNTED)


@jit
def evaluate(s: State, own: int, other: int, kings: int, side: int) -> int:
    """The static score of a position in which the side to move has no capture."""
    total = sum_rows(s, own, other, kings, side, False)
    lead = apply_head(total, s.weights, RULES.heads + head(own, other, kings))
    if kings or popcount(own | other) > MEN_COUNTED:
        surplus = _surplus(own, kings) - _surplus(other, kings)
        lead += surplus * _SURPLUS_PIECE * UNIT * FULL_HEAD
    leader, trailer = (own, other) if lead > 0 else (other, own)
    scale = s.weights[RULES.scale * LANES + army(leader, kings) * _ARMIES + army(trailer, kings)]
    size = min(abs(lead) * scale // (FULL_SCALE * UNIT * FULL_HEAD), MAX_ESTIMATE)
    return size if lead > 0 else -size
