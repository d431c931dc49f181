"""Looking a position up in the endgame tables. `docs/programmers/endgames.md` describes them.

A *label* is zero for a draw. Otherwise its top byte is one more than the half-moves to the end
(the side to move wins if those are odd), and its three low bytes are the half-moves that the win
needs of each draw count, packed as in `draws.py`.
"""

from math import comb

import numpy as np

from ..native.lowlevel import RULES, call_back, inline, jit, load_shared, peek, popcount
from ..native.state import BLOCK_SIZE, MATERIAL_KINDS, MAX_MOVES, MAX_PLY, State
from ..scores import WIN
from .board import last_row, play, turned
from .draws import KING_MOVES, ONE_EACH, counts_advanced_by, limits, within
from .movegen import capturers, captures

UNKNOWN = 1 << 20
NEEDS = 0xFFFFFF
LOST = 1 << 24
"""The label of a side with no move."""
_LONGEST = 253
_SPARE_LIST = MAX_PLY * MAX_MOVES
"""The last list of `State.moves`, which no search reaches."""
_SLOT_STRIDE = 1259
"""A prime, which keeps the first blocks of different tables in different slots of the cache."""
_BLOCK_COST = 64
_CHOOSE = np.array([comb(n, k) for n in range(64) for k in range(8)], dtype=np.int64)


@inline
def choose(squares: int, pieces: int) -> int:
    ways: int = _CHOOSE[8 * squares + pieces]
    return ways


@inline
def men_squares(side: int) -> int:
    """Where a side's men can stand."""
    return RULES.board & ~last_row(side)


@inline
def distance_of(label: int) -> int:
    return (label >> 24) - 1


@inline
def material_of(own: int, other: int, kings: int) -> int:
    """The numbers of own men, own kings, other men and other kings, as digits in base 6."""
    own_army = 6 * popcount(own & ~kings) + popcount(own & kings)
    return 36 * own_army + 6 * popcount(other & ~kings) + popcount(other & kings)


@inline
def _append(index: int, pieces: int, squares: int) -> int:
    """Add a digit to an index: which of the ways to put that many pieces on `squares` this is."""
    index *= choose(popcount(squares), popcount(pieces))
    placed = 0
    while pieces:
        placed += 1
        index += choose(popcount(squares & (pieces & -pieces) - 1), placed)
        pieces &= pieces - 1
    return index


@inline
def index_of_men(men: int, other_men: int) -> int:
    """The first two digits of an index, with White to move."""
    return _append(_append(0, men, men_squares(0)), other_men, men_squares(1))


@inline
def with_kings(index: int, own: int, other: int, kings: int) -> int:
    """A whole index, from that of the men."""
    free = RULES.board & ~((own | other) & ~kings)
    return _append(_append(index, own & kings, free), other & kings, free & ~own)


@jit
def index_of(own: int, other: int, kings: int, side: int) -> int:
    """The position's place in the table of its material, which has White to move."""
    if side:
        own, other, kings = turned(own), turned(other), turned(kings)
    return with_kings(index_of_men(own & ~kings, other & ~kings), own, other, kings)


@inline
def one_move_earlier(s: State, label: int, own: int, other: int, kings: int, running: int) -> int:
    """A position's label by way of a move to one with `label`, or 0 if a count would run out."""
    if not label or distance_of(label) >= _LONGEST:
        return 0
    needs = 0 if s.plain else ONE_EACH + (label & running)
    return (label & ~NEEDS) + LOST | needs if within(needs, limits(own, other, kings)) else 0


@inline
def wins(label: int) -> bool:
    return label != 0 and distance_of(label) & 1 == 1


@inline
def longest_defence(label: int, another: int) -> int:
    """The loser may choose the longest defence against each count."""
    result = 0
    for byte in range(4):
        result |= max(label & 0xFF << 8 * byte, another & 0xFF << 8 * byte)
    return result


@jit
def _mapped_label(s: State, own: int, other: int, kings: int, side: int) -> int:
    """The label from an uncompressed table, or -1 if there is none."""
    if not own:
        return LOST
    material = 2 * material_of(own, other, kings)
    entries, labels = s.endings[material], s.endings[material + 1]
    if not entries:
        return -1
    return peek(labels + 4 * peek(entries + 2 * index_of(own, other, kings, side), 16), 32)


@jit
def _label_by_captures(s: State, able: int, own: int, other: int, kings: int, side: int) -> int:
    """Compressed tables leave out the positions with a capture, as smaller tables decide them."""
    win, loss, escapes = 0, LOST, False
    for i in range(captures(s, _SPARE_LIST, able, own, other, kings, side)):
        a, b, k = play(own, other, kings, side, s.moves[_SPARE_LIST + i])
        after = _mapped_label(s, a, b, k, side ^ 1)
        if after < 0:
            return -1
        running = counts_advanced_by(own, other, kings, a, b, k)
        label = one_move_earlier(s, after, own, other, kings, running)
        if not label:
            escapes = True
        elif wins(label):
            win = min(win or label, label)
        else:
            loss = longest_defence(loss, label)
    return win or (0 if escapes else loss)


@jit
def _cached_label(s: State, material: int, index: int) -> int:
    """The label from a compressed table, or -1 if that turns out to be damaged.

    Threads share the cache without locks: each of its words has a label in the low half, and the
    tag of the block that it came from in the high half.
    """
    block = index // BLOCK_SIZE
    slot = block + material * _SLOT_STRIDE & s.cached_blocks - 1
    tag = (block * MATERIAL_KINDS + material) << 32
    while load_shared(s.endings, 2 * material + 1):
        word = load_shared(s.block_cache, slot * BLOCK_SIZE + index % BLOCK_SIZE) ^ tag
        if word >> 32 == 0:
            return word
        call_back(s.read_block, material, block, slot, tag)
        # That took as long as hundreds of nodes, so the limits are due to be checked.
        s.next_poll = 0
        s.table_budget -= _BLOCK_COST
    return -1


@jit
def look_up(s: State, own: int, other: int, kings: int, side: int) -> int:
    """The label of a position with at most six pieces, or -1 if its table is not there."""
    label = _mapped_label(s, own, other, kings, side)
    if label >= 0:
        return label
    material = material_of(own, other, kings)
    if not s.endings[2 * material + 1]:
        return -1
    able = capturers(own, other, kings)
    if able:
        return _label_by_captures(s, able, own, other, kings, side)
    return _cached_label(s, material, index_of(own, other, kings, side))


@inline
def label_fits(s: State, label: int, own: int, other: int, kings: int, ply: int) -> bool:
    """Whether a label's win is sure to come before a draw, by the counts at `ply` or by repetition.
    If it is not, a slower win still may: see `counted.py`."""
    counts = s.counts[ply]
    may_repeat = distance_of(label) > s.ending_reach and counts & KING_MOVES >= ply
    return within(counts + (label & NEEDS), limits(own, other, kings)) and not may_repeat


@inline
def score_of_distance(distance: int, ply: int) -> int:
    return WIN - ply - distance if distance & 1 else ply + distance - WIN


@jit
def ending_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The score by the position's label, if it has one that fits, or else `UNKNOWN`."""
    label = look_up(s, own, other, kings, side)
    if label <= 0:
        return UNKNOWN if label else 0
    if not label_fits(s, label, own, other, kings, ply):
        return UNKNOWN
    return score_of_distance(distance_of(label), ply)
