"""What the main search and the quiescence search both do at a node."""

from ..native.lowlevel import inline, jit, popcount
from ..native.state import MAX_HISTORY, MAX_PLY, State
from ..scores import WIN
from .board import position_key
from .draws import half_moves_left, repeats
from .endgames import UNKNOWN, ending_score
from .movegen import can_step, capturers

FADING = 16
"""With fewer half-moves than this left before a draw, estimates fade towards it."""


@jit
def _drawn_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    s.keys[MAX_HISTORY + ply] = position_key(own, other, kings, side)
    if half_moves_left(s.counts[ply], own, other, kings) <= 0:
        has_move = can_step(own, other, kings, side) or capturers(own, other, kings)
        return 0 if has_move else ply - WIN
    return 0 if repeats(s, ply) else UNKNOWN


@inline
def known_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The score where the rules or the endgame tables settle it, or else `UNKNOWN`."""
    if kings or s.counts[ply]:
        score = _drawn_score(s, own, other, kings, side, ply)
        if score != UNKNOWN:
            return score
    if popcount(own | other) <= s.ending_pieces:
        return ending_score(s, own, other, kings, side, ply)
    return UNKNOWN


@jit
def extend_line(s: State, ply: int, move: int) -> None:
    """The best line from `ply` is now this move, and then the line that was found after it."""
    here, after = ply * (MAX_PLY + 1), (ply + 1) * (MAX_PLY + 1)
    s.pv[here] = move
    for i in range(s.pv_length[ply + 1]):
        s.pv[here + 1 + i] = s.pv[after + i]
    s.pv_length[ply] = s.pv_length[ply + 1] + 1
