"""The quiescence search. It plays out what is forcing, so that what is evaluated is quiet."""

from ..native.lowlevel import RULES, inline, jit
from ..native.state import MAX_PLY, State
from ..scores import WIN
from .board import play
from .draws import advance, half_moves_left
from .endgames import UNKNOWN
from .evaluate import evaluate
from .movegen import can_step, capturers, captures, quiet_moves
from .node import FADING, known_score, update_pv, visit

_SACRIFICE_GAIN = 100
"""Delta pruning: a simple sacrifice is not tried where it would have to gain more than this."""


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
    """List the moves that put a man next to an enemy man, with an own piece behind it on the
    same diagonal to take back."""
    empty = RULES.board ^ own ^ other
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
    quiet_left: int,
    ply: int,
) -> int:
    """Captures are always played out. A line may also hold `quiet_left` quiet moves: answers to a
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
    elif quiet_left and capturers(other, own, kings):
        count = quiet_moves(s, at, own, other, kings, side)
        quiet_left -= 1
    else:
        best = estimate(s, own, other, kings, side, ply)  # the stand-pat score
        if best >= beta or not quiet_left or best < alpha - _SACRIFICE_GAIN:
            return best
        count = _sacrifices(s, at, own, other, kings, side)
        quiet_left -= 1

    for i in range(at, at + count):
        move = s.moves[i]
        a, b, k = play(own, other, kings, side, move)
        s.counts[ply + 1] = advance(s.counts[ply], own, other, kings, a, b, k)
        floor = max(alpha, best)
        score = -quiesce(s, at + count, a, b, k, side ^ 1, -beta, -floor, quiet_left, ply + 1)
        if score > best:
            best = score
            if score >= beta:
                break
            if score > alpha:
                update_pv(s, ply, move)
    return best
