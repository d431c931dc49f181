"""Move ordering: captures by what they take, and quiet moves by history heuristics.

Three tables record how often a quiet move has been the best one:

- the plain history, kept apart for moves that offer the opponent a capture;
- the counter-move history, by the opponent's last move;
- the follow-up history, by the same side's last move.

A move's history score is the sum of the three. Its *rank* packs that score with its index in
generation order, so that comparing ranks sorts the moves. Among equals, an offer comes first.
"""

from ..native.lowlevel import RULES, inline, jit, lowest_index, popcount
from ..native.state import HISTORY_INDEXES, MAX_MOVES, State
from .movegen import jumpers

INDEX_MASK = MAX_MOVES - 1
MAX_HISTORY_SCORE = 1 << 14
"""The most that an entry of one table can reach."""


@inline
def history_index(move: int, own: int, other: int, kings: int, side: int) -> int:
    """A move's place in the history tables: its side with, for a man, its step and, for a king
    or a capture, the square where it ends."""
    if move & (kings | other):
        return side * (HISTORY_INDEXES // 2) + 128 + lowest_index(move & ~(own | other) or move)
    longer = 1 if move & move >> 6 else 0
    return side * (HISTORY_INDEXES // 2) + 2 * lowest_index(move) + longer


@jit
def rank_moves(
    s: State, at: int, count: int, own: int, other: int, kings: int, side: int, ply: int
) -> None:
    if s.moves[at] & other:
        for i in range(count):
            victims = s.moves[at + i] & other
            s.ranks[at + i] = (2 * popcount(victims) + popcount(victims & kings)) * MAX_MOVES + i
        return
    counter_moves, follow_ups = s.played[ply] * HISTORY_INDEXES, s.played[ply - 1] * HISTORY_INDEXES
    for i in range(count):
        move = s.moves[at + i]
        index = history_index(move, own, other, kings, side)
        offers = 1 if other & jumpers(own ^ move, RULES.board ^ own ^ move ^ other) else 0
        history = (
            s.history[2 * index + offers]
            + s.continuations[counter_moves + index]
            + s.continuations[follow_ups + index]
        )
        s.ranks[at + i] = (2 * history + offers) * MAX_MOVES + i


@inline
def history_of(rank: int) -> int:
    return rank // (2 * MAX_MOVES)


@inline
def pick_next(s: State, place: int, end: int) -> int:
    """Swap the best of the remaining ranks into `place`, and return it."""
    best = s.ranks[place]
    for i in range(place + 1, end):
        rank = s.ranks[i]
        s.ranks[i] = min(rank, best)
        best = max(rank, best)
    s.ranks[place] = best
    return best


@inline
def _with_gravity(entry: int, bonus: int) -> int:
    """An entry moves less the nearer it is to its limit, so old results fade."""
    return entry + bonus - entry * abs(bonus) // MAX_HISTORY_SCORE


@jit
def update_history(
    s: State, move: int, own: int, other: int, kings: int, side: int, ply: int, bonus: int
) -> None:
    """Note that a quiet move was the best here or, with a negative bonus, was tried in vain."""
    index = history_index(move, own, other, kings, side)
    alone = 2 * index + (1 if other & jumpers(own ^ move, RULES.board ^ own ^ move ^ other) else 0)
    s.history[alone] = _with_gravity(s.history[alone], bonus)
    for back in range(2):
        pair = s.played[ply - back] * HISTORY_INDEXES + index
        s.continuations[pair] = _with_gravity(s.continuations[pair], bonus)
