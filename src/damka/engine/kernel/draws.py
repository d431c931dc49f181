"""The draw counts of `rules/draws.py`, packed so that one addition advances them all.

There are three, a byte each: king moves; half-moves without a capture (or, for the balance rule,
a crowning); and the half-moves of a short ending against a lone king. Limits pack the same way.
"""

from ..native.lowlevel import RULES, inline, jit, popcount
from ..native.state import MAX_EARLIER, State

KING_MOVES, NO_PROGRESS, ENDING = 0xFF, 0xFF00, 0xFF0000
ONE_EACH = 0x010101
NEVER = 127
_SIGNS = 0x808080


@inline
def _short_ending(own: int, other: int, kings: int) -> int:
    """The limit of the count against a lone king, times 4, plus a number that tells the endings
    apart. Zero if none runs."""
    if not (own & kings and other & kings) or popcount(own | other) > 4:
        return 0
    if popcount(own | other) < 4:
        return 4 * RULES.two_against_king + 1 if RULES.two_against_king else 0
    if popcount(own) == 2:
        return 0
    lone = own if popcount(own) == 1 else other
    if RULES.against_long_diagonal and (own | other) & RULES.long_diagonal == lone:
        return 4 * RULES.against_long_diagonal + 2
    return 4 * RULES.three_against_king + 3 if RULES.three_against_king else 0


@inline
def _no_progress_limit(own: int, other: int, kings: int) -> int:
    if RULES.balance_of_five and own & kings and other & kings and 4 <= popcount(own | other) <= 7:
        return RULES.balance_of_five if popcount(own | other) <= 5 else RULES.balance_of_seven
    return RULES.no_captures or NEVER


@inline
def limits(own: int, other: int, kings: int) -> int:
    ending = _short_ending(own, other, kings) >> 2
    return (
        (RULES.king_moves or NEVER)
        | _no_progress_limit(own, other, kings) << 8
        | (ending or NEVER) << 16
    )


@jit
def counts_advanced_by(
    own: int, other: int, kings: int, new_own: int, new_other: int, new_kings: int
) -> int:
    """A mask of the counts that a move advances. It restarts the others."""
    mask = 0
    if new_own == other:
        if own & ~new_other & kings:
            mask = KING_MOVES
        crowned = popcount(new_kings) != popcount(kings)
        if RULES.no_captures or (not crowned and _no_progress_limit(own, other, kings) != NEVER):
            mask |= NO_PROGRESS
    ending = _short_ending(own, other, kings)
    if ending and ending == _short_ending(new_own, new_other, new_kings):
        mask |= ENDING
    return mask


@inline
def advance(
    counts: int, own: int, other: int, kings: int, new_own: int, new_other: int, new_kings: int
) -> int:
    """The counts after a move, from the positions before and after it."""
    if not kings:
        return counts + ONE_EACH & NO_PROGRESS if RULES.no_captures and new_own == other else 0
    return counts + ONE_EACH & counts_advanced_by(own, other, kings, new_own, new_other, new_kings)


@inline
def within(counts: int, limit: int) -> bool:
    """Whether no count is above its limit."""
    return ((limit | _SIGNS) - counts) & _SIGNS == _SIGNS


@inline
def half_moves_left(counts: int, own: int, other: int, kings: int) -> int:
    """Until the nearest count draws the game."""
    limit = limits(own, other, kings)
    return min(
        (limit & 0xFF) - (counts & 0xFF),
        (limit >> 8 & 0xFF) - (counts >> 8 & 0xFF),
        (limit >> 16) - (counts >> 16),
    )


@inline
def repeats(s: State, ply: int) -> bool:
    """Whether the position at `ply` is as good as drawn by repetition: it has stood before in the
    line being searched, where either side can bring it back, or twice in the game."""
    here = MAX_EARLIER + ply
    seen = 0
    for back in range(4, min(s.counts[ply] & KING_MOVES, here) + 1, 2):
        if s.keys[here - back] == s.keys[here]:
            seen += 1
            if back < ply or (RULES.repetition and seen == 2):
                return True
    return False
