"""Trying the likeliest move first.

A quiet move's *kind* is its side with, for a man, the step and, for a king, the target. Three
statistics say how often a kind has refuted a position: on its own (apart for moves that leave
the opponent a capture), in reply to the kind of the move before, and as a sequel to its own
side's last move. Their sum is a move's *merit*.

A rank packs a move's merit and its index in generation order. Among equals, a move that leaves
a capture comes first.
"""

from ..native.lowlevel import inline, jit, lowest_index, popcount
from ..native.state import MAX_MOVES, MOVE_KINDS, State
from .board import BOARD
from .movegen import jumpers

INDEX_MASK = MAX_MOVES - 1
FULL_MERIT = 1 << 14
"""The most that one statistic can reach."""


@inline
def kind_of(move: int, own: int, other: int, kings: int, side: int) -> int:
    """A capture counts as a king's move to where it ends."""
    if move & (kings | other):
        return side * (MOVE_KINDS // 2) + 128 + lowest_index(move & ~(own | other) or move)
    longer = 1 if move & move >> 6 else 0
    return side * (MOVE_KINDS // 2) + 2 * lowest_index(move) + longer


@jit
def rank_moves(
    s: State, at: int, count: int, own: int, other: int, kings: int, side: int, ply: int
) -> None:
    if s.moves[at] & other:
        for i in range(count):
            victims = s.moves[at + i] & other
            s.ranks[at + i] = (2 * popcount(victims) + popcount(victims & kings)) * MAX_MOVES + i
        return
    replies, sequels = s.last_kind[ply] * MOVE_KINDS, s.last_kind[ply - 1] * MOVE_KINDS
    for i in range(count):
        move = s.moves[at + i]
        kind = kind_of(move, own, other, kings, side)
        exposes = 1 if other & jumpers(own ^ move, BOARD ^ own ^ move ^ other) else 0
        merit = (
            s.history[2 * kind + exposes] + s.follows[replies + kind] + s.follows[sequels + kind]
        )
        s.ranks[at + i] = (2 * merit + exposes) * MAX_MOVES + i


@inline
def merit_of(rank: int) -> int:
    return rank // (2 * MAX_MOVES)


@inline
def bring_forward(s: State, place: int, end: int) -> int:
    """Swap the best of the remaining ranks into `place`, and return it."""
    best = s.ranks[place]
    for i in range(place + 1, end):
        rank = s.ranks[i]
        s.ranks[i] = min(rank, best)
        best = max(rank, best)
    s.ranks[place] = best
    return best


@inline
def _nudged(statistic: int, bonus: int) -> int:
    return statistic + bonus - statistic * abs(bonus) // FULL_MERIT


@jit
def learn(
    s: State, move: int, own: int, other: int, kings: int, side: int, ply: int, bonus: int
) -> None:
    """Note that a quiet move was the best here or, with a negative bonus, was tried in vain."""
    kind = kind_of(move, own, other, kings, side)
    alone = 2 * kind + (1 if other & jumpers(own ^ move, BOARD ^ own ^ move ^ other) else 0)
    s.history[alone] = _nudged(s.history[alone], bonus)
    for back in range(2):
        pair = s.last_kind[ply - back] * MOVE_KINDS + kind
        s.follows[pair] = _nudged(s.follows[pair], bonus)
