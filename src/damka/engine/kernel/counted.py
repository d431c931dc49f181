"""The exact result of a table ending whose fastest win does not fit in the draw counts.

A slower win may still fit: one that captures or moves a man sooner, and so restarts a count. This
search looks for it, among the positions that the tables call won. It also avoids any position that
has stood twice in the game. A branch ends where a label fits, or where the game is drawn.

All threads share `State.memo`, whose entries are one word: the top of a key, and 24 bits of value.
A draw is kept under the position's key, with the counts at which it was found, since it is a draw
at all higher counts too. A win's distance is kept under a key that includes the counts.
"""

from ..native.lowlevel import RULES, inline, jit, load_shared, mix, store_shared
from ..native.state import MAX_EARLIER, MAX_MOVES, MAX_PLY, MEMO_SIZE, State
from .board import play, position_key
from .draws import KING_MOVES, advance, half_moves_left, within
from .endgames import LOST, UNKNOWN, distance_of, label_fits, look_up, score_of_distance, wins
from .movegen import legal_moves
from .node import must_stop
from .ordering import INDEX_MASK, pick_next

_DRAWN = 1 << 16
"""In place of a distance. It is more than any, as the loser likes it best."""
_VALUE = 0xFFFFFF
_FACTOR = 0x3F58476D1CE4E5B9
_POLL_MASK = 255


@inline
def _recall(s: State, key: int) -> int:
    entry = load_shared(s.memo, key & MEMO_SIZE - 1)
    return entry & _VALUE if (entry ^ key) & ~_VALUE == 0 else -1


@inline
def _remember(s: State, key: int, value: int) -> None:
    store_shared(s.memo, key & MEMO_SIZE - 1, key & ~_VALUE | value)


@jit
def _has_stood_twice(s: State, key: int) -> bool:
    times = 0
    for back in range((s.counts[0] & KING_MOVES) + 1 if RULES.repetition else 0):
        times += s.keys[MAX_EARLIER - back] == key
    return times > 1


@inline
def _rank_moves(
    s: State, at: int, end: int, own: int, other: int, kings: int, side: int, winning: bool
) -> None:
    """By their labels' distances: the winner's fastest wins first, and the loser's longest."""
    for i in range(end - at):
        a, b, k = play(own, other, kings, side, s.moves[at + i])
        label = look_up(s, a, b, k, side ^ 1)
        distance = distance_of(label) + 1
        if winning and (label == 0 or (label > 0 and wins(label))):
            distance = _DRAWN
        s.ranks[at + i] = (-distance if winning else distance) * MAX_MOVES + i


@jit
def _distance(s: State, at: int, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The half-moves to the end with best play, or `_DRAWN`, or `UNKNOWN`."""
    label, counts = look_up(s, own, other, kings, side), s.counts[ply]
    if label <= 0 or label == LOST:
        return 0 if label == LOST else UNKNOWN if label else _DRAWN
    key = position_key(own, other, kings, side)
    if half_moves_left(counts, own, other, kings) <= 0:
        return _DRAWN
    if s.repeated and counts & KING_MOVES >= ply:
        if ply and _has_stood_twice(s, key):
            return _DRAWN
        key = mix(key ^ s.repeated, _FACTOR)
    if label_fits(s, label, own, other, kings, ply):
        return distance_of(label)

    drawn_from, counted_key = _recall(s, key), mix(key + counts + 1, _FACTOR)
    if drawn_from >= 0 and within(drawn_from, counts):
        return _DRAWN
    known = _recall(s, counted_key)
    if known >= 0:
        return known
    s.table_budget -= 1
    if s.table_budget & _POLL_MASK == 0 and must_stop(s, s.time_limit // 2):
        s.table_budget = -1
    if s.table_budget < 0 or ply >= MAX_PLY - 1:
        return UNKNOWN

    winning = wins(label)
    end = at + legal_moves(s, at, own, other, kings, side)
    _rank_moves(s, at, end, own, other, kings, side, winning)
    best = _DRAWN if winning else 0
    for place in range(at, end):
        rank = pick_next(s, place, end)
        # No win is faster than its label says, and the remaining moves' labels are no better.
        if -(rank // MAX_MOVES) >= best if winning else best == _DRAWN:
            break
        a, b, k = play(own, other, kings, side, s.moves[at + (rank & INDEX_MASK)])
        s.counts[ply + 1] = advance(counts, own, other, kings, a, b, k)
        after = _distance(s, end, a, b, k, side ^ 1, ply + 1)
        if after == UNKNOWN:
            return UNKNOWN
        distance = min(after + 1, _DRAWN)
        best = min(best, distance) if winning else max(best, distance)
    _remember(s, key if best == _DRAWN else counted_key, counts if best == _DRAWN else best)
    return best


@jit
def counted_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The exact score under the counts at `ply`. It is `UNKNOWN` where a table is missing, once
    `State.table_budget` is spent, and after a stop or half of the time limit."""
    distance = _distance(s, 0, own, other, kings, side, ply)
    if distance >= _DRAWN:
        return 0 if distance == _DRAWN else UNKNOWN
    return score_of_distance(distance, ply)
