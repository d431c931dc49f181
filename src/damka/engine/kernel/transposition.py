"""The transposition table, which threads share without locks: an entry is one 64-bit word.

From the lowest bit: the best move's index in generation order (8 bits), the bounds (2), the depth
(7), the age (4), the score (15), and the top 28 bits of the key. Four entries make a bucket.
"""

from ..native.lowlevel import inline, load_shared, prefetch, store_shared
from ..native.state import State
from ..scores import PROVEN

LOWER_BOUND, UPPER_BOUND = 1 << 8, 1 << 9
NO_MOVE = 255
_KEY_SHIFT = 36
_SCORE_BIAS = 1 << 14


@inline
def move_of(entry: int) -> int:
    return entry & 255


@inline
def depth_of(entry: int) -> int:
    return entry >> 10 & 127


@inline
def score_of(entry: int, ply: int) -> int:
    """A proven score is stored as the distance from its own position, not from the root."""
    score = (entry >> 21 & 0x7FFF) - _SCORE_BIAS
    if abs(score) > PROVEN:
        return score - ply if score > 0 else score + ply
    return score


@inline
def prefetch_entry(s: State, key: int) -> None:
    prefetch(s.table, key & s.table_mask)


@inline
def probe(s: State, key: int) -> int:
    """The position's entry, or zero."""
    bucket = key & s.table_mask
    for i in range(4):
        entry = load_shared(s.table, bucket + i)
        if (entry ^ key) >> _KEY_SHIFT == 0:
            return entry
    return 0


@inline
def store(s: State, key: int, move: int, bounds: int, depth: int, score: int, ply: int) -> None:
    """Replace the position's own entry, or else the bucket's oldest and shallowest."""
    bucket = key & s.table_mask
    age = s.table_age & 15
    slot, least = bucket, 1 << 30
    for i in range(4):
        entry = load_shared(s.table, bucket + i)
        if (entry ^ key) >> _KEY_SHIFT == 0:
            if depth_of(entry) > depth + 2 and entry >> 17 & 15 == age:
                return
            slot = bucket + i
            move = move_of(entry) if move == NO_MOVE else move
            break
        worth = depth_of(entry) - 4 * (age - (entry >> 17) & 15) if entry else -100
        if worth < least:
            slot, least = bucket + i, worth
    if abs(score) > PROVEN:
        score += ply if score > 0 else -ply
    fields = min(move, NO_MOVE) | bounds | depth << 10 | age << 17 | score + _SCORE_BIAS << 21
    store_shared(s.table, slot, key >> _KEY_SHIFT << _KEY_SHIFT | fields)


@inline
def suggest(s: State, key: int, move: int) -> None:
    """Have a move tried first. If the position's entry has another move, its score was found
    without this one's help, so it is dropped."""
    entry = probe(s, key)
    if entry and move_of(entry) == move:
        return
    for slot in range(key & s.table_mask, (key & s.table_mask) + 4):
        if load_shared(s.table, slot) == entry:
            store_shared(s.table, slot, 0)
    store(s, key, move, 0, 0, 0, 0)
