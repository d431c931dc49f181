"""Playing out what is forcing, so that only quiet positions are evaluated."""

from ..native.lowlevel import inline, jit
from ..native.state import MAX_PLY, State
from ..scores import WIN
from .board import BOARD, play
from .draws import advance, half_moves_left
from .endgames import UNKNOWN
from .evaluate import evaluate
from .limits import visit
from .movegen import can_step, capturers, captures, quiet_moves
from .node import FADING, extend_line, known_score

_SACRIFICE_GAIN = 100
"""A simple sacrifice is not tried where it would have to gain more than this."""


@inline
def estimate(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The evaluation. It fades as a draw count runs out, so that the leader makes progress."""
    score = evaluate(s, own, other, kings, side)
    if s.counts[ply]:
        left = half_moves_left(s.counts[ply], own, other, kings)
        if left < FADING:
            return score * left // FADING
    return score


@inline
def _sacrifices(s: State, at: int, own: int, other: int, kings: int, side: int) -> int:
    """Steps straight up to an enemy man, with a man behind that takes back."""
    empty = BOARD ^ own ^ other
    men, enemies = own & ~kings, other & ~kings
    end = at
    for shift in range(5, 7):
        if side:
            lower = men & empty >> shift & enemies >> 2 * shift & own << shift
        else:
            lower = empty & men >> shift & enemies << shift & own >> 2 * shift
        while lower:
            square = lower & -lower
            lower ^= square
            s.moves[end] = square | square << shift
            end += 1
    return end - at


@jit
def quiesce(
    s: State,
    at: int,
    own: int,
    other: int,
    kings: int,
    side: int,
    alpha: int,
    beta: int,
    spare: int,
    ply: int,
) -> int:
    """Captures are always played out. A line may also hold `spare` quiet moves: answers to a
    threat, or simple sacrifices."""
    visit(s)
    s.pv_length[ply] = 0
    score = known_score(s, own, other, kings, side, ply)
    if score != UNKNOWN:
        return score
    if ply >= MAX_PLY - 1 or s.stopped:
        return evaluate(s, own, other, kings, side)

    best = ply - WIN
    able = capturers(own, other, kings)
    if able:
        count = captures(s, at, able, own, other, kings, side)
    elif not can_step(own, other, kings, side):
        return best
    elif spare and capturers(other, own, kings):
        count = quiet_moves(s, at, own, other, kings, side)
        spare -= 1
    else:
        best = estimate(s, own, other, kings, side, ply)
        if best >= beta or not spare or best < alpha - _SACRIFICE_GAIN:
            return best
        count = _sacrifices(s, at, own, other, kings, side)
        spare -= 1

    for i in range(at, at + count):
        move = s.moves[i]
        new_own, new_other, new_kings = play(own, other, kings, side, move)
        s.counts[ply + 1] = advance(s.counts[ply], own, other, kings, new_own, new_other, new_kings)
        floor = max(alpha, best)
        score = -quiesce(
            s, at + count, new_own, new_other, new_kings, side ^ 1, -beta, -floor, spare, ply + 1
        )
        if score > best:
            best = score
            if score >= beta:
                break
            if score > alpha:
                extend_line(s, ply, move)
    return best
