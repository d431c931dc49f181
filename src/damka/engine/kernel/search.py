"""The principal-variation search."""

from ..native.lowlevel import inline, jit
from ..native.state import MAX_PLY, State
from ..scores import PROVEN, WIN
from . import table
from .board import play, position_key
from .depths import is_forced, reduction, unguided
from .draws import advance, half_moves_left
from .endgames import UNKNOWN
from .limits import visit
from .movegen import capturers, captures, quiet_moves
from .node import FADING, extend_line, known_score
from .ordering import INDEX_MASK, bring_forward, kind_of, learn, rank_moves
from .quiescence import estimate, quiesce
from .table import AT_LEAST, AT_MOST, NO_MOVE, depth_of, move_of, score_of

_STATIC_DEPTH = 2
_STATIC_MARGIN = 40
_CUT_DEPTH = 4
_CUT_BASE = 10
_CUT_MARGIN = 8
_CUT_SHARE = 40
_SPARE = 1


@inline
def _table_key(s: State, own: int, other: int, kings: int, side: int, depth: int, ply: int) -> int:
    """Scores that a draw count has faded, or of a plain search, are kept apart from the others."""
    variety = 0
    if s.counts[ply]:
        variety = max(0, FADING - half_moves_left(s.counts[ply], own, other, kings))
    if s.plain:
        variety += 2 * FADING * depth
    return position_key(own, other, kings, side) ^ variety * 0x2545F4914F6CD


@inline
def _holds_here(s: State, score: int, own: int, other: int, kings: int, ply: int) -> bool:
    """A stored win may have been found with more of the draw counts left than there is now."""
    if abs(score) <= PROVEN or not s.counts[ply]:
        return True
    return WIN - abs(score) - ply <= half_moves_left(s.counts[ply], own, other, kings)


@jit
def search(  # noqa: C901 - it calls itself in four places, and Numba allows no mutual recursion
    s: State,
    at: int,
    own: int,
    other: int,
    kings: int,
    side: int,
    alpha: int,
    beta: int,
    depth: int,
    ply: int,
) -> int:
    """The score of a position, exact if it lies between `alpha` and `beta` and else a bound."""
    # 1. At the horizon, play out what is forcing.
    if depth <= 0 or ply >= MAX_PLY - 1:
        return quiesce(s, at, own, other, kings, side, alpha, beta, 0 if s.plain else _SPARE, ply)
    visit(s)
    s.pv_length[ply] = 0
    principal = beta - alpha > 1
    key = _table_key(s, own, other, kings, side, depth, ply)
    table.fetch_early(s, key)

    # 2. Draws, endgame tables, and wins that are longer than one already found.
    score = known_score(s, own, other, kings, side, ply)
    # The best line of a won ending is searched on, so that it reaches the end of the game.
    if score != UNKNOWN and not (principal and 0 < abs(score) < WIN - ply):
        return score
    if alpha >= WIN - ply - 1:
        return alpha

    # 3. The moves.
    able = capturers(own, other, kings)
    if able:
        count = captures(s, at, able, own, other, kings, side)
    else:
        count = quiet_moves(s, at, own, other, kings, side)
    if not count:
        return ply - WIN

    # 4. What an earlier search of this position found.
    entry = table.probe(s, key)
    first = move_of(entry) if entry else NO_MOVE
    stored = score_of(entry, ply)
    if entry and not principal and depth_of(entry) >= depth:
        settles = entry & (AT_LEAST if stored >= beta else AT_MOST)
        if settles and _holds_here(s, stored, own, other, kings, ply):
            return stored

    # 5. Give up on a position that is far too good: by its evaluation near the horizon, and
    # else by a much shallower search. There is no null move, as zugzwang is everywhere.
    if not principal and not s.plain and abs(beta) < PROVEN - 1000 and count > 1:
        if depth <= _STATIC_DEPTH and not able and not capturers(other, own, kings):
            score = estimate(s, own, other, kings, side, ply) - _STATIC_MARGIN * depth
            if score >= beta:
                return score
        if depth >= _CUT_DEPTH:
            margin = _CUT_BASE + _CUT_MARGIN * depth
            bar, shallow = beta + margin, depth * _CUT_SHARE // 100
            score = search(s, at + count, own, other, kings, side, bar - 1, bar, shallow, ply)
            if score >= bar:
                return score if score > PROVEN else score - margin
            if first == NO_MOVE:
                entry = table.probe(s, key)
                first = move_of(entry) if entry else NO_MOVE

    # 6. Try the moves: the stored one before the others are even ranked.
    best, best_index = -WIN, NO_MOVE
    has_first = first < min(count, NO_MOVE)
    if first == NO_MOVE and count > 1 and not s.plain:
        depth = unguided(depth)
    child_depth = depth if not s.plain and is_forced(count, able != 0) else depth - 1
    tried = 0
    while tried < count:
        if count == 1:
            rank = 0
        elif tried == 0 and has_first:
            rank = first
        else:
            if tried == has_first:
                rank_moves(s, at, count, own, other, kings, side, ply)
                if has_first:
                    s.ranks[at + first] = s.ranks[at]
                    s.ranks[at] = first
            rank = bring_forward(s, at + tried, at + count)
        move = s.moves[at + (rank & INDEX_MASK)]
        a, b, k = play(own, other, kings, side, move)
        s.counts[ply + 1] = advance(s.counts[ply], own, other, kings, a, b, k)
        s.last_kind[ply + 1] = kind_of(move, own, other, kings, side)

        # 7. After the first move, only ask whether one is better; late ones less deeply at first.
        floor, end, turn = max(alpha, best), at + count, side ^ 1
        score = floor + 1
        if tried:
            less = 0 if s.plain else reduction(depth, tried, rank, able != 0, principal)
            if less:
                reduced = max(child_depth - less, 0)
                score = -search(s, end, a, b, k, turn, -floor - 1, -floor, reduced, ply + 1)
            if principal and score > floor:
                score = -search(s, end, a, b, k, turn, -floor - 1, -floor, child_depth, ply + 1)
        if score > floor and (score < beta or not tried or not principal or beta == floor + 1):
            score = -search(s, end, a, b, k, turn, -beta, -floor, child_depth, ply + 1)
        if s.stopped:
            return 0
        tried += 1
        if score > best:
            best = score
            if score > alpha:
                best_index = rank & INDEX_MASK
                if score >= beta:
                    break
                extend_line(s, ply, move)

    # 8. Remember what worked.
    if best > alpha and not able and count > 1:
        bonus = min(depth * 200, 1200)
        learn(s, s.moves[at + best_index], own, other, kings, side, ply, bonus)
        for i in range(tried if tried > 1 else 0):
            index = s.ranks[at + i] & INDEX_MASK
            if index != best_index:
                learn(s, s.moves[at + index], own, other, kings, side, ply, -bonus)
    bounds = (AT_LEAST if best > alpha else 0) | (AT_MOST if best < beta else 0)
    table.store(s, key, best_index, bounds, depth, best, ply)
    return best
